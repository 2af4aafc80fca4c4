#include "voxel/BlockTable.h"

#include "core/Text.h"

namespace lapidary {
namespace {

const PropertyInfo& infoOf(Property property)
{
    return propertyInfos()[static_cast<std::size_t>(property)];
}

int valueCount(Property property)
{
    return static_cast<int>(infoOf(property).values.size());
}

/// A full liquid stops a little short of the top of its cell, so that shores have an edge.
int surfaceHeight(int levelsBelowFull)
{
    constexpr int fullHeight = 14;
    const int levels = valueCount(Property::Level);
    return std::max(1, fullHeight * (levels - levelsBelowFull) / levels);
}

/// Each channel gets the level that looks nearest to its share of the colour.
ChannelLevels emissionOf(const BlockType& block)
{
    ChannelLevels levels{};
    const float brightest = std::ranges::max(block.lightColour);
    if (brightest <= 0)
        levels[static_cast<std::size_t>(LightChannel::Block)] = static_cast<std::uint8_t>(block.light);
    for (std::size_t part = 0; brightest > 0 && part < colourChannels.size(); ++part) {
        const float wanted =
            strengthOfLevel(static_cast<float>(block.light)) * block.lightColour[part] / brightest;
        std::uint8_t& level = levels[static_cast<std::size_t>(colourChannels[part])];
        while (strengthOfLevel(static_cast<float>(level) + 0.5F) < wanted)
            ++level;
    }
    return levels;
}

} // namespace

BlockTable::BlockTable()
{
    BlockType air;
    air.name = "air";
    air.label = "Air";
    air.form = Form::None;
    air.look = Look::Translucent;
    air.solid = false;
    air.breakable = false;
    air.replaceable = true;
    add(std::move(air));
}

BlockId BlockTable::add(BlockType type)
{
    std::size_t count = 1;
    for (const Property property : type.properties)
        count *= valueCount(property);
    const std::size_t first = m_states.size();
    if (first + count + m_collision->size() > maxStates)
        throw Error("the blocks have more than " + std::to_string(maxStates) + " states in all");

    const auto block = static_cast<BlockId>(m_types.size());
    m_byName.emplace(foldCase(type.name), block);
    m_types.push_back(std::move(type));
    m_firstStates.push_back(static_cast<BlockState>(first));
    m_states.resize(m_stateCount = first + count);
    for (std::size_t state = first; state < first + count; ++state) {
        m_states[state].block = block;
        derive(static_cast<BlockState>(state));
    }
    return block;
}

BlockState BlockTable::addCollision(BlockType type) const
{
    BlockTable alone;
    const BlockState state = alone.defaultState(alone.add(type));
    return static_cast<BlockState>(m_collision->add({std::move(type), alone[state]}, m_states.size()));
}

std::optional<BlockId> BlockTable::find(std::string_view name) const
{
    if (const std::optional id = name.starts_with('#') ? m_collision->find(name) : std::nullopt)
        return static_cast<BlockId>(*id);
    const auto found = m_byName.find(foldCase(name));
    return found == m_byName.end() ? std::nullopt : std::optional(found->second);
}

int BlockTable::strideOf(BlockState state, Property property) const
{
    int stride = 1;
    for (const Property other : type(state).properties) {
        if (other == property)
            return stride;
        stride *= valueCount(other);
    }
    return 0;
}

int BlockTable::value(BlockState state, Property property) const
{
    const int stride = strideOf(state, property);
    const int offset = static_cast<int>(state) - static_cast<int>(defaultState((*this)[state].block));
    return stride == 0 ? 0 : offset / stride % valueCount(property);
}

BlockState BlockTable::with(BlockState state, Property property, int value) const
{
    const int change = value - this->value(state, property);
    return static_cast<BlockState>(static_cast<int>(state) + change * strideOf(state, property));
}

BlockState BlockTable::withSides(BlockState state, const std::array<int, 4>& moved) const
{
    BlockState result = with(state, Property::Facing, moved[value(state, Property::Facing)]);
    for (std::size_t side = 0; side < joinProperties.size(); ++side)
        result = with(result, joinProperties[moved[side]], value(state, joinProperties[side]));
    return result;
}

BlockState BlockTable::turned(BlockState state) const
{
    const int axis = value(state, Property::Axis);
    return with(withSides(state, {1, 2, 3, 0}), Property::Axis, axis == 0 ? 0 : 3 - axis);
}

std::string BlockTable::describe(BlockState state) const
{
    const BlockType& block = type(state);
    std::string text = block.name;
    char separator = '[';
    for (const Property property : block.properties) {
        text += std::exchange(separator, ',');
        text += infoOf(property).name + '=' + infoOf(property).values[value(state, property)];
    }
    return block.properties.empty() ? text : text + ']';
}

BlockState BlockTable::parse(std::string_view text) const
{
    const std::string lower = lowerCase(text);
    if (const auto whole = find(lower))
        return defaultState(*whole);
    const std::string name = lower.substr(0, lower.find('['));
    const auto block = find(name);
    std::vector<std::string> names;
    if (!block) {
        std::ranges::transform(m_types, std::back_inserter(names), &BlockType::name);
        throw Error(noSuch("block", name, names));
    }

    const auto indexIn = [](std::span<const std::string> known, const std::string& word,
                            const std::string& what) {
        const auto found = std::ranges::find(known, word);
        if (found == known.end())
            throw Error(noSuch(what, word, known));
        return static_cast<int>(found - known.begin());
    };
    const std::vector<Property>& properties = type(*block).properties;
    for (const Property property : properties)
        names.push_back(infoOf(property).name);
    BlockState state = defaultState(*block);
    const std::vector words = splitWords(lower.substr(name.size()), "[]=, ");
    for (std::size_t i = 0; i < words.size(); i += 2) {
        const Property property = properties[indexIn(names, words[i], "state of " + name + " called")];
        const std::string given = i + 1 < words.size() ? words[i + 1] : "";
        state = with(state, property,
                     indexIn(infoOf(property).values, given, "value of " + words[i] + " called"));
    }
    return state;
}

std::vector<ShapeBox> BlockTable::boxesOf(BlockState state) const
{
    const BlockType& block = type(state);
    if (block.form == Form::Cube)
        return {ShapeBox{}};
    if (block.form == Form::Liquid) {
        ShapeBox box;
        box.to[1] = surfaceHeight(value(state, Property::Level));
        return {box};
    }

    std::vector<ShapeBox> boxes;
    for (const ShapePart& part : block.parts) {
        const auto holds = [&](const auto& condition) {
            return value(state, condition.first) == condition.second;
        };
        if (!std::ranges::all_of(part.when, holds))
            continue;
        ShapeBox box = value(state, Property::Half) == 1 ? part.box.upsideDown() : part.box;
        for (int turns = value(state, Property::Facing); turns > 0; --turns)
            box = box.turned();
        boxes.push_back(box);
    }
    return boxes;
}

void BlockTable::paint(BlockState state, StateInfo& info) const
{
    const BlockTextures& textures = type(state).textures;
    const bool upper = value(state, Property::Part) == 1;
    info.textures.fill(upper ? textures.upper : textures.side);
    if (!upper)
        info.textures[indexOf(sideFaces[value(state, Property::Facing)])] = textures.front;

    const int axis = axisValues[value(state, Property::Axis)];
    info.textures[indexOf(faceOn(axis, true))] = textures.top;
    info.textures[indexOf(faceOn(axis, false))] = textures.bottom;
    for (const Face face : allFaces) {
        if (uAxisOf(face) == axis)
            info.turnedFaces |= bitOf(face);
    }
}

void BlockTable::derive(BlockState state)
{
    const BlockType& block = type(state);
    StateInfo& info = m_states[static_cast<std::size_t>(state)];
    info.form = block.form;
    info.look = block.look;
    info.opaque = block.form == Form::Cube && block.look == Look::Opaque;
    info.light = static_cast<std::uint8_t>(block.light);
    info.emits = emissionOf(block);
    m_hasColouredLight =
        m_hasColouredLight || info.emits[static_cast<std::size_t>(LightChannel::Block)] != info.light;
    info.shades = block.shades;
    info.solid = block.solid;
    info.oneWay = block.solid && block.surface.oneWay;
    info.climbable = block.surface.climbable;
    m_hasSurfaces = m_hasSurfaces || block.surface != Surface();
    info.boxes = boxesOf(state);

    const bool hasSurfaces = block.form == Form::Cube || block.form == Form::Boxes;
    const std::uint8_t covered = hasSurfaces ? coveredFaces(info.boxes) : 0;
    info.sealedFaces = block.look == Look::Opaque ? covered : 0;
    info.sturdyFaces = block.solid ? covered : 0;
    paint(state, info);
}

} // namespace lapidary
