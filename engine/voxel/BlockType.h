#pragma once

#include "core/Surface.h"
#include "voxel/Shape.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lapidary {

/// A kind of block, as an index into a BlockTable.
enum class BlockId : std::uint16_t { Air };
/// A kind of block together with a value for each of its properties.
enum class BlockState : std::uint16_t { Air };

/// What a block's state can record. A property's value is an index into its `PropertyInfo::values`.
enum class Property : std::uint8_t {
    Facing,
    Axis,
    Half,
    Part,
    Wall,
    Open,
    Level,
    North,
    East,
    South,
    West,
    Hinge
};

struct PropertyInfo {
    std::string name;
    /// The first is the default. `facing` follows `sideFaces`; `level` counts down from full.
    std::vector<std::string> values;
};

/// By Property.
[[nodiscard]] std::span<const PropertyInfo> propertyInfos();

/// The properties that say whether a block joins its neighbour, in the order of `sideFaces`.
inline constexpr std::array joinProperties{Property::North, Property::East, Property::South, Property::West};

/// The axis that each value of Property::Axis stands for, and equally the value for each axis.
inline constexpr std::array axisValues{1, 0, 2};

/// How a block is drawn. Cube, Boxes and Plant aim and collide by their boxes.
enum class Form : std::uint8_t { None, Cube, Boxes, Plant, Liquid };

/// What its textures let through.
enum class Look : std::uint8_t { Opaque, Cutout, Translucent };

/// A box of a shape, as it stands in a block that faces north, and the property values that it needs.
struct ShapePart {
    ShapeBox box;
    std::vector<std::pair<Property, int>> when;
};

/// Indices into a game's textures.
struct BlockTextures {
    std::uint16_t top = 0;
    std::uint16_t bottom = 0;
    std::uint16_t side = 0;
    /// The side that the block faces.
    std::uint16_t front = 0;
    /// The sides of the upper part of a block that is two high.
    std::uint16_t upper = 0;
};

/// A kind of block, as a game defines it.
struct BlockType {
    std::string name;
    std::string label;
    Form form = Form::Cube;
    Look look = Look::Opaque;
    std::vector<Property> properties;
    /// For Form::Boxes and Form::Plant.
    std::vector<ShapePart> parts;
    BlockTextures textures;
    /// The block light that it gives, 0 to 15.
    int light = 0;
    /// Its red, green and blue. With zeros it is warm white.
    std::array<float, 3> lightColour{};
    /// Whether the wind moves it.
    bool waves = false;
    /// Whether full sky light loses a level on its way down through it.
    bool shades = false;
    bool solid = true;
    bool breakable = true;
    /// Whether a placed block may take its cell.
    bool replaceable = false;
    /// Whether it breaks when the block that it stands or hangs on goes.
    bool needsSupport = false;
    /// With slots, the block owns an entity that has an inventory of this size.
    int slots = 0;
    Surface surface = {};
    /// Null unless it is a slope of a side-view map.
    std::shared_ptr<const Slope> slope = {};

    [[nodiscard]] bool has(Property property) const
    {
        return std::ranges::find(properties, property) != properties.end();
    }
};

} // namespace lapidary
