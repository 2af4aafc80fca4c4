#pragma once

#include "core/Error.h"
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lapidary {

/// A fault of a density expression. Its line and its column count from 1.
struct DensityError : Error {
    DensityError(const std::string& cause, int atLine, int atColumn)
        : Error(cause), line(atLine), column(atColumn)
    {
    }

    int line;
    int column;
};

/// An expression that says where the ground is, compiled into operations on whole arrays. Immutable, and safe
/// on any thread. Its values are the same on every processor.
struct DensityProgram {
    static constexpr std::size_t maxBytes = 4096;
    static constexpr std::size_t maxSteps = 256;
    /// Of all its calls of noise together.
    static constexpr int maxOctaves = 48;

    /// A comparison gives 1, or NaN for false. So `a < b and c or d` works as it does in Lua.
    enum class Op : std::uint8_t {
        Constant,
        X,
        Y,
        Z,
        Height,
        Noise2,
        Noise3,
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo,
        Power,
        Min,
        Max,
        Less,
        LessOrEqual,
        Equal,
        And,
        Or,
        Not,
        Abs,
        Floor,
        Sqrt,
        Sin,
        Exp,
        Log,
        Atan
    };

    struct Step {
        Op op = Op::Constant;
        /// The indices of earlier steps.
        std::vector<std::size_t> inputs = {};
        /// A constant's value, or the octaves of a noise.
        double number = 0;
        /// Whether it depends on y. If not, it is worked out once for each pillar.
        bool hasDepth = false;
    };

    /// Where it is asked: at some pillars, each at the same heights. The first three have one length.
    struct Places {
        std::span<const int> x;
        std::span<const int> z;
        std::span<const float> height;
        std::span<const int> y;
    };

    /// Throws DensityError.
    [[nodiscard]] static DensityProgram compile(std::string_view source);

    /// For each pillar in turn, the values at its heights. All are finite; what is no number counts as air.
    [[nodiscard]] std::vector<float> run(std::uint64_t seed, const Places& places) const;

    std::vector<Step> steps;
    std::size_t result = 0;
};

} // namespace lapidary
