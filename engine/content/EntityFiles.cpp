#include "content/EntityFiles.h"

#include "content/BlocksFile.h"
#include "content/CoreComponents.h"
#include "content/MapLevel.h"
#include "content/Reflect.h"
#include "content/TypesSection.h"
#include "core/Files.h"
#include "formats/Gltf.h"

namespace lapidary {
namespace {

constexpr std::size_t mostEntries = 256;
constexpr std::size_t mostFills = 4096;

/// The clips that a file names must be in the model. Those that a gait has at first need not be.
void checkClips(const ValueReader& section, const Game& game, const ComponentValues& components)
{
    const auto model = components.find(game.components.require("model", "component"));
    const ModelAsset* asset =
        model == components.end() ? nullptr : game.models.find(model->second["file"].text());
    if (!asset || !asset->file)
        return;
    std::vector<std::string> clips;
    std::ranges::transform(asset->file->model.clips, std::back_inserter(clips), &Clip::name);
    for (const char* place : {"model clip", "gait idle", "gait walk", "gait attack", "gait die"}) {
        const std::vector path = splitWords(place);
        const ValueReader clip = section.nearest(path);
        if (clip.key() == path.back() && clip.is(JsonValue::Kind::String) && !clip.text().empty())
            static_cast<void>(clip.choice(clips, "clip of " + asset->name + " called"));
    }
}

void readBinding(const ValueReader& value, Game& game, Prefab& prefab)
{
    const std::string& target = value.spelling();
    const std::size_t dot = target.find('.');
    const std::size_t expression = readExpression(value, game);
    try {
        if (dot == std::string::npos)
            throw Error(inQuotes(target) + R"( must name a component and its field, as in "figure.size")");
        const std::size_t component = game.components.require(target.substr(0, dot), "component");
        const ValueType& type = game.components[component];
        prefab.bindings.push_back({component, type.field(target.substr(dot + 1)).name, expression});
        prefab.components.try_emplace(component, type.initial);
    } catch (const Error& error) {
        value.fault(error);
    }
}

Vec3 readPosition(const ValueReader& value, const Game& game)
{
    const ValueType type = [&] {
        ValueType named = typeOf(Vec3(), -coordinateLimit, coordinateLimit);
        named.name = value.spelling();
        named.parts[1].low = 0;
        named.parts[1].high = flightCeiling;
        return named;
    }();
    Vec3 position{};
    KnownNames names{game};
    fromValue(readValue(value, type, type.initial, game), position, names);
    return position;
}

BlockPos readCell(const ValueReader& value, const Game& game)
{
    const Vec3 position = readPosition(value, game);
    const BlockPos cell = blockAt(position);
    if (cornerOf(cell) != position || !cell.inWorld())
        value.fault(inQuotes(value.spelling()) + " must be three whole numbers, with y from 0 to 255");
    return cell;
}

BlockState readBlock(const ValueReader& block, const Game& game)
{
    try {
        return game.blocks.parse(block.is(JsonValue::Kind::String) ? block.name() : block.text("air"));
    } catch (const Error& error) {
        block.fault(error);
        return BlockState::Air;
    }
}

Fill readFill(ObjectReader& object, const Game& game)
{
    const BlockState block = readBlock(object.required("block"), game);
    const BlockPos from = readCell(object.required("from"), game);
    const ValueReader end = object.optional("to");
    return Fill::between(block, from, end.exists() ? readCell(end, game) : from);
}

void readPlacement(ObjectReader& object, const Game& game, Level& level)
{
    Level::Placement placement;
    const auto prefab = object.required("prefab").choice(game.prefabs.names(), "prefab");
    if (prefab)
        placement.components = game.prefabs[*prefab].components;
    placement.prefab = prefab.value_or(0);
    placement.name = object.optional("name").text();
    placement.position = readPosition(object.required("at"), game);
    readComponentValues(object.optional("components"), game, placement.components);
    level.entities.push_back(std::move(placement));
}

std::vector<VoxelPatch> readPatches(const ValueReader& list, const Game& game)
{
    std::vector<VoxelPatch> patches;
    for (const ValueReader& entry : list.elements(maxLevelValues)) {
        entry.object([&](ObjectReader& object) {
            VoxelPatch patch{readCell(object.required("at"), game), {}, object.required("runs").text()};
            for (const ValueReader& block : object.required("palette").elements(cellsPerSection))
                patch.palette.push_back(readBlock(block, game));
            try {
                patch.check();
                patches.push_back(std::move(patch));
            } catch (const Error& error) {
                object.fault(error);
            }
        });
    }
    std::ranges::stable_sort(patches, {}, orderOfPatch);
    return patches;
}

} // namespace

void readComponentValues(const ValueReader& section, const Game& game, ComponentValues& components)
{
    for (const ValueReader& value : section.members(mostEntries)) {
        if (const auto index = value.keyChoice(game.components.names(), "component")) {
            const ValueType& type = game.components[*index];
            Value& fields = components.try_emplace(*index, type.initial).first->second;
            fields = readValue(value, type, fields, game);
        }
    }
    checkClips(section, game, components);
}

void readLevel(ObjectReader& root, const Game& game, Level& level)
{
    level.label = root.optional("label").text(labelFromName(level.name));
    level.seed = root.optional("seed").seed();
    const ValueReader generated = root.optional("generated");
    level.generated = generated.flag(false);
    if (level.generated && game.world.biomes.empty())
        generated.fault("a generated level needs a biomes.json");
    if (const ValueReader start = level.generated ? root.optional("start") : root.required("start");
        start.exists())
        level.start = readPosition(start, game);
    level.yaw = root.optional("yaw").number(-360, 360, 0);
    if (const ValueReader hour = root.optional("hour"); hour.exists())
        level.hour = hour.number(0, 24, 0);
    for (const ValueReader& fill : root.optional("blocks").elements(mostFills))
        fill.object([&](ObjectReader& object) { level.fills.push_back(readFill(object, game)); });
    for (const ValueReader& entity : root.optional("entities").elements(mostPlacements))
        entity.object([&](ObjectReader& object) { readPlacement(object, game, level); });
}

Named<Asset> listPrefabs(const GameFolder& files, Faults& faults, Game& game)
{
    Named<Asset> listed = files.list("prefabs", {".json"}, faults);
    for (const Asset& file : listed)
        game.prefabs.add({file.name});
    return listed;
}

void readPrefabs(const Named<Asset>& listed, const GameFolder& files, Faults& faults, Game& game)
{
    for (const Asset& file : listed) {
        Prefab& prefab = game.prefabs[game.prefabs.require(file.name, "prefab")];
        files.readJson(file, faults, [&](ObjectReader& root) {
            readComponentValues(root.optional("components"), game, prefab.components);
            for (const ValueReader& binding : root.optional("bind").members(mostEntries))
                readBinding(binding, game, prefab);
        });
    }
}

void readStructures(const GameFolder& files, Faults& faults, Game& game)
{
    for (const Asset& file : files.list("structures", {".json"}, faults)) {
        Structure& structure = game.structures.add({file.name});
        files.readJson(
            file, faults,
            [&](ObjectReader& root) { structure.patches = readPatches(root.optional("voxels"), game); },
            true);
        structure.measure();
    }
}

void readLevels(const GameFolder& files, Faults& faults, Game& game)
{
    for (const Asset& file : files.list("levels", {".json", ".tmx", ".tmj"}, faults)) {
        if (!sameName(pathText(file.path.extension()), ".json")) {
            readMapLevel(file, files, faults, game);
            continue;
        }
        Level& level = game.levels.add({file.name});
        files.readJson(
            file, faults,
            [&](ObjectReader& root) {
                readLevel(root, game, level);
                level.patches = readPatches(root.optional("voxels"), game);
            },
            true);
    }
}

} // namespace lapidary
