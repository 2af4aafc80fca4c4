#include "content/BlocksFile.h"

#include "content/PlayFiles.h"
#include "core/Error.h"
#include "core/Text.h"
#include "voxel/LightLevels.h"

namespace lapidary {
namespace {

constexpr std::size_t mostBlocks = 4096;
constexpr std::size_t mostShapes = 256;
constexpr std::size_t mostBoxes = 32;

constexpr std::size_t mostItems = 4096;

struct Shape {
    Form form = Form::Boxes;
    std::vector<Property> properties;
    std::vector<ShapePart> parts;
};

std::vector<std::string> namesOf(std::span<const Property> properties)
{
    std::vector<std::string> names;
    for (const Property property : properties)
        names.push_back(propertyInfos()[static_cast<std::size_t>(property)].name);
    return names;
}

void readProperties(const ValueReader& list, std::vector<Property>& properties)
{
    std::vector<std::string> names;
    for (const PropertyInfo& info : propertyInfos())
        names.push_back(info.name);
    for (const ValueReader& element : list.elements(names.size())) {
        const auto index = element.choice(names, "state");
        if (index && std::ranges::find(properties, static_cast<Property>(*index)) == properties.end())
            properties.push_back(static_cast<Property>(*index));
    }
}

std::array<int, 3> readTriple(const ValueReader& list, int low, const std::array<int, 3>& fallback)
{
    const std::vector elements = list.elements(maxJsonValues);
    if (list.is(JsonValue::Kind::Array) && elements.size() != 3)
        list.fault(inQuotes(list.key()) + " must have three numbers: x, y and z");
    std::array<int, 3> triple = fallback;
    for (std::size_t axis = 0; elements.size() == 3 && axis < 3; ++axis)
        triple[axis] = elements[axis].integer(low, unitsPerBlock, fallback[axis]);
    return triple;
}

ShapePart readPart(const ValueReader& value, std::span<const Property> properties)
{
    ShapePart part;
    ShapeBox& box = part.box;
    value.object([&](ObjectReader& object) {
        box.from = readTriple(object.required("from"), 0, box.from);
        box.to = readTriple(object.required("to"), 0, box.to);
        box.shift = readTriple(object.optional("shift"), -unitsPerBlock, box.shift);
        for (const ValueReader& condition : object.optional("when").members(propertyInfos().size())) {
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

class BlocksReader {
public:
    BlocksReader(TextureShelf& textures, Game& game) : m_textures(textures), m_game(game) {}

    BlockNames read(ObjectReader& root)
    {
        for (const ValueReader& shape : root.optional("shapes").members(mostShapes))
            readShape(shape);

        std::vector<ValueReader> blocks = root.required("blocks").members(mostBlocks);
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
        for (const ValueReader& value : root.required("items").members(mostItems)) {
            ItemType item{value.key(), {}};
            m_game.itemTraits.resize(m_game.items.size() + 1);
            if (item.name.empty() || m_game.items.find(item.name))
                value.fault("an item cannot be called " + inQuotes(item.name) +
                            "; each block is an item already");
            value.object([&](ObjectReader& object) {
                item.label = object.optional("label").text(labelFromName(item.name));
                item.texture = m_textures.read(object.required("texture"), 0);
                item.stackSize = object.optional("stackSize").integer(1, maxStackSize, maxStackSize);
                FieldsReader<ItemTraits>(object).read(m_game.itemTraits.back(), m_game);
            });
            m_game.items.add(std::move(item));
        }
    }

    /// They may name any item, so they come last.
    void readTraits()
    {
        for (std::size_t index = 0; index < m_game.blocks.blockCount(); ++index)
            m_game.blockTraits.push_back(
                {.drop = static_cast<ItemId>(index),
                 .flows = m_game.blocks.type(static_cast<BlockId>(index)).form == Form::Liquid});
        for (const auto& [index, reader] : m_traits) {
            BlockTraits& traits = m_game.blockTraits[index];
            reader.read(traits, m_game);
            traits.flows =
                traits.flows && m_game.blocks.type(static_cast<BlockId>(index)).form == Form::Liquid;
        }
    }

private:
    void readShape(const ValueReader& value)
    {
        if (std::ranges::find(m_shapeNames, value.key()) != m_shapeNames.end())
            value.fault("the shape " + inQuotes(value.key()) + " is built in");
        Shape shape;
        value.object([&](ObjectReader& object) {
            readProperties(object.optional("states"), shape.properties);
            for (const ValueReader& box : object.required("boxes").elements(mostBoxes))
                shape.parts.push_back(readPart(box, shape.properties));
        });
        m_shapeNames.push_back(value.key());
        m_shapes.push_back(std::move(shape));
    }

    BlockTextures readTextures(const ValueReader& value)
    {
        if (!value.is(JsonValue::Kind::Object)) {
            const std::uint16_t all = m_textures.read(value, 0);
            return {all, all, all, all, all};
        }
        BlockTextures textures;
        value.object([&](ObjectReader& object) {
            textures.side = m_textures.read(object.required("side"), 0);
            textures.top = m_textures.read(object.optional("top"), textures.side);
            textures.bottom = m_textures.read(object.optional("bottom"), textures.top);
            textures.front = m_textures.read(object.optional("front"), textures.side);
            textures.upper = m_textures.read(object.optional("upper"), textures.side);
        });
        return textures;
    }

    void readBlock(ObjectReader& object, BlockType& type)
    {
        static const std::vector<std::string> looks{"opaque", "cutout", "translucent"};
        const Shape& shape = m_shapes[object.optional("shape").choice(m_shapeNames, "shape").value_or(0)];
        const bool plant = shape.form == Form::Plant;
        const bool liquid = shape.form == Form::Liquid;
        type.form = shape.form;
        type.parts = shape.parts;
        type.properties = shape.properties;
        readProperties(object.optional("states"), type.properties);

        type.look = liquid ? Look::Translucent : Look::Opaque;
        if (const auto look = object.optional("look").choice(looks, "look"))
            type.look = static_cast<Look>(*look);
        type.label = object.optional("label").text(labelFromName(type.name));
        type.textures = readTextures(object.required("texture"));
        type.light = object.optional("light").integer(0, maxLight, 0);
        type.shades = object.optional("shades").flag(liquid);
        type.solid = object.optional("solid").flag(!plant && !liquid);
        type.breakable = object.optional("breakable").flag(true);
        type.replaceable = object.optional("replaceable").flag(plant || liquid);
        type.needsSupport = object.optional("needsSupport").flag(plant);
        m_traits.emplace_back(m_game.blocks.blockCount(), object);
        type.slots = object.optional("slots").integer(0, maxInventorySlots, 0);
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
                    R"( has a texture with clear pixels, so it needs "look": "cutout" or "translucent")");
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

    TextureShelf& m_textures;
    Game& m_game;
    BlockNames m_names{{"air"}};
    std::vector<std::pair<std::size_t, FieldsReader<BlockTraits>>> m_traits;
    std::vector<std::string> m_shapeNames{"cube", "plant", "liquid"};
    std::vector<Shape> m_shapes{{Form::Cube, {}, {}},
                                {Form::Plant, {}, {{{{3, 0, 3}, {13, 13, 13}}, {}}}},
                                {Form::Liquid, {Property::Level}, {}}};
};

} // namespace

BlockNames readBlocksFile(const GameFolder& folder, Faults& faults, TextureShelf& textures, Game& game)
{
    BlockNames names;
    BlocksReader reader(textures, game);
    folder.readJson("blocks.json", faults, [&](ObjectReader& blocks) {
        names = reader.read(blocks);
        if (names.names.size() != game.blocks.blockCount())
            return;
        for (std::size_t index = 0; index < game.blocks.blockCount(); ++index) {
            const auto block = static_cast<BlockId>(index);
            game.items.add({game.blocks.type(block).name, game.blocks.type(block).label, block});
        }
        if (folder.has("items.json"))
            folder.readJson("items.json", faults, [&](ObjectReader& items) { reader.readItems(items); });
        reader.readTraits();
    });
    if (names.names.size() != game.blocks.blockCount())
        faults.raise(); // some blocks are missing from the table, so the names cannot be used
    return names;
}

std::string labelFromName(std::string_view name)
{
    const auto isSmall = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::string label;
    for (const char letter : name.substr(name.rfind('/') + 1)) {
        if (!label.empty() && isSmall(label.back()) && letter >= 'A' && letter <= 'Z')
            label += " " + lowerCase({&letter, 1});
        else
            label += letter == '_' ? ' ' : letter;
    }
    if (!label.empty() && isSmall(label.front()))
        label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

} // namespace lapidary
