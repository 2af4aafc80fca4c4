#include "support/EditorHarness.h"

#include "content/GameFolder.h"
#include "core/Files.h"
#include "formats/ldtk/AutoRulesFile.h"
#include "support/Games.h"

namespace lapidary::test {

namespace {

template <typename List, typename Name>
auto& named(List& list, const std::string& wanted, Name name)
{
    const auto found = std::ranges::find(list, wanted, name);
    if (found == list.end())
        throw std::logic_error("the editor describes nothing called " + wanted);
    return *found;
}

} // namespace

EditorHarness::EditorHarness(const std::filesystem::path& game, const std::string& file)
    : context{game, &workers, loadGame(game)}
{
    context.ask = [this](Question asked) { question = std::move(asked); };
    context.tell = [this](const std::string& message) { told = message; };
    context.changeFiles = [this](const std::string&, const FileChanges& changes) {
        static_cast<void>(applyChanges(changes));
        context.files = filesOfGame(context.folder);
        context.game = loadGame(context.folder);
    };
    context.showMenu = [this] { ++menusShown; };
    context.rereadGame = [this] { context.latest = context.game = loadGame(context.folder); };
    context.open = [](const std::filesystem::path&) {};
    context.openRoot = [](const std::filesystem::path&) { return NodeRef(); };
    context.latest = context.game;
    context.files = filesOfGame(game);
    context.rename = [](const std::string&, const std::string&) {
        throw Error("only the workbench renames");
    };
    const DocumentKind& kind = *kindOfFile(game / file, game);
    Task task;
    editor = kind.open(context, game / file, kind.read(game / file, GameFolder(game), task));
    editor->committed = [this](const Editor::Edit& edit) { history.push_back(edit); };
    editor->resize({800, 600});
    settle();
}

CanvasView EditorHarness::settle()
{
    for (;; std::this_thread::yield()) {
        if (CanvasView view = editor->view(0); !view.moving)
            return view;
    }
}

Panels EditorHarness::panels() const
{
    Panels panels;
    editor->describe(panels);
    return panels;
}

void EditorHarness::command(const std::string& title)
{
    Panels now = panels();
    named(now.commands, title, &EditorCommand::title).run();
}

void EditorHarness::set(const std::string& label, const std::string& value)
{
    const Panels now = panels();
    Fields fields = question && question->form ? question->form() : Fields();
    for (const Fields* more : {&now.options, &now.inspector, &now.palette.form, &now.palette.footer})
        std::ranges::copy_if(*more, std::back_inserter(fields),
                             [](const FormField& field) { return field.set != nullptr; });
    named(fields, label, &FormField::label).set(value);
}

void EditorHarness::pickSwatch(const std::string& name)
{
    Palette palette = panels().palette;
    const auto index =
        static_cast<int>(&named(palette.swatches, name, &Palette::Swatch::name) - palette.swatches.data());
    palette.pick(index, index);
}

void EditorHarness::pickRow(const std::string& text)
{
    Panels now = panels();
    now.layers.insert(now.layers.end(), now.entities.begin(), now.entities.end());
    named(now.layers, text, &ListRow::text).pick();
}

void EditorHarness::answer()
{
    std::exchange(question, std::nullopt).value().answers.front().second();
}

void EditorHarness::drag(const std::vector<Vec2>& points, Pointer how)
{
    const Pointer::Button button = how.button == Pointer::Button::None ? Pointer::Button::Left : how.button;
    const auto send = [&](Pointer::Kind kind, const Vec2& at) {
        editor->point({kind, at, kind == Pointer::Kind::Move ? Pointer::Button::None : button, how.shift,
                       how.control, 0, how.onSheet});
        static_cast<void>(editor->view(0));
        static_cast<void>(editor->overlay());
    };
    send(Pointer::Kind::Move, points.front());
    send(Pointer::Kind::Press, points.front());
    for (const Vec2& point : std::span(points).subspan(1))
        send(Pointer::Kind::Move, point);
    send(Pointer::Kind::Release, points.back());
}

void EditorHarness::undo()
{
    editor->restore(history.back().before);
    history.pop_back();
}

std::string EditorHarness::bytes() const
{
    return editor->revision()->files().at(editor->path());
}

void EditorHarness::save() const
{
    for (const auto& [path, content] : editor->revision()->files())
        writeFileAtomically(path, content);
}

Rgba colourOfPlainTile(int id)
{
    return {static_cast<std::uint8_t>(40 + id % 4 * 60), static_cast<std::uint8_t>(40 + id / 4 % 4 * 60),
            static_cast<std::uint8_t>(id < 16 ? 60 : 200), 255};
}

void writePlainTileset(const std::filesystem::path& game)
{
    Image sheet(128, 64);
    for (int pixel = 0; pixel < 128 * 64; ++pixel)
        sheet.pixels[pixel] = colourOfPlainTile(pixel / 128 / 16 * 8 + pixel % 128 / 16);
    std::string corners;
    for (int id = 0; id < 16; ++id) {
        corners += "   <wangtile tileid=\"" + std::to_string(id) + "\" wangid=\"";
        for (int corner = 0; corner < 4; ++corner)
            corners += "0," + std::to_string(1 + (id >> corner & 1)) + (corner < 3 ? "," : "\"/>\n");
    }
    makeFolder(game / "assets/tilesets");
    writePng(game / "assets/tilesets/plain.png", sheet);
    writeFileAtomically(game / "assets/tilesets/plain.tsx",
                        R"(<tileset name="plain" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="plain.png" width="128" height="64"/>
 <tile id="16"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="17"><objectgroup><object x="0" y="0" width="8" height="16"/></objectgroup></tile>
 <tile id="18"><animation><frame tileid="18" duration="100"/><frame tileid="19" duration="100"/></animation></tile>
 <tile id="20"><properties><property name="upright" type="bool" value="true"/></properties></tile>
 <tile id="21"><properties><property name="slippery" type="float" value="0.5"/></properties></tile>
 <wangsets>
  <wangset name="Land" type="corner" tile="-1">
   <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
   <wangcolor name="Sand" color="#ffff00" tile="-1" probability="1"/>
)" + corners + "  </wangset>\n </wangsets>\n</tileset>\n");
}

std::string plainMap(int width, int height, const std::string& cells, const std::string& rest)
{
    const std::string size =
        "width=\"" + std::to_string(width) + "\" height=\"" + std::to_string(height) + '"';
    std::string grass = "1";
    for (int cell = 1; cells.empty() && cell < width * height; ++cell)
        grass += ",1";
    return R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" )" + size + R"(>
 <tileset firstgid="1" source="../assets/tilesets/plain.tsx"/>
 <layer id="1" name="Ground" )" +
           size + R"(><data encoding="csv">)" + (cells.empty() ? grass : cells) + "</data></layer>\n" + rest +
           "</map>\n";
}

void writeAutoLayerMap(const std::filesystem::path& game, int side, int rules, Random& random)
{
    writePlainTileset(game);
    AutoRules all{.source = "Walls values",
                  .tileset = "plain",
                  .tilesetColumns = 8,
                  .values = {{1, "wall", "#ff0000"}, {2, "water", "#0000ff"}},
                  .groups = {{1, "Rules"}}};
    for (int index = 0; index < rules; ++index) {
        AutoRule rule{.uid = index + 2, .size = random.chance(0.2F) ? 5 : 3};
        rule.pattern.assign(static_cast<std::size_t>(rule.size) * rule.size, 0);
        for (int count = 0; count < 3; ++count)
            rule.pattern[random.below(rule.size * rule.size)] =
                std::array{1, -1, 2, -2, AutoRule::anything}[random.below(5)];
        rule.pattern[rule.pattern.size() / 2] = random.between(1, 2);
        const int id = random.below(6);
        rule.tileRects = {random.chance(0.1F) ? std::vector{id, id + 1, id + 8, id + 9} : std::vector{id},
                          {random.below(16)}};
        rule.chance = random.chance(0.3F) ? 0.5 : 1;
        rule.breakOnMatch = random.chance(0.8F);
        rule.flipX = random.chance(0.3F);
        rule.flipY = random.chance(0.2F);
        rule.tileOffset = random.chance(0.1F) ? TilePos{0, -8} : TilePos{};
        rule.modulo = {random.chance(0.1F) ? 2 : 1, 1};
        all.groups.front().rules.push_back(rule);
    }
    writeFileAtomically(game / "assets/tilesets/Walls_rules.json", autoRulesJson(all));
    writeFileAtomically(
        game / "assets/tilesets/Walls_values.tsx",
        R"(<tileset name="Walls_values" tilewidth="16" tileheight="16" tilecount="32" columns="8">
 <image source="plain.png" width="128" height="64"/>
 <tile id="0" type="wall"><properties><property name="value" type="int" value="1"/></properties></tile>
 <tile id="1" type="water"><properties><property name="value" type="int" value="2"/></properties></tile>
</tileset>
)");
    std::string cells;
    for (int cell = 0; cell < side * side; ++cell)
        cells += std::string(cell == 0 ? "" : ",") +
                 std::array{"0", "0", "33", "34"}[deriveSeed(7, cell % side / 3, cell / side / 2) % 4];
    const std::string size = "width=\"" + std::to_string(side) + "\" height=\"" + std::to_string(side) + '"';
    writeFileAtomically(
        game / "levels/auto.tmx",
        R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" nextlayerid="3" )" +
            size + R"(>
 <tileset firstgid="1" source="../assets/tilesets/plain.tsx"/>
 <tileset firstgid="33" source="../assets/tilesets/Walls_values.tsx"/>
 <layer id="1" name="Walls values" visible="0" )" +
            size + R"(><data encoding="csv">)" + cells + R"(</data></layer>
 <group id="2" name="Walls"><properties><property name="lapidary.rules" type="file" value="../assets/tilesets/Walls_rules.json"/></properties></group>
</map>
)");
}

} // namespace lapidary::test
