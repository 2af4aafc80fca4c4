#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>

namespace lapidary {

inline constexpr int sectionSize = 16;
inline constexpr int sectionsPerColumn = 16;
inline constexpr int worldHeight = sectionSize * sectionsPerColumn;
/// How far a position may lie from the origin on any axis. It keeps block coordinates within 32 bits.
inline constexpr int coordinateLimit = 2'000'000'000;

/// The sides of a cell. East is +x, up is +y and south is +z.
enum class Face : std::uint8_t { West, East, Down, Up, North, South };
inline constexpr std::array allFaces{Face::West, Face::East, Face::Down, Face::Up, Face::North, Face::South};
/// The upright sides, clockwise as seen from above.
inline constexpr std::array sideFaces{Face::North, Face::East, Face::South, Face::West};

constexpr std::size_t indexOf(Face face)
{
    return static_cast<std::size_t>(face);
}
constexpr Face opposite(Face face)
{
    return static_cast<Face>(indexOf(face) ^ 1U);
}
/// 0, 1 or 2 for x, y or z.
constexpr int axisOf(Face face)
{
    return static_cast<int>(face) >> 1;
}
constexpr bool isPositive(Face face)
{
    return (indexOf(face) & 1U) != 0;
}
constexpr Face faceOn(int axis, bool positive)
{
    return static_cast<Face>(axis * 2 + (positive ? 1 : 0));
}
/// The face's bit in a set of faces.
constexpr std::uint8_t bitOf(Face face)
{
    return static_cast<std::uint8_t>(1U << indexOf(face));
}
/// -1, 0 or 1: how far stepping through the face moves along an axis.
constexpr int stepAlong(Face face, int axis)
{
    if (axisOf(face) != axis)
        return 0;
    return isPositive(face) ? 1 : -1;
}

/// The two axes that lie in a face. On the upright faces v points up.
constexpr int uAxisOf(Face face)
{
    return axisOf(face) == 0 ? 2 : 0;
}
constexpr int vAxisOf(Face face)
{
    return axisOf(face) == 1 ? 2 : 1;
}

/// Division that rounds towards negative infinity, for a positive divisor.
constexpr int floorDivide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/// A stack of sections, 16 by 16 blocks wide.
struct ColumnPos {
    int x = 0;
    int z = 0;

    [[nodiscard]] constexpr ColumnPos offset(int dx, int dz) const { return {x + dx, z + dz}; }
    [[nodiscard]] constexpr ColumnPos next(Face face) const
    {
        return offset(stepAlong(face, 0), stepAlong(face, 2));
    }
    auto operator<=>(const ColumnPos&) const = default;
};

/// A cube of 16 blocks a side.
struct SectionPos {
    int x = 0;
    int y = 0;
    int z = 0;

    [[nodiscard]] constexpr ColumnPos column() const { return {x, z}; }
    [[nodiscard]] constexpr bool inWorld() const { return y >= 0 && y < sectionsPerColumn; }
    [[nodiscard]] constexpr SectionPos next(Face face) const
    {
        return {x + stepAlong(face, 0), y + stepAlong(face, 1), z + stepAlong(face, 2)};
    }
    auto operator<=>(const SectionPos&) const = default;
};

/// The index of a cell in its section, from coordinates of 0 to 15.
constexpr int cellIndex(int x, int y, int z)
{
    return (y << 8) | (z << 4) | x;
}

struct BlockPos {
    int x = 0;
    int y = 0;
    int z = 0;

    [[nodiscard]] constexpr ColumnPos column() const { return {x >> 4, z >> 4}; }
    [[nodiscard]] constexpr SectionPos section() const { return {x >> 4, y >> 4, z >> 4}; }
    [[nodiscard]] constexpr int cell() const { return cellIndex(x & 15, y & 15, z & 15); }
    [[nodiscard]] constexpr bool inWorld() const { return y >= 0 && y < worldHeight; }
    [[nodiscard]] constexpr BlockPos offset(int dx, int dy, int dz) const { return {x + dx, y + dy, z + dz}; }
    [[nodiscard]] constexpr BlockPos next(Face face) const
    {
        return offset(stepAlong(face, 0), stepAlong(face, 1), stepAlong(face, 2));
    }
    auto operator<=>(const BlockPos&) const = default;
};

/// The block in the lowest corner.
constexpr BlockPos originOf(SectionPos pos)
{
    return {pos.x * sectionSize, pos.y * sectionSize, pos.z * sectionSize};
}
constexpr BlockPos originOf(ColumnPos pos)
{
    return {pos.x * sectionSize, 0, pos.z * sectionSize};
}

constexpr std::int64_t distanceSquared(ColumnPos a, ColumnPos b)
{
    const std::int64_t dx = a.x - b.x;
    const std::int64_t dz = a.z - b.z;
    return dx * dx + dz * dz;
}

} // namespace lapidary

template <>
struct std::hash<lapidary::ColumnPos> {
    std::size_t operator()(lapidary::ColumnPos pos) const noexcept
    {
        return static_cast<std::uint32_t>(pos.x) * std::size_t{0x9E3779B1} +
               static_cast<std::uint32_t>(pos.z);
    }
};
