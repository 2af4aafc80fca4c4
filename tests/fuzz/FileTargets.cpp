#include "animation/Poses.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/screens/QmlText.h"
#include "content/SpriteSheets.h"
#include "content/dialogues/Conversation.h"
#include "core/Files.h"
#include "core/Unicode.h"
#include "formats/Aseprite.h"
#include "formats/Compression.h"
#include "formats/JsonText.h"
#include "formats/ModelFile.h"
#include "formats/VoxMesh.h"
#include "formats/VoxelFiles.h"
#include "formats/tiled/TiledFile.h"
#include "fuzz/Mutations.h"
#include "fuzz/Readers.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"
#include "support/Games.h"
#include "support/TinyGame.h"
#include "tiles/Footprints.h"
#include "tiles/TileMap.h"

#include "authoring/screens/QmlIds.h"
#include "authoring/screens/QmlValues.h"
#include "formats/ldtk/AutoRulesFile.h"
#include "tiles/AutoLayer.h"
#include <fstream>

namespace lapidary::test {
namespace {

std::filesystem::path bundledPath(const char* path)
{
    return wildlandsFolder().parent_path() / path;
}

std::vector<std::string> bundledFiles(std::initializer_list<const char*> paths)
{
    std::vector<std::string> files;
    for (const char* path : paths)
        files.push_back(readFile(bundledPath(path), 1));
    return files;
}

/// An edit may be refused, and must then change nothing.
void tryEdit(const auto& document, const auto& edit)
{
    const std::string before{std::string_view(document.text())};
    try {
        edit();
    } catch (const Error&) {
        insist(document.text() == before, "a refused edit changes nothing");
    }
}

void readQmlSpans(std::string_view input)
{
    QmlText qml(decodeText(input, "Fuzz.qml"), "Fuzz.qml");
    for (const QmlOutline::Object& object : qml.objects()) {
        for (const QmlOutline::Binding& binding : object.bindings) {
            static_cast<void>(QmlLiteral::of(binding.value));
            static_cast<void>(
                ConditionalValue::of(binding.value).source() + Condition::of(binding.value).source() +
                FormattedValue::of(binding.value).source() + RangedValue::of(binding.value).source());
        }
    }
    tryEdit(qml, [&] { renameIds(qml, {{"root", "renamed"}}); });
    if (const std::size_t count = qml.objects().size(); count > 1)
        tryEdit(qml, [&] { qml.move(1 + input.size() % (count - 1), input.size() / 7 % count); });
    const auto some = [&] { return input.size() % qml.objects().size(); };
    tryEdit(qml, [&] { qml.set(some(), "anchors.left", "parent.left"); });
    tryEdit(qml, [&] { qml.unset(some(), "text"); });
    tryEdit(qml, [&] { qml.add(some(), "Item { id: " + qml.freeId("item") + " }", input.size() % 2 == 0); });
    tryEdit(qml, [&] { qml.use("Lapidary.Hud", "Hotbar", "Hud"); });
    if (some() > 0)
        tryEdit(qml, [&] { qml.remove(some()); });
}

void readJsonSpans(std::string_view input)
{
    JsonText json(decodeText(input, "fuzz.json"), "fuzz.json");
    JsonPath path;
    for (const JsonValue* at = &json.root(); !at->children.empty();) {
        const std::size_t index = input.size() % at->children.size();
        path.push_back(at->kind == JsonValue::Kind::Array ? std::to_string(index) : at->children[index].key);
        at = &at->children[index];
    }
    tryEdit(json, [&] { json.set(path, "[1]"); });
    tryEdit(json, [&] { json.append(path, "{\"a\": 2}"); });
    if (!path.empty())
        tryEdit(json, [&] { json.remove(path); });
}

std::vector<std::string> tiledSeeds()
{
    std::vector<std::string> seeds;
    for (const char* path : {"blank/levels/village.tmx", "blank/assets/tilesets/props.tsx",
                             "barrage/assets/tilesets/quarry.tsx"}) {
        TiledNode root = *readTiled(bundledPath(path)).root;
        for (const char* form : {"blank/levels/fuzz.tmx", "blank/levels/fuzz.tmj"}) {
            root.file = bundledPath(form);
            seeds.push_back(tiledBytes(root));
        }
    }
    return seeds;
}

void readTiledText(std::string_view input)
{
    const std::filesystem::path own = bundledPath("blank/levels/fuzz.tmx");
    const auto find = [&](const std::filesystem::path& path) {
        if (!pathText(path.lexically_normal()).starts_with(pathText(bundledPath("").lexically_normal())))
            throw Error("it is no file of the bundled games");
        return path;
    };
    const auto read = [&](const std::filesystem::path& path) {
        return path.filename() == own.filename() ? std::string(input) : readFile(path, 1);
    };
    const NodeRef root = readTiled(own, {find, read}).root;
    if (root->tag == "map")
        static_cast<void>(Footprints(TileMap(root)));
    TiledNode copy = *root;
    for (const char* ending : {".tmx", ".tmj"}) {
        copy.file.replace_extension(ending);
        static_cast<void>(tiledBytes(copy));
    }
}

std::vector<std::string> autoRuleSeeds()
{
    const TinyGame tiny;
    Random random(1);
    writeAutoLayerMap(tiny.path, 4, 4, random);
    return {readFile(tiny.path / "assets/tilesets/Walls_rules.json", 1)};
}

void runAutoRules(std::string_view input)
{
    static const TinyGame tiny;
    Random random(1);
    if (!std::filesystem::exists(tiny.path / "levels/auto.tmx"))
        writeAutoLayerMap(tiny.path, 8, 0, random);
    tiny.write("assets/tilesets/Walls_rules.json", input);
    const TileMap map(readTiled(tiny.path / "levels/auto.tmx").root);
    static_cast<void>(withSparePasses(TileMap(withAutoLayersDrawn(map))));
    const AutoRules rules = *readAutoRules(input, "fuzz.json")->rules;
    insist(*readAutoRules(autoRulesJson(rules), "fuzz.json")->rules == rules,
           "rules are written as they were read");
}

/// A wide one becomes a scene graph in a .vox file.
VoxelModel seedModel(std::vector<std::string> kinds, int width)
{
    return {{width, 3, 2}, std::move(kinds), {{{0, 0, 0}, 0}, {{1, 2, 1}, 1}, {{width - 1, 1, 0}, 1}}, {}};
}

void checkModel(const VoxelModel& model)
{
    for (const auto& [pos, kind] : model.voxels) {
        insist(std::min({pos.x, pos.y, pos.z}) >= 0 && pos.x < model.size.x && pos.y < model.size.y &&
                   pos.z < model.size.z,
               "each voxel lies in its model");
        insist(kind < model.kinds.size(), "each voxel is of a known kind");
    }
}

std::vector<std::string> voxSeeds()
{
    return {voxBytes(seedModel({"#ff0000", "#00ff80"}, 4)), voxBytes(seedModel({"#ff0000", "#00ff80"}, 300))};
}

void readVoxBytes(std::string_view input)
{
    Task task;
    checkModel(readVox(input, "fuzz.vox", task).scene);
    static_cast<void>(BakedPoses(readVoxMesh(input, "fuzz.vox").model));
}

std::vector<std::string> schemSeeds()
{
    const VoxelModel model = seedModel({"stone", "door[open=true]"}, 4);
    return {schemBytes(model, 2), unpack(Compression::Gzip, schemBytes(model, 2), 1 << 20),
            unpack(Compression::Gzip, schemBytes(model, 3), 1 << 20)};
}

void readSchemBytes(std::string_view input)
{
    Task task;
    checkModel(readSchem(input, "fuzz.schem", task).model);
}

void readModelBytes(std::string_view input)
{
    static const TemporaryFolder folder;
    std::ofstream(folder.path() / "fuzz.glb", std::ios::binary) << input;
    const auto refuse = [](const std::string&) -> std::filesystem::path {
        throw Error("it names another file");
    };
    static_cast<void>(BakedPoses(readModel(folder.path() / "fuzz.glb", refuse).model));
}

std::vector<std::string> modelSeeds()
{
    std::vector seeds =
        bundledFiles({"wildlands/assets/models/stone.glb", "barrage/assets/models/whirler.glb"});
    seeds.push_back(morphingGltf());
    return seeds;
}

std::vector<std::string> asepriteSeeds()
{
    AsepriteWriter tiles(6, 1, 8, 3);
    tiles.frame(9)
        .palette({{}, {1, 2, 3, 255}})
        .tileset({1, 0})
        .layer(1)
        .layer(2, 1, 12)
        .tilemapCel(1, {1, 0x80000001});
    return {threeColourAseprite(), tiles.frame(9).linkedCel(1, 0).bytes()};
}

void readAsepriteBytes(std::string_view input)
{
    static_cast<void>(sheetOfAseprite(readAseprite(input, "fuzz.ase")));
}

/// Writes an input beside a map and its tileset, and imports one of the files there. Nothing is written to
/// the game.
void importBeside(std::string_view input, const char* name, const char* imported)
{
    static const TinyGame game;
    static const TinyGame theirs;
    const std::filesystem::path folder = theirs.path / "assets/tilesets";
    if (!std::filesystem::exists(folder)) {
        writePlainTileset(theirs.path);
        std::string map = plainMap(
            2, 2, "", R"(<objectgroup><object id="1" type="Crate" width="8" height="8"/></objectgroup>)");
        writeFileAtomically(folder / "map-1-2.tmx", map.erase(map.find("../assets/tilesets/"), 19));
    }
    std::filesystem::remove(folder / "fuzz.tiled-project");
    std::ofstream(folder / name, std::ios::binary) << input;
    Task task;
    static_cast<void>(importForeign(folder / imported, game.path, {"fuzz"}, task));
}

std::vector<FuzzTarget> importTargets()
{
    using Seeds = std::vector<std::string>;
    const auto worlds = [] {
        return Seeds{R"j({"maps": [{"fileName": "map-1-2.tmx", "x": 3, "width": 32}],
            "patterns": [{"regexp": "map-(\\d+)-(\\d+)", "multiplierX": 32, "offsetY": 4}]})j"};
    };
    const auto projects = [] {
        return Seeds{
            R"({"folders": ["."], "propertyTypes": [{"name": "Crate", "members": [{"name": "collides", "type": "bool", "value": true},
            {"name": "inner", "type": "class", "propertyType": "Crate", "value": {"a": [1, {"type": "int", "value": 2}]}}]}]})"};
    };
    return {{"ldtk", [] { return Seeds{ldtkProject()}; },
             [](std::string_view input) { importBeside(input, "fuzz.ldtk", "fuzz.ldtk"); }, mutateJson},
            {"world", worlds, [](std::string_view input) { importBeside(input, "fuzz.world", "fuzz.world"); },
             mutateJson},
            {"classes", projects,
             [](std::string_view input) { importBeside(input, "fuzz.tiled-project", "map-1-2.tmx"); },
             mutateJson}};
}

/// A digit for a digit, which keeps the lengths of its chunks right.
std::string mutateModel(std::string bytes, Random& random)
{
    if (bytes.starts_with('{'))
        return mutateJson(std::move(bytes), random);
    const std::size_t at = bytes.find_first_of(
        "0123456789", random.below(static_cast<int>(std::min(bytes.find("BIN"), bytes.size()))));
    if (at == std::string::npos || random.chance(0.2F))
        return mutateBinary(std::move(bytes), random);
    bytes[at] = static_cast<char>('0' + random.below(10));
    return bytes;
}

class SilentHost final : public DialogueHost {
public:
    Value gameVariable(std::size_t /*index*/) override { return {}; }
    void setGameVariable(std::size_t /*index*/, const Value& /*value*/) override {}
    Value call(const std::string& /*function*/, const Value::List& /*arguments*/) override { return 1; }
    double chance() override { return 0.5; }
};

/// Goes on until it has run so many steps, with the last option that is enabled.
void converse(const Dialogues& dialogues, const std::string& node)
{
    Conversation conversation;
    DialogueMemory memory;
    SilentHost host;
    DialogueRunner runner(dialogues, conversation, memory, host);
    runner.start(node);
    for (int step = 0; step < 50 && runner.run().kind != DialogueRunner::Stop::Kind::End; ++step) {
        if (conversation.status == Conversation::Status::Running)
            continue;
        if (const YarnText& text = currentStepOf(conversation, dialogues).text;
            conversation.status == Conversation::Status::AtLine)
            static_cast<void>(renderYarnText(text.text, text, conversation.words.front().values, "en"));
        std::int64_t choice = std::ssize(conversation.words);
        while (choice > 0 && !conversation.accepts(choice))
            --choice;
        runner.resume(choice);
    }
}

void readYarnText(std::string_view input)
{
    static const TinyGame tiny;
    tiny.write("dialogues/fuzz.yarn", input);
    const std::shared_ptr game = loadGame(tiny.path);
    for (const DialogueNode& node : dialoguesOf(*game).nodes)
        converse(dialoguesOf(*game), node.name);
}

std::vector<std::string> yarnSeeds()
{
    return {
        readFile(bundledPath("../templates/village/dialogues/house.yarn"), 1),
        "title: A\nwhen: once if not $b\n---\n<<declare $b = false>>\n<<declare $n = 2 as number>>\n"
        "Ann: [b]{$n * 2}[/b] [plural value={$n} one=\"% egg\" other=\"% eggs\"/] \\# #tag\n"
        "-> X <<once if $n > 1>>\n    <<set $n -= 1>>\n    <<detour B>>\n=> Y <<if $b xor true>>\n=> Z\n===\n"
        "title: B\n---\n<<if dice(6) is 2>>\n<<stop>>\n<<else>>\n<<go {$n} \"a b\">>\n<<endif>>\n<<jump "
        "{\"A\"}>>\n===\n"};
}

} // namespace

std::vector<FuzzTarget> fileTargets()
{
    const auto screens = [] {
        return bundledFiles(
            {"blank/screens/Hud.qml", "barrage/screens/Hud.qml", "barrage/screens/Upgrade.qml"});
    };
    const auto texts = [] { return bundledFiles({"blank/game.json", "blank/levels/meadow.json"}); };
    std::vector targets = importTargets();
    targets.insert(targets.end(), {{"qml", screens, readQmlSpans, mutateText},
                                   {"yarn", yarnSeeds, readYarnText, mutateText},
                                   {"json", texts, readJsonSpans, mutateJson},
                                   {"tiled", tiledSeeds, readTiledText, mutateJson},
                                   {"autorules", autoRuleSeeds, runAutoRules, mutateJson},
                                   {"vox", voxSeeds, readVoxBytes, mutateBinary},
                                   {"schem", schemSeeds, readSchemBytes, mutateBinary},
                                   {"gltf", modelSeeds, readModelBytes, mutateModel},
                                   {"aseprite", asepriteSeeds, readAsepriteBytes, mutateBinary}});
    return targets;
}

} // namespace lapidary::test
