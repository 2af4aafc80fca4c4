#include "authoring/document/Forms.h"
#include "authoring/exchange/BlockKinds.h"
#include "authoring/exchange/BlockMapping.h"
#include "authoring/exchange/WorldEditNames.h"
#include "authoring/voxels/Voxels.h"
#include "content/MapLevel.h"
#include "core/About.h"
#include "formats/JsonView.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxVoxColours = 255;
/// A wider box of a level is a floor that runs to the horizon, and does not count as something built.
constexpr int widestBuilt = 256;

VoxelBuffer voxelsOfLevel(const Level& level, const Game& game, Task& task, std::vector<std::string>& notes)
{
    Structure built{{}, level.patches};
    built.measure();
    std::optional<CellRange> bounds;
    const auto include = [&](BlockPos low, BlockPos high) {
        bounds = bounds ? CellRange{cellsBetween(bounds->low, low).low, cellsBetween(bounds->high, high).high}
                        : CellRange{low, high};
    };
    if (built.size.x > 0)
        include(built.low, built.low.offset(built.size.x - 1, built.size.y - 1, built.size.z - 1));
    bool cuts = false;
    for (const Fill& fill : level.fills) {
        const bool wide = volumeOf({{fill.low.x, 0, 0}, {fill.high.x, 0, 0}}) > widestBuilt ||
                          volumeOf({{0, 0, fill.low.z}, {0, 0, fill.high.z}}) > widestBuilt;
        cuts = cuts || wide;
        if (!wide)
            include(fill.low, fill.high);
    }
    if (!bounds)
        throw Error("nothing is built in " + inQuotes(level.name));
    if (volumeOf(*bounds) > 4 * maxModelVoxels)
        throw Error("what is built in " + inQuotes(level.name) + " spans more than the limit of " +
                    std::to_string(4 * maxModelVoxels) + " cells");
    if (cuts)
        notes.emplace_back("Boxes wider than " + std::to_string(widestBuilt) +
                           " blocks are cut off round what is built.");
    if (level.generated)
        notes.emplace_back("Its generated terrain is not in the file.");
    if (!level.entities.empty())
        notes.push_back("Its " + std::to_string(level.entities.size()) + " entities are not in the file.");

    const Ground ground{0, false, level.fills, level.patches};
    VoxelBuffer buffer{bounds->high.offset(1 - bounds->low.x, 1 - bounds->low.y, 1 - bounds->low.z)};
    CellRange{{bounds->low.x >> 4, 0, bounds->low.z >> 4}, {bounds->high.x >> 4, 0, bounds->high.z >> 4}}
        .forEach([&](BlockPos column) {
            task.check();
            SectionStack sections;
            ground.fill({column.x, column.z}, sections, game.blocks);
            const Column blocks(sections);
            const BlockPos corner = originOf(ColumnPos{column.x, column.z});
            CellRange{corner.offset(0, bounds->low.y, 0), corner.offset(15, bounds->high.y, 15)}.forEach(
                [&](BlockPos pos) {
                    if (holds(*bounds, pos) && blocks.block(pos) != BlockState::Air)
                        buffer.blocks.emplace_back(pos.offset(-bounds->low.x, -bounds->low.y, -bounds->low.z),
                                                   blocks.block(pos));
                });
        });
    return buffer;
}

/// By block: the key that it goes by in a file of one format. Of several, it is the one that an import would
/// choose it for.
BlockMapping keysOfBlocks(const Game& game, bool asColours)
{
    const BlockMapping usual = asColours ? BlockMapping() : worldEditNames(game.blocks);
    BlockMapping keys;
    for (const auto& [key, given] : tableOf(game)) {
        const std::string block = keyOfKind(given);
        const bool isBest = blockNameFor(key) == block || (usual.contains(block) && usual.at(block) == key);
        if (parseColour(key).has_value() == asColours && (isBest || !keys.contains(block)))
            keys[block] = presentName(key);
    }
    keys.insert(usual.begin(), usual.end());
    return keys;
}

std::string foreignName(BlockState state, bool asColour, const Game& game, const BlockMapping& keys)
{
    const auto known = keys.find(game.blocks.type(state).name);
    if (asColour)
        return known != keys.end() ? known->second : nameOfColour(colourOfBlock(game, state));
    return known != keys.end() ? withForeignStates(known->second, state, game.blocks)
                               : ownNamespace + game.blocks.describe(state);
}

void noteUnknownBlocks(VoxelModel& model)
{
    std::set<std::string> unknown;
    for (const std::string& kind : model.kinds) {
        if (kind.starts_with(ownNamespace))
            unknown.insert(inQuotes(blockNameFor(keyOfKind(kind))));
    }
    if (!unknown.empty())
        model.notes.push_back("WorldEdit does not know these blocks, and pastes them as air: " +
                              joined(std::vector(unknown.begin(), unknown.end()), ", ") +
                              R"(. Give each a name in imports.json, as in "minecraft:stone": "rock".)");
}

VoxelModel modelOf(const VoxelBuffer& buffer, bool asColours, const Game& game)
{
    const BlockMapping table = keysOfBlocks(game, asColours);
    VoxelModel model{buffer.size, {}, {}, {}};
    std::map<BlockState, std::uint32_t> kinds;
    std::size_t merged = 0;
    for (const auto& [pos, state] : buffer.blocks) {
        const auto [kind, isNew] = kinds.try_emplace(state);
        if (isNew) {
            const std::string name = foreignName(state, asColours, game, table);
            auto place = std::ranges::find(model.kinds, name);
            if (place == model.kinds.end() && asColours && model.kinds.size() == maxVoxColours) {
                place = std::ranges::min_element(model.kinds, {}, [&](const std::string& other) {
                    return colourDistance(colourOfKey(other), colourOfKey(name));
                });
                ++merged;
            }
            kind->second = static_cast<std::uint32_t>(place - model.kinds.begin());
            if (place == model.kinds.end())
                model.kinds.push_back(name);
        }
        model.voxels.push_back({pos, kind->second});
    }
    if (asColours && std::ranges::any_of(kinds, [&](const auto& kind) {
            return game.blocks[kind.first].form != Form::Cube ||
                   !game.blocks.type(kind.first).name.starts_with("colour_");
        }))
        model.notes.emplace_back(
            "Each block is a cube of one colour, without its shape, states and texture.");
    if (merged > 0)
        model.notes.push_back("The format has 255 colours, so " + std::to_string(merged) +
                              " more became the nearest of those.");
    noteUnknownBlocks(model);
    model.dataVersion = JsonView(GameText(game, mappingFile).json.root())["dataVersion"].integer();
    return model;
}

} // namespace

Import exportThing(const Game& game, const std::string& name, const fs::path& to, int schemVersion,
                   Task& task)
{
    const auto within = [&](std::string_view folder) {
        return lowerCase(name).starts_with(folder) ? name.substr(folder.size()) : name;
    };
    const Level* level = game.findLevel(within("levels/"));
    const Structure* structure = game.structures.find(within("structures/"));
    if (level && structure)
        throw Error(inQuotes(name) + " is both a level and a structure; write levels/" + name +
                    " or structures/" + name);
    const std::string ending = extensionOf(to);
    const bool isVoxelFile = ending == ".vox" || ending == ".schem";
    if (!isVoxelFile) {
        if (level && level->map)
            return exportTiled(level->map->map()->root(), game.folder, to, task);
        const std::vector files = filesOfGame(fs::absolute(game.folder) / "assets");
        const auto asset = std::ranges::find_if(files, [&](const fs::path& file) {
            return isTiledFile(file) && sameName(pathText(file.stem()), name);
        });
        if (asset != files.end() && !level && !structure)
            return exportTiled(readTiled(*asset).root, game.folder, to, task);
    }
    std::vector names = listOf(game.levels.names());
    names.insert(names.end(), game.structures.names().begin(), game.structures.names().end());
    if (!level && !structure)
        throw Error(noSuch("level or structure", name, names));
    if (!isVoxelFile || (!structure && level->map))
        throw Error(pathText(to),
                    inQuotes(name) + (level && level->map
                                          ? " is a tile map, which is written as .tmx or .tmj"
                                          : " is made of blocks, which are written as .vox or .schem"));

    Import result{{}, to};
    const VoxelModel model =
        modelOf(structure ? VoxelBuffer::of(*structure) : voxelsOfLevel(*level, game, task, result.notes),
                ending == ".vox", game);
    task.report(0.7);
    result.notes.insert(result.notes.end(), model.notes.begin(), model.notes.end());
    result.changes[to] =
        about(to, [&] { return ending == ".vox" ? voxBytes(model) : schemBytes(model, schemVersion); });
    return result;
}

} // namespace lapidary
