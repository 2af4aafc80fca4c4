#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace lapidary {

/// How a value gets from one key to the next. It gives the same bits on every processor.
struct Easing {
    /// The other kinds are indices into `names()`.
    enum Kind : std::uint8_t { Hold, Linear, Bezier = 255 };

    std::uint8_t kind = Linear;
    /// The x and y of a Bezier curve's two inner points. It runs from 0, 0 to 1, 1, and each x lies between.
    std::array<double, 4> handles{1.0 / 3, 1.0 / 3, 2.0 / 3, 2.0 / 3};

    [[nodiscard]] static std::span<const std::string> names();
    /// The eased value at a fraction of the time, from 0 to 1. It may overshoot.
    [[nodiscard]] double at(double share) const;
};

} // namespace lapidary
