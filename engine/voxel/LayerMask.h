#pragma once

#include "core/Coordinates.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace lapidary {

// An explicit vector type. Left to itself, a compiler mixes vector and scalar code for a mask, and light
// takes half as long again.
#ifdef __GNUC__
using WordPair = std::uint64_t __attribute__((vector_size(16)));
#else
struct WordPair {
    std::uint64_t low;
    std::uint64_t high;

    std::uint64_t operator[](int index) const { return index == 0 ? low : high; }
    WordPair operator~() const { return {~low, ~high}; }
    WordPair operator<<(int bits) const { return {low << bits, high << bits}; }
    WordPair operator>>(int bits) const { return {low >> bits, high >> bits}; }
    WordPair operator&(std::uint64_t mask) const { return {low & mask, high & mask}; }
    WordPair operator&(WordPair b) const { return {low & b.low, high & b.high}; }
    WordPair operator|(WordPair b) const { return {low | b.low, high | b.high}; }
    WordPair operator^(WordPair b) const { return {low ^ b.low, high ^ b.high}; }
};
#endif

/// One bit for each cell of a 16 by 16 layer, at index 16 z + x. Blocks, light and faces are all worked on a
/// mask at a time.
struct alignas(16) LayerMask {
    std::array<std::uint64_t, 4> words{};

    static constexpr std::uint64_t westBits = 0x0001000100010001;
    static constexpr std::uint64_t eastBits = westBits << 15;

    static constexpr LayerMask filled(bool set)
    {
        const std::uint64_t word = set ? ~std::uint64_t{0} : 0;
        return {{word, word, word, word}};
    }

    [[nodiscard]] bool any() const
    {
        const WordPair either = half(0) | half(1);
        return (either[0] | either[1]) != 0;
    }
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

    /// The lowest set cell of a mask that has any.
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

    /// Every cell moved one step towards a side; those that leave the mask are lost.
    [[nodiscard]] LayerMask moved(Face side) const
    {
        const WordPair a = half(0);
        const WordPair b = half(1);
        switch (side) {
        case Face::West:
            return of(a >> 1 & ~eastBits, b >> 1 & ~eastBits);
        case Face::East:
            return of(a << 1 & ~westBits, b << 1 & ~westBits);
        case Face::North:
            return of(a >> 16 | WordPair{a[1], b[0]} << 48, b >> 16 | WordPair{b[1], 0} << 48);
        default:
            return of(a << 16 | WordPair{0, a[0]} >> 48, b << 16 | WordPair{a[1], b[0]} >> 48);
        }
    }

    /// The cells that `moved` loses, where they land in the mask on that side.
    [[nodiscard]] LayerMask spilled(Face side) const
    {
        switch (side) {
        case Face::West:
            return of(half(0) << 15 & eastBits, half(1) << 15 & eastBits);
        case Face::East:
            return of(half(0) >> 15 & westBits, half(1) >> 15 & westBits);
        case Face::North:
            return of(WordPair{}, WordPair{0, half(0)[0]} << 48);
        default:
            return of(WordPair{half(1)[1], 0} >> 48, WordPair{});
        }
    }

    /// Whether `spilled` has any.
    [[nodiscard]] constexpr bool touches(Face side) const
    {
        if (axisOf(side) == 2)
            return row(side == Face::North ? 0 : sectionSize - 1) != 0;
        return ((words[0] | words[1] | words[2] | words[3]) & (side == Face::West ? westBits : eastBits)) !=
               0;
    }

    /// The cells beside any set cell.
    [[nodiscard]] LayerMask neighbours() const
    {
        return moved(Face::West) | moved(Face::East) | moved(Face::North) | moved(Face::South);
    }

    LayerMask operator~() const { return of(~half(0), ~half(1)); }
    LayerMask operator&(const LayerMask& b) const { return of(half(0) & b.half(0), half(1) & b.half(1)); }
    LayerMask operator|(const LayerMask& b) const { return of(half(0) | b.half(0), half(1) | b.half(1)); }
    LayerMask operator^(const LayerMask& b) const { return of(half(0) ^ b.half(0), half(1) ^ b.half(1)); }
    LayerMask& operator&=(const LayerMask& other) { return *this = *this & other; }
    LayerMask& operator|=(const LayerMask& other) { return *this = *this | other; }
    bool operator==(const LayerMask& other) const { return !(*this ^ other).any(); }

private:
    [[nodiscard]] WordPair half(std::size_t index) const
    {
        WordPair pair;
        std::memcpy(&pair, &words[2 * index], sizeof pair);
        return pair;
    }

    static LayerMask of(WordPair low, WordPair high)
    {
        LayerMask mask;
        std::memcpy(mask.words.data(), &low, sizeof low);
        std::memcpy(&mask.words[2], &high, sizeof high);
        return mask;
    }
};

/// One bit for each cell of a section, as a mask for each y.
using CellMask = std::array<LayerMask, sectionSize>;

inline constexpr int cellsPerLayer = sectionSize * sectionSize;
inline constexpr int cellsPerSection = cellsPerLayer * sectionSize;

[[nodiscard]] constexpr bool contains(const CellMask& mask, int cell)
{
    return mask[cell >> 8].test(cell & 255);
}

/// Layer `y` of the cells whose neighbour through `face` is set. `beyond` is the section on that side.
[[nodiscard]] inline LayerMask lookThrough(Face face, int y, const CellMask& own, const CellMask& beyond)
{
    if (face == Face::Up)
        return y < sectionSize - 1 ? own[y + 1] : beyond.front();
    if (face == Face::Down)
        return y > 0 ? own[y - 1] : beyond.back();
    return own[y].moved(opposite(face)) | beyond[y].spilled(opposite(face));
}

} // namespace lapidary
