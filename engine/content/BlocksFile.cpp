#include "content/BlocksFile.h"

#include "content/FieldsReader.h"
#include "content/FileKind.h"
#include "content/Looks.h"
#include "core/Error.h"
#include "core/Text.h"
#include "voxel/LightLevels.h"
#include "voxel/StandardShapes.h"

namespace lapidary {
namespace {

/// A number, for which `true` gives the usual one.
double amountOf(const ValueReader& value, double usual, double most)
{
    return value.is(JsonValue::Kind::Boolean) ? value.flag(false) ? usual : 0 : value.exact(0, most, 0);
}

bool isClimbable(const JsonValue& block)
{
    const JsonValue* given = memberOf(block, "climbable");
    return given && given->kind == JsonValue::Kind::Boolean && given->boolean;
}

std::vector<std::string> namesOf(std::span<const Property> properties)
{
    std::vector<std::string> names;
    for (const Property property : properties)
        names.push_back(propertyInfos()[static_cast<std::size_t>(property)].name);
    return names;
}

std::vector<std::string> stateNames()
{
    std::vector<std::string> names;
    std::ranges::transform(propertyInfos(), std::back_inserter(names), &PropertyInfo::name);
    return names;
}

void readProperties(const ValueReader& list, std::vector<Property>& properties)
{
    for (const ValueReader& element : list.elements()) {
        const auto index = element.choice(stateNames(), "state");
        if (index && std::ranges::find(properties, static_cast<Property>(*index)) == properties.end())
            properties.push_back(static_cast<Property>(*index));
    }
}

std::array<int, 3> readTriple(const ValueReader& list, const std::array<int, 3>& fallback)
{
    const std::vector elements = list.elements(maxJsonValues);
    if (list.is(JsonValue::Kind::Array) && elements.size() != 3)
        list.fault(inQuotes(list.key()) + " must have three numbers: x, y and z");
    std::array<int, 3> triple = fallback;
    for (std::size_t axis = 0; elements.size() == 3 && axis < 3; ++axis)
        triple[axis] = elements[axis].integer();
    return triple;
}

ShapePart readPart(const ValueReader& value, std::span<const Property> properties)
{
    ShapePart part;
    ShapeBox& box = part.box;
    value.object([&](ObjectReader& object) {
        box.from = readTriple(object["from"], box.from);
        box.to = readTriple(object["to"], box.to);
        box.shift = readTriple(object["shift"], box.shift);
        for (const ValueReader& condition : object["when"].members()) {
            const auto index = condition.keyChoice(namesOf(properties), "state of this shape called");
            if (!index)
                continue;
            const PropertyInfo& info = propertyInfos()[static_cast<std::size_t>(properties[*index])];
            if (const auto choice = condition.choice(info.values, "value of " + info.name + " called"))
                part.when.emplace_back(properties[*index], static_cast<int>(*choice));
        }
    });
    for (std::size_t axis = 0; axis < 3; ++axis) {
        box.from[axis] += box.shift[axis];
        box.to[axis] += box.shift[axis];
        if (box.from[axis] >= box.to[axis] || box.from[axis] < 0 || box.to[axis] > unitsPerBlock) {
            value.fault(
                R"(a box must have "from" below "to" on every axis, and stay within 0 to 16 when shifted)");
            return {};
        }
    }
    return part;
}

const ValueType& lightColourType()
{
    static const ValueType type = [] {
        ValueType colour = typeOf(Vec3(1), 0, 1);
        colour.name = "lightColor";
        colour.isColour = true;
        return colour;
    }();
    return type;
}

class BlocksReader {
public:
    BlocksReader(TextureLoader& textures, Game& game) : m_textures(textures), m_game(game) {}

    BlockNames read(ObjectReader& root)
    {
        for (const ValueReader& shape : root["shapes"].members())
            readShape(shape);
        std::ranges::transform(m_shapes, std::back_inserter(m_shapeNames), &BlockShape::name);
        m_textures.readSettings(root["textures"]);

        std::vector<ValueReader> blocks = root["blocks"].members();
        std::erase_if(blocks, [](const ValueReader& block) {
            const std::string name = block.key();
            const bool reserved = name.empty() || name == "air";
            if (reserved)
                block.fault("a block cannot be called " + inQuotes(name));
            return reserved;
        });
        for (const ValueReader& block : blocks)
            m_names.names.push_back(block.key());
        for (const ValueReader& block : blocks)
            addBlock(block);
        return m_names;
    }

    void readItems(ObjectReader& root)
    {
        for (const ValueReader& value : root["items"].members()) {
            ItemType item{value.key(), {}};
            m_game.itemTraits.resize(m_game.items.size() + 1);
            if (item.name.empty() || m_game.items.find(item.name))
                value.fault("an item cannot be called " + inQuotes(item.name) +
                            "; each block is an item already");
            value.object([&](ObjectReader& object) {
                item.label = object["label"].text();
                item.texture = m_textures.read(object["texture"], 0);
                item.stackSize = object["stackSize"].integer();
                FieldsReader<ItemTraits>(object).read(m_game.itemTraits.back(), m_game);
            });
            m_game.items.add(std::move(item));
        }
    }

    /// Reads the blocks' traits. They may name any item, so they come last.
    void readTraits()
    {
        for (std::size_t index = 0; index < m_game.blocks.blockCount(); ++index)
            m_game.blockTraits.push_back({.drop = static_cast<ItemId>(index)});
        for (const auto& [index, reader] : m_traits) {
            BlockTraits& traits = m_game.blockTraits[index];
            reader.read(traits, m_game);
            traits.ticksEvery = traits.ticksEvery > 0 ? std::max(traits.ticksEvery, 1.0 / 60) : 0;
            if (traits.ticksEvery > 0 &&
                (m_game.quickestTicks == 0 || traits.ticksEvery < m_game.quickestTicks))
                m_game.quickestTicks = traits.ticksEvery;
            traits.flows =
                traits.flows && m_game.blocks.type(static_cast<BlockId>(index)).form == Form::Liquid;
        }
    }

private:
    void readShape(const ValueReader& value)
    {
        const auto known = std::ranges::find(m_shapes, value.key(), &BlockShape::name);
        if (known != m_shapes.end() && known->form != Form::Boxes)
            value.fault("the shape " + inQuotes(value.key()) + " is built in");
        BlockShape shape{value.key()};
        value.object([&](ObjectReader& object) {
            readProperties(object["states"], shape.properties);
            for (const ValueReader& box : object["boxes"].elements())
                shape.parts.push_back(readPart(box, shape.properties));
        });
        (known == m_shapes.end() ? m_shapes.emplace_back() : *known) = std::move(shape);
    }

    BlockTextures readTextures(const ValueReader& value)
    {
        if (!value.is(JsonValue::Kind::Object)) {
            const std::uint16_t all = m_textures.read(value, 0);
            return {all, all, all, all, all};
        }
        BlockTextures textures;
        value.object([&](ObjectReader& object) {
            textures.side = m_textures.read(object["side"], 0);
            textures.top = m_textures.read(object["top"], 0);
            textures.bottom = m_textures.read(object["bottom"], 0);
            textures.front = m_textures.read(object["front"], 0);
            textures.upper = m_textures.read(object["upper"], 0);
        });
        return textures;
    }

    void readBlock(ObjectReader& object, BlockType& type)
    {

        const BlockShape& shape = m_shapes[object["shape"].choice(m_shapeNames, "shape").value_or(0)];

        type.form = shape.form;
        type.parts = shape.parts;
        type.properties = shape.properties;
        readProperties(object["states"], type.properties);

        type.look = static_cast<Look>(object["look"].choice("look"));
        type.label = object["label"].text();
        type.textures = readTextures(object["texture"]);
        type.light = object["light"].integer();
        if (const ValueReader colour = object["lightColor"]; colour.exists()) {
            const Vec3 parts =
                vectorOf(readValue(colour, lightColourType(), lightColourType().initial, m_game));
            type.lightColour = {static_cast<float>(parts.x), static_cast<float>(parts.y),
                                static_cast<float>(parts.z)};
        }
        type.waves = object["waves"].flag();
        type.shades = object["shades"].flag();
        type.solid = object["solid"].flag();
        type.surface = {object["oneWay"].flag(), object["climbable"].flag(),
                        amountOf(object["slippery"], Surface::usualSlip, 1),
                        amountOf(object["bouncy"], Surface::usualBounce, Surface::highestBounce)};
        type.breakable = object["breakable"].flag();
        type.replaceable = object["replaceable"].flag();
        type.needsSupport = object["needsSupport"].flag();
        m_traits.emplace_back(m_game.blocks.blockCount(), object);
        type.slots = object["slots"].integer();
    }

    /// Refuses a block that would break the world in some state.
    void checkStates(const ValueReader& value, BlockId block) const
    {
        const BlockTable& blocks = m_game.blocks;
        const auto hasHoles = [this](std::uint16_t texture) { return m_textures.hasHoles(texture); };
        for (auto index = static_cast<std::size_t>(blocks.defaultState(block)); index < blocks.stateCount();
             ++index) {
            const auto state = static_cast<BlockState>(index);
            if (blocks[state].boxes.empty())
                return value.fault(inQuotes(blocks.describe(state)) +
                                   " has no box, so nobody could aim at it");
            if (blocks[state].opaque && std::ranges::any_of(blocks[state].textures, hasHoles))
                return value.fault(
                    inQuotes(value.key()) +
                    R"( has a texture with clear pixels, so it needs "look": "cutout" or "translucent"; )"
                    R"(or lay it over another, as in "texture": ["soil", "fringe"])");
        }
    }

    void addBlock(const ValueReader& value)
    {
        BlockType type;
        type.name = value.key();
        value.object([&](ObjectReader& object) { readBlock(object, type); });
        try {
            checkStates(value, m_game.blocks.add(std::move(type)));
        } catch (const Error& error) {
            value.fault(error);
        }
    }

    TextureLoader& m_textures;
    Game& m_game;
    BlockNames m_names{{"air"}};
    std::vector<std::pair<std::size_t, FieldsReader<BlockTraits>>> m_traits;
    std::vector<std::string> m_shapeNames;
    std::vector<BlockShape> m_shapes = standardShapes();
};

void readBlocksAndItems(GameReading& reading)
{
    Game& game = reading.game;
    BlockNames& names = reading.blockNames;
    BlocksReader reader(reading.textures, game);
    reading.files.readJson(blocksFile(), reading.faults, [&](ObjectReader& blocks) {
        names = reader.read(blocks);
        if (names.names.size() != game.blocks.blockCount())
            return;
        for (std::size_t index = 0; index < game.blocks.blockCount(); ++index) {
            const auto block = static_cast<BlockId>(index);
            game.items.add({game.blocks.type(block).name, game.blocks.type(block).label, block});
        }
        reading.readIfPresent(itemsFile(), [&](ObjectReader& items) { reader.readItems(items); });
        reader.readTraits();
    });
    if (names.names.size() != game.blocks.blockCount())
        reading.faults.raise(); // some blocks are missing from the table, so the names cannot be used
}

/// Whether a block's entry gives it one of some built-in shapes, which are written as " plant liquid ".
bool hasShape(const JsonValue& block, std::string_view shapes)
{
    const JsonValue* shape = memberOf(block, "shape");
    return shape != nullptr && isAmong(normalName(shape->text), shapes);
}

Value isLiquidBlock(const JsonValue& block)
{
    return hasShape(block, " liquid ");
}

Schema statesSchema()
{
    using namespace schema;
    return key("states", list(choice(stateNames()), propertyInfos().size()),
               "The block states that it has, such as which way it faces.");
}

Schema shapeSchema()
{
    using namespace schema;
    const Schema corner = list(integer(0, unitsPerBlock), 3, 3);
    const Schema box = object({
        key("from", corner, "One corner, in sixteenths of a block, with the block facing north.").needed(),
        key("to", corner, "The opposite corner.").needed(),
        key("shift", list(integer(-unitsPerBlock, unitsPerBlock), 3, 3),
            "Moves the box after it has been textured."),
        key("when", map(either({text(), flag(), integer()}), propertyInfos().size()),
            "The block states in which the box exists. Every state needs at least one box."),
    });
    return object(
        {statesSchema(),
         key("boxes", list(box, 32), "The boxes that are drawn, aimed at and collided with.").needed()});
}

Schema blockSchema()
{
    using namespace schema;
    const Schema texture = either({text("texture"), list(text("texture"), TextureLoader::maxLayers, 1)});
    const Schema sides = object({
        key("side", texture, "The four upright faces.").needed(),
        key("top", texture, "The top face.").defaultingTo("side"),
        key("bottom", texture, "The bottom face.").defaultingTo("top"),
        key("front", texture, "The face in the direction of `facing`.").defaultingTo("side"),
        key("upper", texture, "The upper half of a block that is two high.").defaultingTo("side"),
    });
    Schema block = ofFields<BlockTraits>().after({
        key("texture", either({text("texture"), list(text("texture"), TextureLoader::maxLayers, 1), sides}),
            "A PNG in assets/textures; a list of them, each laid over those before; or one of these for each "
            "side. See [Block textures](blocks.md#textures).")
            .needed(),
        label(),
        key("shape", text("shape"),
            "`cube`, `plant` (two crossed quads), `liquid`, a [standard shape](blocks.md#shapes), or one of "
            "`shapes`.")
            .byDefault("cube"),
        statesSchema(),
        key("look", choice(splitWords("opaque cutout translucent")),
            "Its transparency. An opaque block stops light at each face that it covers fully, and an opaque "
            "cube may have no clear pixels.")
            .derived("`opaque`; `translucent` for liquids",
                     [](const JsonValue& own) -> Value {
                         return hasShape(own, " liquid ") ? "translucent" : "opaque";
                     }),
        key("light", integer(0, maxLight), "The light level that it emits.").byDefault(0.0),
        key("lightColor", ofType(lightColourType(), lightColourType().initial),
            "The [colour](lighting.md#coloured-light) of that light.")
            .derived("warm white"),
        key("waves", flag(), "Whether the wind moves it.")
            .derived("true for plants, and for cut-out blocks with `leaves` in their names",
                     [](const JsonValue& own) -> Value {
                         const JsonValue* look = memberOf(own, "look");
                         return hasShape(own, " plant ") ||
                                (look && normalName(look->text) == "cutout" &&
                                 normalName(own.key).find("leaves") != std::string::npos);
                     }),
        key("shades", flag(), "Whether full sky light dims on its way down through it.")
            .derived("true for liquids", isLiquidBlock),
        key("solid", flag(), "Whether walkers collide with it.")
            .derived("false for plants, liquids and what is climbable",
                     [](const JsonValue& own) -> Value {
                         return !hasShape(own, " plant liquid ") && !isClimbable(own);
                     }),
        key("oneWay", flag(), "Whether it stops only what comes down on it.").byDefault(false),
        key("climbable", flag(), "Whether walkers in or against it climb, as on a ladder.").byDefault(false),
        key("slippery", either({flag(), number(0, 1)}),
            "The share of their grip that walkers lose on it. `true` is 0.9.")
            .byDefault(false),
        key("bouncy", either({flag(), number(0, Surface::highestBounce)}),
            "The speed at which it throws walkers up, in blocks a second. `true` is 16.")
            .byDefault(false),
        key("breakable", flag(), "Whether it can be dug.").byDefault(true),
        key("replaceable", flag(), "Whether a block can be placed in its cell, in place of it.")
            .derived("true for plants and liquids",
                     [](const JsonValue& own) -> Value { return hasShape(own, " plant liquid "); }),
        key("needsSupport", flag(), "Whether it breaks when the block that it stands or hangs on is removed.")
            .derived("true for plants",
                     [](const JsonValue& own) -> Value { return hasShape(own, " plant "); }),
        key("slots", integer(0, maxInventorySlots), "The inventory slots that it has, as a chest does.")
            .byDefault(0.0),
    });
    block.at("drop").derived("itself", [](const JsonValue& own) -> Value { return normalName(own.key); });
    block.at("flows").derived("true for liquids", isLiquidBlock);
    return block;
}

} // namespace

const FileKind& blocksFile()
{
    using namespace schema;
    static const FileKind kind{
        "blocks", "", "The blocks that voxel levels are made of. Every game has this file.",
        object({key("shapes", map(shapeSchema(), 256), "Custom block shapes, by name."),
                key("textures", TextureLoader::settingsSchema(), "How textures are animated, by name."),
                key("blocks", map(blockSchema(), 4096), "The blocks, by name.").needed()}),
        readBlocksAndItems};
    return kind;
}

const FileKind& itemsFile()
{
    using namespace schema;
    // Items are read with the blocks, whose loot may name them.
    static const FileKind kind{
        "items", "", "The items that are not blocks. Every block is an item already.",
        object({key("items",
                    map(ofFields<ItemTraits>().after(
                            {key("texture", text("texture"), "A PNG in assets/textures.").needed(), label(),
                             key("stackSize", integer(1, maxStackSize), "How many fit in one inventory slot.")
                                 .byDefault(double{maxStackSize})}),
                        4096),
                    "The items, by name.")
                    .needed()})};
    return kind;
}

} // namespace lapidary
