#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace lapidary {

/// What a block, a tile or a platform does to walkers, besides stopping them.
struct Surface {
    /// What `true` stands for in a file, and the most that a number may be.
    static constexpr double usualSlip = 0.9;
    static constexpr double usualBounce = 16;
    static constexpr double highestBounce = 60;

    /// It stops only what comes down on it.
    bool oneWay = false;
    bool climbable = false;
    /// The share of their grip that it takes from walkers.
    double slippery = 0;
    /// The speed at which it throws them up.
    double bouncy = 0;

    /// Takes in the feel of another, for what touches both.
    void merge(const Surface& other)
    {
        climbable = climbable || other.climbable;
        slippery = std::max(slippery, other.slippery);
        bouncy = std::max(bouncy, other.bouncy);
    }

    auto operator<=>(const Surface&) const = default;
};

/// The exact top of a cell whose boxes are a staircase just under it. It is the same at every z.
struct Slope {
    static constexpr int strips = 16;
    static constexpr int unitsPerCell = 4096;

    /// For each strip along x, the heights of its two ends. Zeros stand for none.
    std::array<std::array<std::uint16_t, 2>, strips> heights{};

    [[nodiscard]] bool isBlank() const { return *this == Slope(); }
    auto operator<=>(const Slope&) const = default;
};

} // namespace lapidary
