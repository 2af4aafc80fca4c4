#include "content/EntityFiles.h"

#include "content/BlocksFile.h"
#include "content/CoreComponents.h"
#include "content/FileKind.h"
#include "content/Looks.h"
#include "content/MapLevel.h"
#include "content/PrefabChildren.h"
#include "content/Reflect.h"
#include "content/Sky.h"
#include "content/TypesSection.h"
#include "core/Files.h"

namespace lapidary {
namespace {

constexpr std::size_t maxPrefabEntries = 256;
constexpr double farthestChild = 256;

bool isFalse(const ValueReader& value)
{
    return value.is(JsonValue::Kind::Boolean) && !value.flag(true);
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
        prefab.bindings.push_back({component, type.indexOf(target.substr(dot + 1)), expression});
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
    const BlockState block = readBlock(object["block"], game);
    const BlockPos from = readCell(object["from"], game);
    const ValueReader end = object["to"];
    return Fill::between(block, from, end.exists() ? readCell(end, game) : from);
}

void readPlacement(ObjectReader& object, const Game& game, Level& level)
{
    Level::Placement placement;
    const auto prefab = object["prefab"].choice(game.prefabs.names(), "prefab");
    if (prefab)
        placement.components = game.prefabs[*prefab].components;
    placement.prefab = prefab.value_or(0);
    placement.name = object["name"].text();
    placement.line = object["prefab"].line();
    placement.position = readPosition(object["at"], game);
    readComponentValues(object["components"], game, placement.components);
    level.entities.push_back(std::move(placement));
}

std::vector<VoxelPatch> readPatches(const ValueReader& list, const Game& game)
{
    std::vector<VoxelPatch> patches;
    for (const ValueReader& entry : list.elements()) {
        entry.object([&](ObjectReader& object) {
            VoxelPatch patch{readCell(object["at"], game), {}, object["runs"].text()};
            for (const ValueReader& block : object["palette"].elements())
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

void readChild(ObjectReader& object, const Game& game, Prefab& parent)
{
    const auto prefab = object["prefab"].choice(game.prefabs.names(), "prefab");
    Prefab::Child child{prefab.value_or(0),
                        object["name"].text(),
                        {},
                        prefab ? game.prefabs[*prefab].components : ComponentValues(),
                        object["prefab"].line()};
    ValueType type = typeOf(Vec3(), -farthestChild, farthestChild);
    type.name = "at";
    child.offset = vectorOf(readValue(object["at"], type, type.initial, game));
    readComponentValues(object["components"], game, child.components);
    if (prefab)
        parent.children.push_back(std::move(child));
}

void readPrefabs(GameReading& reading)
{
    Game& game = reading.game;
    std::vector<Asset> parents;
    for (const Asset& file : reading.prefabs) {
        Prefab& prefab = game.prefabs[game.prefabs.require(file.name, "prefab")];
        reading.files.readJson(file, prefabFile(), reading.faults, [&](ObjectReader& root) {
            const ValueReader components = root["components"];
            readComponentValues(components, game, prefab.components);
            prefab.refusesWalker = isFalse(components.nearest(std::array<std::string, 1>{playerComponent}));
            for (const ValueReader& binding : root["bind"].members())
                readBinding(binding, game, prefab);
            if (root["children"].exists())
                parents.push_back(file);
        });
    }
    // Children start from their prefabs' components, so they are read once all of those are known.
    for (const Asset& file : parents) {
        Faults known;
        Prefab& prefab = game.prefabs[game.prefabs.require(file.name, "prefab")];
        reading.files.readJson(file, prefabFile(), known, [&](ObjectReader& root) {
            for (const ValueReader& child : root["children"].reportingTo(reading.faults).elements())
                child.object([&](ObjectReader& object) { readChild(object, game, prefab); });
        });
    }
    limitChildren(game, parents, reading.faults);
}

void readStructures(GameReading& reading)
{
    Game& game = reading.game;
    for (const Asset& file : reading.files.list("structures", {".json"}, reading.faults)) {
        Structure& structure = game.structures.add({file.name});
        reading.files.readJson(
            file, structureFile(), reading.faults,
            [&](ObjectReader& root) { structure.patches = readPatches(root["voxels"], game); }, true);
        structure.measure();
    }
}

Schema voxelsSchema()
{
    using namespace schema;
    const Schema section = object({
        key("at", vector(), "The lowest corner of the cube. Each number is a multiple of 16.").needed(),
        key("palette", list(text("block"), cellsPerSection), "The blocks that occur, with any states.")
            .needed(),
        key("runs", text(),
            "The cells, run-length encoded: places in the palette from 1, or 0 for a cell that is not set. "
            "`40*2` is forty of the second.")
            .needed(),
    });
    return key("voxels", list(section, maxLevelValues),
               "The blocks that were set in the editor, with an entry for each cube of 16.");
}

Schema levelSchema()
{
    using namespace schema;
    const Schema fill = object({
        key("block", text("block"), "The block, with any states, as in `door[open=true]`.").needed(),
        key("from", vector(), "One corner cell.").needed(),
        key("to", vector(), "The opposite corner cell, which is included.").derived("as `from`"),
    });
    const Schema entity = object({
        key("prefab", text("prefab"), "The prefab that it is made from.").needed(),
        key("at", vector(), "The position of the middle of its base.").needed(),
        key("name", text(), "The name by which rules and screens find it."),
        key("components", link("components", componentsSchema), "Overrides of the prefab's components."),
    });
    return object({
        key("label", text(), "The name that players see.").derived("from the file's name"),
        key("generated", flag(), "Whether its terrain comes from biomes.json. If not, it starts empty.")
            .byDefault(false),
        key("seed", seed(), "The seed of its terrain, in place of the world's."),
        key("start", vector(),
            "The player's spawn point, at the feet. It is required unless the level is generated."),
        key("yaw", number(-360, 360),
            "The direction that the player faces at the start, in degrees: 0 is north and 90 is east.")
            .byDefault(0.0),
        key("hour", number(0, 24), "The time of day at the start.").derived("the game's `sky.startHour`"),
        key("awake", choice(splitWords("near all")),
            "Which of its entities move and act: those `near` a player, a camera or an `awake` entity, or "
            "`all`.")
            .byDefault("near"),
        key("keeps", flag(), "Whether the player [finds it as they left it](levels.md).")
            .derived("the game's `keeps`")
            .byDefault(false),
        key("gravityScale", number(0, maxGravityScale),
            "Multiplies the gravity of its bodies and walkers. The moon's is 0.17.")
            .byDefault(1.0),
        skyChangesSchema("What differs from the game's [sky](sky.md) here."),
        key("blocks", list(fill, 4096), "Boxes filled with one block, each laid over those before it."),
        voxelsSchema(),
        key("entities", list(entity, maxPlacements), "The entities that it starts with."),
    });
}

} // namespace

void readComponentValues(const ValueReader& section, const Game& game, ComponentValues& components)
{
    for (const ValueReader& value : section.members(maxPrefabEntries)) {
        if (const auto index = value.keyChoice(game.components.names(), "component")) {
            const ValueType& type = game.components[*index];
            if (type.name == playerComponent && isFalse(value)) {
                components.erase(*index);
                continue;
            }
            Value& fields = components.try_emplace(*index, type.initial).first->second;
            fields = readValue(value, type, fields, game);
        }
    }
    checkLooks(section, game, components);
}

void readLevel(ObjectReader& root, const Game& game, Level& level)
{
    level.label = root["label"].text(labelFromName(level.name));
    level.seed = root["seed"].seed();
    const ValueReader generated = root["generated"];
    level.generated = generated.flag();
    if (level.generated && game.world.biomes.empty())
        generated.fault("a generated level needs a biomes.json");
    if (const ValueReader start = level.generated ? root.optional("start") : root.required("start");
        start.exists())
        level.start = readPosition(start, game);
    level.yaw = root["yaw"].number();
    level.keeps = root["keeps"].flag(game.keeps);
    level.gravityScale = root["gravityScale"].exact();
    level.isAllAwake = root["awake"].choice("value of \"awake\" called") == 1;
    if (const ValueReader hour = root["hour"]; hour.exists())
        level.hour = hour.number();
    level.sky = readSkyChanges(root["sky"], game);
    for (const ValueReader& fill : root["blocks"].elements())
        fill.object([&](ObjectReader& object) { level.fills.push_back(readFill(object, game)); });
    for (const ValueReader& entity : root["entities"].elements())
        entity.object([&](ObjectReader& object) { readPlacement(object, game, level); });
}

Named<Asset> listPrefabs(const GameFolder& files, Faults& faults, Game& game)
{
    Named<Asset> listed = files.list("prefabs", {".json"}, faults);
    for (const Asset& file : listed)
        game.prefabs.add({file.name});
    return listed;
}

void readVoxelLevel(const LevelEntry& entry, const GameFolder& files, Faults& faults, const Game& game,
                    Level& level)
{
    files.readJson(
        {entry.name, entry.path}, levelFile(), faults,
        [&](ObjectReader& root) {
            readLevel(root, game, level);
            level.patches = readPatches(root["voxels"], game);
        },
        true);
}

const Schema& componentsSchema()
{
    static const Schema all = [] {
        const ValueType engine = ValueType::of(ValueType::Kind::Record, 0, 0, engineComponentTypes());
        Schema components = schema::ofType(engine, engine.initial);
        std::ranges::find(components.members, playerComponent, &Schema::name)
            ->others.push_back(schema::flag());
        components.entries.push_back(
            schema::key("", schema::map({}, 0), "One of the game's own components."));
        return components;
    }();
    return all;
}

const FileKind& prefabFile()
{
    using namespace schema;
    static const Schema child = object({
        key("prefab", text("prefab"), "The prefab that it is made from.").needed(),
        key("at", vector(), "Its position from the parent's. It turns with the parent's yaw."),
        key("name", text(), "The name by which its siblings' joints, and rules, find it."),
        key("components", link("components", componentsSchema), "Overrides of its prefab's components."),
    });
    static const FileKind kind{
        "prefab",
        "prefabs",
        "A template for entities.",
        object({key("components", link("components", componentsSchema), "Its components, by name."),
                key("bind", map(expression(), maxPrefabEntries),
                    "Keeps each field, written as `component.field`, equal to a Lua expression."),
                key("children", list(child, maxPrefabEntities),
                    "More entities that are made with it, such as the planks of a "
                    "[bridge](joints.md#several-entities-in-one-prefab).")}),
        readPrefabs,
        FileKind::Stage::Entities};
    return kind;
}

const FileKind& structureFile()
{
    static const FileKind kind{"structure", "structures",
                               "A piece of voxel building that the editor stamps and biomes scatter.",
                               schema::object({voxelsSchema()}), readStructures};
    return kind;
}

const FileKind& levelFile()
{
    static const FileKind kind{"level", "levels",
                               "A voxel level. Tile maps in the same folder are Tiled files.", levelSchema()};
    return kind;
}

} // namespace lapidary
