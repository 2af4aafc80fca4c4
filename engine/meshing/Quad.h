#pragma once

#include "voxel/Shape.h"

#include "voxel/LightTint.h"
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace lapidary {

/// The light at a corner of a quad: sky light (6 bits) and block light (6 bits) in quarters of a level, then
/// the number of opaque cubes that crowd the corner (2 bits).
using CornerLight = std::uint16_t;
inline constexpr int blockLightShift = 6;
inline constexpr int occlusionShift = 12;

constexpr CornerLight cornerLight(int sky, int block, int occlusion)
{
    return static_cast<CornerLight>(sky | block << blockLightShift | occlusion << occlusionShift);
}
constexpr int skyOf(CornerLight light)
{
    return light & 63;
}
constexpr int blockOf(CornerLight light)
{
    return (light >> blockLightShift) & 63;
}
constexpr int occlusionOf(CornerLight light)
{
    return light >> occlusionShift;
}

/// At low u and v, high u, high v, and high u and v.
using QuadLight = std::array<CornerLight, 4>;

/// What else a corner has: its LightTint (12 bits), and an amount whose meaning its Quad::Material gives (4
/// bits).
using CornerDetail = std::uint16_t;
using QuadDetail = std::array<CornerDetail, 4>;
inline constexpr int amountShift = 12;
inline constexpr int maxAmount = 15;
/// Water that is deeper looks the same.
inline constexpr int deepestWater = 7;

/// A rectangle to draw, in sixteenths of a block from the lowest corner of its section.
struct Quad {
    enum class Lie : std::uint8_t {
        /// In the plane of its face.
        Plain,
        /// The same, with the texture on its side.
        Turned,
        /// Upright, from the low x and z of its bounds to the high; `face` is North or South.
        Diagonal,
        /// Upright, along the other diagonal.
        Antidiagonal
    };

    enum class Material : std::uint8_t {
        Plain,
        /// The wind moves it. The amount of a plant's corner is how far.
        Waving,
        /// The amount is the depth in half blocks, or 0 at the shore.
        Water,
        Glowing
    };

    std::array<std::uint16_t, 3> from{};
    std::array<std::uint16_t, 3> to{};
    QuadLight light{};
    std::uint16_t texture = 0;
    Face face = Face::Up;
    Lie lie = Lie::Plain;
    /// Where in the texture the low corner lies, in sixteenths.
    std::uint8_t u = 0;
    std::uint8_t v = 0;
    Material material = Material::Plain;
    QuadDetail detail{};

    /// The same quad in another cell of the section.
    [[nodiscard]] constexpr Quad movedTo(int cell) const
    {
        Quad moved = *this;
        const std::array offset{cell & 15, cell >> 8, (cell >> 4) & 15};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            moved.from[axis] = static_cast<std::uint16_t>(from[axis] + offset[axis] * unitsPerBlock);
            moved.to[axis] = static_cast<std::uint16_t>(to[axis] + offset[axis] * unitsPerBlock);
        }
        return moved;
    }

    auto operator<=>(const Quad&) const = default;
};

/// What there is to draw of a section, in groups that a view can leave out.
struct SectionMesh {
    /// Groups 0 to 5 are the opaque and cut-out quads, by Face.
    static constexpr std::size_t plants = 6;
    static constexpr std::size_t translucent = 7;
    static constexpr std::size_t groupCount = 8;

    std::vector<Quad> quads;
    /// Where each group ends in `quads`.
    std::array<std::uint32_t, groupCount> ends{};
    /// Whether the order of the translucent quads can be seen. If not, they are merged and all of one liquid;
    /// if so, each lies within one cell.
    bool needsSorting = false;

    [[nodiscard]] std::span<const Quad> group(std::size_t index) const
    {
        const std::uint32_t first = index == 0 ? 0 : ends[index - 1];
        return std::span(quads).subspan(first, ends[index] - first);
    }
};

} // namespace lapidary
