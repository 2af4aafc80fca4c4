#include "authoring/tiles/autolayers/AutoLayerEdits.h"

#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/TilesetEdits.h"
#include "content/Game.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "formats/ldtk/AutoRulesFile.h"
#include "formats/ldtk/ValueSheet.h"
#include "formats/tiled/TiledFile.h"
#include <algorithm>

namespace lapidary {
namespace {

namespace fs = std::filesystem;

constexpr auto newRules = "(new rules)";
constexpr std::string_view rulesEnding = "_rules.json";

std::string valueTilesetName(std::string source)
{
    std::ranges::replace(source, ' ', '_');
    return source;
}

void defineValue(TiledNode& tileset, int id, int value)
{
    editTileOf(tileset, id, [&](TiledNode& tile) {
        tile.set("type", "value" + std::to_string(value));
        tile.setProperty("value", "int", std::to_string(value));
    });
}

/// The map with a tileset of a name, which is looked for among the game's files.
NodeRef withTilesetNamed(const MapEditState& state, const NodeRef& root, const std::string& name,
                         const fs::path& near)
{
    const TileMap map(root);
    if (map.tilesetNamed(name))
        return root;
    for (const fs::path& folder : {near, state.context().folder}) {
        for (const fs::path& file : filesOfGame(folder)) {
            if (!isAmong(extensionOf(file), " .tsx .tsj "))
                continue;
            if (const NodeRef tileset = readTiled(file).root; sameName(tileset->get("name"), name))
                return addTileset(map, tileset);
        }
    }
    throw Error("these rules need the tileset " + inQuotes(name) + ", which the game has no file for");
}

/// Writes the file of new rules, and unless they draw from the values of others a tileset for those. Returns
/// the file.
fs::path writeNewRules(MapEditState& state, const std::string& name, const Tileset& tiles,
                       const AutoRules* beside)
{
    const fs::path folder = fileInGame(state.context().folder, "assets/tilesets");
    const fs::path file = folder / pathFromText(name + std::string(rulesEnding));
    checkFreeName(folder, name + "_rules");
    const glm::ivec2 cell(state.map().grid().cellSize());
    AutoRules rules{.source = beside ? beside->source : name + " values",
                    .tileset = tiles.name(),
                    .tilesetColumns = std::max(1, tiles.columns()),
                    .gridSize = cell.x,
                    .values = beside ? beside->values
                                     : std::vector{AutoRules::GridValue{1, "value1", spareColour(0)}},
                    .groups = {{1, "Rules"}}};
    FileChanges changes{{file, autoRulesJson(rules)}};
    if (!beside) {
        checkFreeName(folder, name + "_values");
        const Image sheet = valueSheet(std::array{spareColour(0)}, cell.x, cell.y);
        const fs::path picture = folder / pathFromText(name + "_values.png");
        TiledNode image{"image",
                        {{"source", pathText(picture)},
                         {"width", std::to_string(sheet.width)},
                         {"height", std::to_string(sheet.height)}}};
        TiledNode values{"tileset", {{"version", "1.8"}, {"name", name + "_values"}}};
        values.add(std::move(image));
        values = sliced(std::move(values), {cell.x, cell.y}, 0, 0);
        values.file = fs::path(picture).replace_extension(".tsx");
        defineValue(values, 0, 1);
        changes[picture] = pngBytes(sheet);
        changes[values.file] = tiledBytes(values);
    }
    state.context().changeFiles("Make the rules of " + name, changes);
    return file;
}

void addAutoLayer(MapEditState& state, const std::string& name, const fs::path& file)
{
    const NodeRef open = state.context().openRoot(file);
    const NodeRef node = open ? open : readAutoRules(readFile(file, maxTiledMiB), file);
    const AutoRules& rules = *node->rules;
    NodeRef root = withTilesetNamed(state, state.map().root(), rules.tileset, file.parent_path());

    NodePath path =
        state.layer() ? NodePath{state.layer()->path.front() + 1} : NodePath{root->children.size()};
    if (std::ranges::none_of(state.map().layers(), [&](const MapLayer& one) {
            return one.node->tag == "layer" && sameName(one.node->get("name"), rules.source);
        })) {
        root = withTilesetNamed(state, root, valueTilesetName(rules.source), file.parent_path());
        TiledNode values = makeLayer(*root, "layer", rules.source);
        values.set("visible", "0");
        root = insertLayer(TileMap(root), path, values);
        ++path.back();
    }
    TiledNode group = makeLayer(*root, "group", name);
    linkAutoRules(group, node);
    group.setProperty(seedProperty, "int", std::to_string(Hasher::of(name, state.nameInGame()) % 1'000'000));
    root = insertLayer(TileMap(root), path, group);
    const TileMap added(root);
    if (const std::string fault =
            AutoLayer::faultOf(added, *std::ranges::find(added.layers(), path, &MapLayer::path));
        !fault.empty())
        throw Error(fault);
    state.change("Add an auto-layer", root);
    state.choose(path);
}

/// The one terrain that a tile of another shows too, or 0 for none. Nothing if the tile is of no use to
/// rules.
std::optional<int> otherTerrainOf(const WangSet::Tile& tile, int colour)
{
    std::set<int> others(tile.colours.begin(), tile.colours.end());
    others.erase(0);
    if (others.erase(colour) == 0 || others.size() > 1 || tile.probability <= 0)
        return {};
    return others.empty() ? 0 : *others.begin();
}

/// The pattern that a tile of a terrain set asks for.
std::vector<int> patternOfTerrain(const WangSet& set, const WangSet::Colours& colours, int colour, int value)
{
    std::vector<int> pattern(9);
    const auto cell = [&](std::size_t point) -> int& {
        return pattern[terrainThirds[point].y * 3 + terrainThirds[point].x];
    };
    const auto wanted = [&](std::size_t point) { return colours[point % 8] == colour ? value : -value; };
    pattern[4] = value;
    if (!set.hasEdges) {
        // A corner has the terrain where all four cells round it have the value.
        for (std::size_t corner = 1; corner < 8; corner += 2) {
            if (wanted(corner) > 0)
                cell(corner - 1) = cell(corner) = cell((corner + 1) % 8) = value;
        }
        return pattern;
    }
    for (std::size_t point = 0; point < 8; ++point) {
        if (point % 2 == 0 || (set.hasCorners && wanted(point - 1) > 0 && wanted(point + 1) > 0))
            cell(point) = wanted(point);
    }
    return pattern;
}

} // namespace

const TileMap::UsedTileset* valueTilesetOf(const TileMap& map, const AutoLayer& layer)
{
    return map.tilesetNamed(valueTilesetName(layer.rules().source));
}

std::map<int, AutoRules::GridValue> valuesOf(const TileMap& map, const AutoLayer& layer)
{
    std::map<int, AutoRules::GridValue> values;
    const TileMap::UsedTileset* used = valueTilesetOf(map, layer);
    if (!used)
        return values;
    for (const int id : used->tileset->ids()) {
        if (!used->tileset->tile(id) || !used->tileset->tile(id)->property("value"))
            continue;
        const int value = valueOfCell(map, used->firstGid + id);
        const auto known = std::ranges::find(layer.rules().values, value, &AutoRules::GridValue::value);
        const std::string& name = used->tileset->classOfTile(id);
        values[id] = {value, name.empty() ? "value" + std::to_string(value) : name,
                      known == layer.rules().values.end() ? spareColour(id) : known->colour};
    }
    return values;
}

void askForAutoLayer(MapEditState& state)
{
    std::vector<std::string> tilesets;
    for (const TileMap::UsedTileset& used : state.map().tilesets()) {
        if (!used.tileset->name().ends_with("_values"))
            tilesets.push_back(used.tileset->name());
    }
    std::vector<std::string> files{newRules};
    for (const fs::path& file : filesOfGame(state.context().folder)) {
        if (pathText(file).ends_with(rulesEnding))
            files.push_back(relativeText(file, state.context().folder));
    }
    if (tilesets.empty() && files.size() == 1)
        throw Error("add a tileset first, from the Map menu");
    struct Plan {
        std::string name = "Terrain";
        std::string file = newRules;
        std::string tileset;
        bool sharesValues = false;
    };
    const std::string shown =
        state.map().tilesets().empty() ? "" : state.map().tilesets()[state.tileset].tileset->name();
    const auto plan = std::make_shared<Plan>(Plan{
        .tileset = tilesets.empty() || std::ranges::count(tilesets, shown) > 0 ? shown : tilesets.front()});
    const std::optional active = state.autoLayer();
    const std::shared_ptr beside = active ? active->file()->rules : nullptr;
    const auto form = [=] {
        Fields fields{textField("Name", plan->name, [plan](const std::string& name) { plan->name = name; }),
                      choiceField(
                          "Rules", plan->file, files, [plan](const std::string& file) { plan->file = file; },
                          "Maps that share a file of rules look alike.")};
        if (plan->file == newRules)
            fields.push_back(choiceField("Tileset", plan->tileset, tilesets,
                                         [plan](const std::string& name) { plan->tileset = name; }));
        if (plan->file == newRules && beside)
            fields.push_back(flagField(
                "Same values", plan->sharesValues, [plan](bool on) { plan->sharesValues = on; },
                "It draws from " + inQuotes(beside->source) + ", as shadows or a background do."));
        return fields;
    };
    const Callback add = [&state, plan, beside] {
        checkNewName(plan->name);
        if (plan->file != newRules)
            return addAutoLayer(state, plan->name, state.context().folder / pathFromText(plan->file));
        const TileMap::UsedTileset* used = state.map().tilesetNamed(plan->tileset);
        if (!used)
            throw Error("choose a tileset");
        const std::shared_ptr tiles = used->tileset;
        addAutoLayer(state, plan->name,
                     writeNewRules(state, plan->name, *tiles, plan->sharesValues ? beside.get() : nullptr));
        state.takeTool(rulesToolId);
    };
    state.context().ask({"New auto-layer",
                         "You paint plain values, such as wall or water, and rules choose the tiles.",
                         {{"Add", add}},
                         form});
}

void changeRules(MapEditState& state, const std::string& name, const std::function<void(AutoRules&)>& edit)
{
    const NodeRef file = state.autoLayer().value().file();
    AutoRules rules = *file->rules;
    edit(rules);
    // Reading it back applies the limits of the file.
    state.change(
        name, withSharedRoots(state.map(), {{file->file, readAutoRules(autoRulesJson(rules), file->file)}}));
}

void addValue(MapEditState& state)
{
    const AutoLayer layer = state.autoLayer().value();
    const TileMap::UsedTileset used = *valueTilesetOf(state.map(), layer);
    const std::map values = valuesOf(state.map(), layer);
    const int id = values.empty() ? 0 : values.rbegin()->first + 1;
    if (id >= used.tileset->idLimit())
        throw Error("the image of " + inQuotes(used.tileset->name()) +
                    " has no square left for another value; make it taller");
    int value = 1;
    for (const auto& entry : values)
        value = std::max(value, entry.second.value + 1);
    state.editor().batch("Add a value", [&] {
        state.changerOf({used.place})("Add a value",
                                      [&](TiledNode& tileset) { defineValue(tileset, id, value); });
        changeRules(state, "Add a value", [&](AutoRules& rules) {
            rules.values.push_back({value, "value" + std::to_string(value), spareColour(id)});
        });
    });
    state.stamp = Stamp::of(used.firstGid + id);
}

int freshUid(const AutoRules& rules)
{
    int uid = 0;
    for (const AutoRuleGroup& group : rules.groups) {
        uid = std::max(uid, group.uid);
        for (const AutoRule& rule : group.rules)
            uid = std::max(uid, rule.uid);
    }
    return uid + 1;
}

int ruleIdOfTile(AutoRules& rules, const Tileset& tileset, int id)
{
    const int columns = tileset.columns();
    if (columns == 0)
        return id;
    if (const int before = rules.tilesetColumns; columns > before) {
        const auto renumbered = [&](int old) { return old / before * columns + old % before; };
        for (AutoRuleGroup& group : rules.groups) {
            for (AutoRule& rule : group.rules) {
                for (std::vector<int>& entry : rule.tileRects)
                    std::ranges::transform(entry, entry.begin(), renumbered);
            }
        }
        std::ranges::transform(std::exchange(rules.opaqueTiles, {}),
                               std::inserter(rules.opaqueTiles, rules.opaqueTiles.end()), renumbered);
        rules.tilesetColumns = columns;
    }
    return id / columns * rules.tilesetColumns + id % columns;
}

void addTerrainRules(AutoRules& rules, const Tileset& tileset, const WangSet& set, int colour, int value)
{
    int uid = freshUid(rules);
    AutoRuleGroup group{uid++, set.colours.at(colour - 1)->get("name")};
    // A plain value does not say what lies round it, so that is the terrain which most of its tiles meet.
    std::map<int, int> meetings{{0, 0}};
    for (const WangSet::Tile& tile : set.tiles) {
        if (const int other = otherTerrainOf(tile, colour).value_or(0); other != 0)
            ++meetings[other];
    }
    const int outside =
        std::ranges::max_element(meetings, {}, [](const auto& entry) { return entry.second; })->first;
    for (const WangSet::Tile& tile : set.tiles) {
        if (const std::optional other = otherTerrainOf(tile, colour); other != 0 && other != outside)
            continue;
        const std::vector pattern = patternOfTerrain(set, tile.colours, colour, value);
        auto rule = std::ranges::find(group.rules, pattern, &AutoRule::pattern);
        if (rule == group.rules.end())
            rule = group.rules.insert(rule, {.uid = uid++, .pattern = pattern, .outOfBounds = value});
        rule->tileRects.push_back({ruleIdOfTile(rules, tileset, tile.id)});
    }
    if (group.rules.empty())
        throw Error("no tile is marked with " + inQuotes(group.name) +
                    " yet; mark some in the tileset's editor");
    if (!set.hasEdges) {
        // The rule with the most corners that matches has the very corners of the cell.
        std::ranges::stable_sort(group.rules, std::greater(), [&](const AutoRule& rule) {
            return std::ranges::count(rule.pattern, value);
        });
        // A line one cell wide has none, and gets the fullest tile.
        group.rules.push_back(
            {.uid = uid, .size = 1, .pattern = {value}, .tileRects = group.rules.front().tileRects});
    }
    std::erase_if(rules.groups, [](const AutoRuleGroup& other) { return other.rules.empty(); });
    rules.groups.insert(rules.groups.begin(), std::move(group));
}

} // namespace lapidary
