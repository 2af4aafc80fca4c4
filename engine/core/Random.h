#pragma once

#include <concepts>
#include <cstdint>

namespace lapidary {

/// Spreads every bit of the input over the output (the finaliser of SplitMix64).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

inline constexpr std::uint64_t goldenRatio64 = 0x9E3779B97F4A7C15;

/// Derives an unrelated seed for each combination of parts.
template <std::integral... Parts>
[[nodiscard]] constexpr std::uint64_t deriveSeed(std::uint64_t seed, Parts... parts)
{
    ((seed = scramble(scramble(seed + goldenRatio64) ^ static_cast<std::uint64_t>(parts))), ...);
    return seed;
}

/// SplitMix64. Unlike the standard distributions, it gives the same numbers with every library.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() { return scramble(m_state += goldenRatio64); }

    /// A Random that is seeded with this continues the same sequence.
    [[nodiscard]] constexpr std::uint64_t state() const { return m_state; }

    /// From 0 up to, but without, `count`.
    constexpr int below(int count)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// From 0 up to, but without, 1.
    constexpr float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }
    constexpr float range(float low, float high) { return low + (high - low) * unit(); }
    constexpr bool chance(float probability) { return unit() < probability; }

    /// A whole number whose mean over many calls is `mean`.
    constexpr int round(float mean) { return static_cast<int>(mean + unit()); }

private:
    std::uint64_t m_state;
};

} // namespace lapidary
