#pragma once

#include <cstdint>

namespace lapidary {

/// What a cell holds: a tile's number among all the tilesets of its map, from 1, under four flags.
namespace gid {

inline constexpr std::uint32_t flipX = 0x80000000;
inline constexpr std::uint32_t flipY = 0x40000000;
/// The diagonal flip, which is applied before the other two. On a hexagonal map it turns the tile by 60
/// degrees instead.
inline constexpr std::uint32_t diagonal = 0x20000000;
inline constexpr std::uint32_t turn120 = 0x10000000;
inline constexpr std::uint32_t number = 0x0FFFFFFF;

/// The tile as it looks after a quarter turn clockwise.
constexpr std::uint32_t turned(std::uint32_t cell)
{
    return cell == 0 ? 0
                     : ((cell & ~(flipX | flipY)) ^ diagonal) | ((cell & flipY) != 0 ? 0 : flipX) |
                           ((cell & flipX) != 0 ? flipY : 0);
}

/// The same for a sixth of a turn on a hexagonal map. Both flips together make half a turn.
constexpr std::uint32_t turnedBySixth(std::uint32_t cell)
{
    const int sixths = ((cell & diagonal) != 0 ? 1 : 0) + ((cell & turn120) != 0 ? 2 : 0) + 1;
    const std::uint32_t rest = (cell & ~(diagonal | turn120)) ^ (sixths >= 3 ? flipX | flipY : 0);
    return cell == 0 ? 0 : rest | (sixths % 3 == 1 ? diagonal : 0) | (sixths % 3 == 2 ? turn120 : 0);
}

} // namespace gid

} // namespace lapidary
