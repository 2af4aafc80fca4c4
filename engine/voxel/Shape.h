#pragma once

#include "core/Coordinates.h"

#include <array>
#include <cstdint>
#include <span>

namespace lapidary {

/// Shapes are measured in sixteenths of a block.
inline constexpr int unitsPerBlock = 16;

/// A part of a block's shape, inside its cell.
struct ShapeBox {
    std::array<int, 3> from{0, 0, 0};
    std::array<int, 3> to{unitsPerBlock, unitsPerBlock, unitsPerBlock};
    /// How far the box has been moved from the place whose texture it shows.
    std::array<int, 3> shift{0, 0, 0};

    /// Where the box ends on one side.
    [[nodiscard]] int extent(Face face) const { return (isPositive(face) ? to : from)[axisOf(face)]; }
    [[nodiscard]] bool touches(Face face) const
    {
        return extent(face) == (isPositive(face) ? unitsPerBlock : 0);
    }

    /// A quarter turn clockwise about the cell's upright axis, as seen from above.
    [[nodiscard]] ShapeBox turned() const;
    [[nodiscard]] ShapeBox upsideDown() const;

    bool operator==(const ShapeBox&) const = default;
};

/// The set of the cell's faces that the boxes cover completely.
[[nodiscard]] std::uint8_t coveredFaces(std::span<const ShapeBox> boxes);

} // namespace lapidary
