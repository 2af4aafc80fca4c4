#pragma once

#include "core/Coordinates.h"

#include <array>
#include <bit>
#include <cstdint>

namespace lapidary {

/// One bit for each cell of a 16 by 16 layer, at index 16 z + x. Blocks, light and faces are all worked on a
/// plate at a time.
struct alignas(16) Plate {
    std::array<std::uint64_t, 4> words{};

    static constexpr std::uint64_t westBits = 0x0001000100010001;
    static constexpr std::uint64_t eastBits = westBits << 15;

    static constexpr Plate filled(bool set)
    {
        const std::uint64_t word = set ? ~std::uint64_t{0} : 0;
        return {{word, word, word, word}};
    }

    [[nodiscard]] constexpr bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
    [[nodiscard]] constexpr bool test(int index) const
    {
        return ((words[index >> 6] >> (index & 63)) & 1) != 0;
    }
    constexpr void set(int index, bool value = true)
    {
        const std::uint64_t bit = std::uint64_t{1} << (index & 63);
        words[index >> 6] = value ? words[index >> 6] | bit : words[index >> 6] & ~bit;
    }

    /// The cells of one z, with x as the bit number.
    [[nodiscard]] constexpr std::uint16_t row(int z) const
    {
        return static_cast<std::uint16_t>(words[z >> 2] >> ((z & 3) * 16));
    }

    [[nodiscard]] constexpr int count() const
    {
        return std::popcount(words[0]) + std::popcount(words[1]) + std::popcount(words[2]) +
               std::popcount(words[3]);
    }

    /// The lowest set cell of a plate that has any.
    [[nodiscard]] constexpr int first() const
    {
        int word = 0;
        while (word < 3 && words[word] == 0)
            ++word;
        return word * 64 + std::countr_zero(words[word]);
    }

    /// Calls `visit(index)` for each set cell, in ascending order.
    template <typename Visit>
    constexpr void forEach(Visit&& visit) const
    {
        for (int word = 0; word < 4; ++word) {
            for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1)
                visit(word * 64 + std::countr_zero(rest));
        }
    }

    /// Every cell moved one step towards a side; those that leave the plate are lost.
    [[nodiscard]] constexpr Plate moved(Face side) const
    {
        const auto& [a, b, c, d] = words;
        switch (side) {
        case Face::West:
            return map([](std::uint64_t word) { return (word >> 1) & ~eastBits; });
        case Face::East:
            return map([](std::uint64_t word) { return (word << 1) & ~westBits; });
        case Face::North:
            return {{a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16}};
        default:
            return {{a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48}};
        }
    }

    /// The cells that `moved` loses, where they land in the plate on that side.
    [[nodiscard]] constexpr Plate spilled(Face side) const
    {
        switch (side) {
        case Face::West:
            return map([](std::uint64_t word) { return (word << 15) & eastBits; });
        case Face::East:
            return map([](std::uint64_t word) { return (word >> 15) & westBits; });
        case Face::North:
            return {{0, 0, 0, words[0] << 48}};
        default:
            return {{words[3] >> 48, 0, 0, 0}};
        }
    }

    /// The cells beside any set cell.
    [[nodiscard]] constexpr Plate neighbours() const
    {
        return moved(Face::West) | moved(Face::East) | moved(Face::North) | moved(Face::South);
    }

    template <typename Operation>
    [[nodiscard]] constexpr Plate map(Operation operation) const
    {
        return {{operation(words[0]), operation(words[1]), operation(words[2]), operation(words[3])}};
    }

    constexpr Plate operator~() const
    {
        return map([](std::uint64_t word) { return ~word; });
    }
    constexpr Plate operator&(const Plate& b) const
    {
        return {{words[0] & b.words[0], words[1] & b.words[1], words[2] & b.words[2], words[3] & b.words[3]}};
    }
    constexpr Plate operator|(const Plate& b) const
    {
        return {{words[0] | b.words[0], words[1] | b.words[1], words[2] | b.words[2], words[3] | b.words[3]}};
    }
    constexpr Plate operator^(const Plate& b) const
    {
        return {{words[0] ^ b.words[0], words[1] ^ b.words[1], words[2] ^ b.words[2], words[3] ^ b.words[3]}};
    }
    constexpr Plate& operator&=(const Plate& other) { return *this = *this & other; }
    constexpr Plate& operator|=(const Plate& other) { return *this = *this | other; }
    constexpr bool operator==(const Plate& other) const { return !(*this ^ other).any(); }
};

/// One bit for each cell of a section, as a plate for each y.
using CellMask = std::array<Plate, sectionSize>;

inline constexpr int cellsPerPlate = sectionSize * sectionSize;
inline constexpr int cellsPerSection = cellsPerPlate * sectionSize;

[[nodiscard]] constexpr bool contains(const CellMask& mask, int cell)
{
    return mask[cell >> 8].test(cell & 255);
}

/// Layer `y` of the cells whose neighbour through `face` is set. `beyond` is the section on that side.
[[nodiscard]] constexpr Plate lookThrough(Face face, int y, const CellMask& own, const CellMask& beyond)
{
    if (face == Face::Up)
        return y < sectionSize - 1 ? own[y + 1] : beyond.front();
    if (face == Face::Down)
        return y > 0 ? own[y - 1] : beyond.back();
    return own[y].moved(opposite(face)) | beyond[y].spilled(opposite(face));
}

} // namespace lapidary
