#include "authoring/document/Forms.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/voxels/Voxels.h"
#include "content/MapLevel.h"
#include "core/About.h"
#include "core/Hasher.h"
#include "formats/JsonText.h"
#include "formats/tiled/TiledFile.h"
#include "meshing/Vertices.h"

#include <set>

namespace lapidary {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t maxColours = 255;
/// A wider box of a level is a floor that runs to the horizon, and does not count as something built.
constexpr int widestBuilt = 256;
constexpr auto ownNamespace = "lapidary:";

/// A block's name without its states.
std::string keyOf(const std::string& kind)
{
    return lowerCase(kind.substr(0, kind.find('[')));
}

/// The name of the block that it would become.
std::string blockNameFor(const std::string& key)
{
    return key.starts_with('#') ? "colour_" + key.substr(1) : fileNameFor(key.substr(key.find(':') + 1));
}

Rgba colourOfKey(const std::string& key)
{
    // A block of another game has no picture here, so where nothing tells its colour it gets a muted one of
    // its own.
    const std::uint64_t bits = Hasher::of(key);
    const glm::vec4 colour =
        parseColour(key).value_or(
            glm::vec4(90 + (bits & 127), 90 + (bits >> 8 & 127), 90 + (bits >> 16 & 127), 255) / 255.0F) *
            255.0F +
        0.5F;
    return {static_cast<std::uint8_t>(colour.r), static_cast<std::uint8_t>(colour.g),
            static_cast<std::uint8_t>(colour.b), 255};
}

Rgba colourOfBlock(const Game& game, BlockState state)
{
    return game.textures.at(game.blocks[state].textures[indexOf(Face::Up)]).mean();
}

std::string nameOfColour(const Rgba& colour)
{
    return '#' +
           hashText(std::uint64_t{colour[0]} << 16 | std::uint64_t{colour[1]} << 8 | colour[2]).substr(10);
}

double difference(const Rgba& a, const Rgba& b)
{
    return glm::length((Vec3(a[0], a[1], a[2]) - Vec3(b[0], b[1], b[2])) * Vec3(0.55, 0.77, 0.33));
}

/// The game's nearest block: by colour for a colour, and by shared words for a name; or nothing.
std::string nearestBlock(const std::string& key, const Game& game)
{
    std::string best;
    double least = key.starts_with('#') ? 1e9 : 0;
    for (const ItemType& item : game.items) {
        const BlockState state = game.blocks.defaultState(item.block);
        double cost = 0;
        for (const std::string& word : splitWords(item.name, "_"))
            cost += std::ranges::count(splitWords(blockNameFor(key), "_"), word) > 0
                        ? -static_cast<double>(word.size())
                        : 0.5;
        if (key.starts_with('#'))
            cost = game.blocks[state].opaque && game.blocks[state].light == 0
                       ? difference(colourOfKey(key), colourOfBlock(game, state))
                       : 1e9;
        if (item.block != BlockId::Air && cost < least)
            std::tie(best, least) = std::tuple(item.name, cost);
    }
    return best;
}

/// The colour of a new block: the one that its name says, or that of the game's block with the most similar
/// name.
Rgba colourOfNewBlock(const std::string& key, const Game& game)
{
    static const std::map<std::string, std::string> named{
        {"white", "#e8e8e4"},   {"gray", "#808488"},   {"black", "#26262c"},  {"brown", "#7a5434"},
        {"red", "#a83a32"},     {"orange", "#dc7c28"}, {"yellow", "#e6c23c"}, {"lime", "#78b434"},
        {"green", "#547430"},   {"cyan", "#2c8c94"},   {"blue", "#3c54a8"},   {"purple", "#7c3ca4"},
        {"magenta", "#b44cac"}, {"pink", "#e494ac"}};
    for (const std::string& word : splitWords(key, ":_")) {
        if (named.contains(word))
            return colourOfKey(named.at(word));
    }
    const std::string alike = key.starts_with('#') ? "" : nearestBlock(key, game);
    return colourOfKey(alike.empty() ? key : nameOfColour(colourOfBlock(game, game.blocks.parse(alike))));
}

/// A JSON file of a game, or a new one, to be edited.
struct GameText {
    GameText(const Game& game, const char* name)
        : file(fileInGame(game.folder, name),
               bytesOnDisk(fileInGame(game.folder, name))
                   .value_or("{\n    \"format\": 1,\n    \"blocks\": {\n    }\n}\n")),
          json(file.text(), pathText(file.path()))
    {
    }
    void store(FileChanges& changes) const { changes[file.path()] = file.bytesOf(json.text()); }

    TextFile file;
    JsonText json;
};

BlockMapping tableOf(const Game& game)
{
    const GameText table(game, mappingFile);
    BlockMapping mapping;
    for (const JsonValue& entry : table.json.find({"blocks"})
                                      ? std::span(table.json.find({"blocks"})->children)
                                      : std::span<const JsonValue>()) {
        try {
            static_cast<void>(game.blocks.parse(entry.text));
        } catch (const Error& error) {
            throw Error(pathText(table.file.path()), entry.line, error.what());
        }
        mapping[lowerCase(entry.key)] = lowerCase(entry.text);
    }
    return mapping;
}

/// A block with those of another game's states that it has too. The others are added to `dropped`.
std::string withStates(const std::string& block, const std::string& kind, const BlockTable& table,
                       std::set<std::string>& dropped)
{
    static const std::map<std::string, std::string> synonyms{{"type=top", "half=top"},
                                                             {"type=bottom", "half=bottom"},
                                                             {"half=upper", "part=upper"},
                                                             {"half=lower", "part=lower"}};
    std::vector<std::string> kept;
    for (const std::string& given : splitWords(lowerCase(kind).substr(keyOf(kind).size()), "[], ")) {
        const std::string state = synonyms.contains(given) ? synonyms.at(given) : given;
        try {
            static_cast<void>(table.parse(block + '[' + state + ']'));
            kept.push_back(state);
        } catch (const Error&) {
            dropped.insert(given.substr(0, given.find('=')));
        }
    }
    return table.find(block) && !kept.empty()
               ? table.describe(table.parse(block + '[' + joined(kept, ",") + ']'))
               : block;
}

/// Gives each new block a name and a texture. Returns the whole mapping.
BlockMapping addBlocks(BlockMapping mapping, const Game& game, Import& import)
{
    GameText blocks(game, "blocks.json");
    GameText table(game, mappingFile);
    std::size_t added = 0;
    for (auto& [key, block] : mapping) {
        if (block.empty()) {
            block = lowerCase(blockNameFor(key));
            const auto textureOf = [&](const std::string& name) {
                return fileInGame(game.folder, "assets/textures") / "imported" / pathFromText(name + ".png");
            };
            while (game.items.find(block) || blocks.json.find({"blocks", block}) ||
                   bytesOnDisk(textureOf(block)))
                block += "_2";
            if (constexpr std::size_t most = maxTextures - 16; game.textures.size() + ++added > most)
                throw Error("its new blocks would take the game past the limit of " + std::to_string(most) +
                            " textures; map some to blocks that it has");
            Image texture(16, 16);
            std::ranges::fill(texture.pixels, colourOfNewBlock(key, game));
            import.changes[textureOf(block)] = pngBytes(texture);
            blocks.json.set({"blocks", block}, "{ \"texture\": " + jsonString("imported/" + block) + " }");
        }
        if (!key.starts_with(ownNamespace))
            table.json.set({"blocks", key}, jsonString(block));
    }
    if (added > 0) {
        blocks.store(import.changes);
        import.notes.push_back(
            std::to_string(added) +
            " new blocks are in blocks.json, each with a plain texture in assets/textures/imported.");
    }
    table.store(import.changes);
    return mapping;
}

VoxelBuffer clumpOfLevel(const Level& level, const Game& game, Task& task, std::vector<std::string>& notes)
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

/// The name that a block goes by in a file of one format.
std::string foreignName(BlockState state, bool asColour, const Game& game, const BlockMapping& table)
{
    const std::string& block = game.blocks.type(state).name;
    const auto known = std::ranges::find_if(table, [&](const auto& entry) {
        return keyOf(entry.second) == block && entry.first.starts_with('#') == asColour;
    });
    if (asColour)
        return known != table.end() && parseColour(known->first) ? known->first
                                                                 : nameOfColour(colourOfBlock(game, state));
    const std::string states = game.blocks.describe(state).substr(block.size());
    if (known == table.end())
        return ownNamespace + block + states;
    // The reverse of what an import does. A slab has no front, and stairs have.
    std::vector words = splitWords(states, "[],");
    for (std::string& word : words) {
        if (word.starts_with("part="))
            word.replace(0, 4, "half");
        else if (word.starts_with("half=") && !game.blocks.type(state).has(Property::Facing))
            word.replace(0, 4, "type");
    }
    return known->first + (words.empty() ? "" : '[' + joined(words, ",") + ']');
}

VoxelModel modelOf(const VoxelBuffer& buffer, bool asColours, const Game& game)
{
    const BlockMapping table = tableOf(game);
    VoxelModel model{buffer.size, {}, {}, {}};
    std::map<BlockState, std::uint32_t> kinds;
    std::size_t merged = 0;
    for (const auto& [pos, state] : buffer.blocks) {
        const auto [kind, isNew] = kinds.try_emplace(state);
        if (isNew) {
            const std::string name = foreignName(state, asColours, game, table);
            auto place = std::ranges::find(model.kinds, name);
            if (place == model.kinds.end() && asColours && model.kinds.size() == maxColours) {
                place = std::ranges::min_element(model.kinds, {}, [&](const std::string& other) {
                    return difference(colourOfKey(other), colourOfKey(name));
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
    return model;
}

} // namespace

VoxelModel readVoxelFile(const fs::path& file, Task& task)
{
    const std::string bytes = readFile(file, maxVoxelFileMiB);
    return sameName(pathText(file.extension()), ".vox") ? readVox(bytes, pathText(file), task).scene
                                                        : readSchem(bytes, pathText(file), task).model;
}

BlockMapping suggestMapping(const VoxelModel& model, const Game& game, bool nearest)
{
    const BlockMapping table = tableOf(game);
    BlockMapping mapping;
    for (const std::string& kind : model.kinds) {
        const std::string key = keyOf(kind);
        if (table.contains(key))
            mapping[key] = table.at(key);
        else if (game.blocks.find(blockNameFor(key)))
            mapping[key] = blockNameFor(key);
        else
            mapping[key] = nearest ? nearestBlock(key, game) : "";
    }
    return mapping;
}

Import importVoxels(const VoxelModel& model, const BlockMapping& mapping, const Game& game,
                    const std::string& name, bool asLevel, Task& task)
{
    const fs::path folder = fileInGame(game.folder, asLevel ? "levels" : "structures");
    checkFreeName(folder, name);
    if (model.size.y > worldHeight)
        throw Error("it is " + std::to_string(model.size.y) + " blocks high, and the limit is " +
                    std::to_string(worldHeight));
    Import import{{}, folder / pathFromText(name + ".json"), model.notes};
    const BlockMapping blocks = addBlocks(mapping, game, import);

    Voxels voxels;
    VoxelWriter writer(voxels);
    std::vector<std::uint16_t> entries;
    std::set<std::string> dropped;
    for (const std::string& kind : model.kinds) {
        const std::string block = withStates(blocks.at(keyOf(kind)), kind, game.blocks, dropped);
        entries.push_back(block == "air" ? 0 : writer.entryOf(block));
    }
    std::size_t skipped = 0;
    BlockPos top{model.size.x / 2, 0, model.size.z - 1};
    for (std::size_t index = 0; index < model.voxels.size(); ++index) {
        const VoxelModel::Voxel& voxel = model.voxels[index];
        if (index % 65536 == 0)
            task.report(0.8 * static_cast<double>(index) / static_cast<double>(model.voxels.size()));
        skipped += entries[voxel.kind] == 0 ? 1 : 0;
        writer.set(voxel.pos, entries[voxel.kind]);
        top.y = voxel.pos.x == top.x && voxel.pos.z == top.z ? std::max(top.y, voxel.pos.y + 1) : top.y;
    }
    if (skipped > 0)
        import.notes.push_back(std::to_string(skipped) + " voxels are mapped to air, and are left out.");
    if (!dropped.empty())
        import.notes.push_back("States that the game's blocks lack are left out: " +
                               joined(std::vector(dropped.begin(), dropped.end()), ", ") + '.');

    JsonText json("{\n    \"format\": 1\n}\n", pathText(import.file));
    if (asLevel)
        json.set({"start"}, '[' + plainNumber(top.x + 0.5) + ", " + plainNumber(top.y) + ", " +
                                plainNumber(top.z + 0.5) + ']');
    json.set({"voxels"}, jsonOfVoxels(voxels));
    if (json.text().size() > maxLevelMiB << 20)
        throw Error(pathText(import.file) + " would be larger than the limit of " +
                    std::to_string(maxLevelMiB) + " MiB");
    import.changes[import.file] = json.text();
    return import;
}

Import exportThing(const Game& game, const std::string& name, const fs::path& to, int schemVersion,
                   Task& task)
{
    const auto within = [&](std::string_view folder) {
        return lowerCase(name).starts_with(folder) ? name.substr(folder.size()) : name;
    };
    const Level* level = game.levels.find(within("levels/"));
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
        modelOf(structure ? VoxelBuffer::of(*structure) : clumpOfLevel(*level, game, task, result.notes),
                ending == ".vox", game);
    task.report(0.7);
    result.notes.insert(result.notes.end(), model.notes.begin(), model.notes.end());
    result.changes[to] =
        about(to, [&] { return ending == ".vox" ? voxBytes(model) : schemBytes(model, schemVersion); });
    return result;
}

} // namespace lapidary
