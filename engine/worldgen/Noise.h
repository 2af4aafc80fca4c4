#pragma once

#include <cstdint>
#include <span>

namespace lapidary {

/// Seeded Perlin noise over whole-number positions, summed over octaves that halve in wavelength and
/// strength.
///
/// Values have a mean of 0 and lie mostly between -1 and 1. Positions are taken in fixed point, so the noise
/// is as fine far from the origin as near it, and a value is the same at every vector width. Safe on any
/// thread.
struct Noise {
    std::uint64_t seed = 0;
    /// Of the first octave, in blocks; at most 65,536.
    float wavelength = 64;
    int octaves = 1;

    /// All the spans have one length.
    void sample(std::span<const int> x, std::span<const int> z, std::span<float> values) const;
    void sample(std::span<const int> x, std::span<const int> y, std::span<const int> z,
                std::span<float> values) const;
};

} // namespace lapidary
