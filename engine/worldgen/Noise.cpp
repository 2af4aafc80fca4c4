#include "worldgen/Noise.h"

#include "core/Random.h"

#include <algorithm>
#include <array>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "worldgen/Noise.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lapidary::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t maxLanes = 16;
using Floats = hn::CappedTag<float, maxLanes>;
using Words = hn::RebindToUnsigned<Floats>;
using Integers = hn::RebindToSigned<Floats>;
using Float = hn::Vec<Floats>;
using Word = hn::Vec<Words>;

constexpr std::array<std::uint32_t, 3> axisPrimes{0x9E3779B1, 0x85EBCA77, 0xC2B2AE3D};

/// Where positions fall along one axis of an octave's lattice.
struct Span {
    Word lowKey;
    Word highKey;
    Float fromLow;
    Float fromHigh;
    Float weight;
};

HWY_INLINE Float toFloat(Word word)
{
    return hn::ConvertTo(Floats(), hn::BitCast(Integers(), word));
}

// Products and sums stay apart throughout: a fused multiply-add rounds differently.
HWY_INLINE Span locate(const int* positions, std::uint32_t step, std::uint32_t offset, std::uint32_t prime)
{
    const Floats floats;
    const Words words;
    const Word low16 = hn::Set(words, 0xFFFFU);
    const Word position = hn::BitCast(words, hn::LoadU(Integers(), positions));
    const Word fixed = hn::Add(hn::Mul(position, hn::Set(words, step)), hn::Set(words, offset));
    const Word cell = hn::ShiftRight<16>(fixed);
    const Word nextCell = hn::And(hn::Add(cell, hn::Set(words, 1U)), low16);
    const Float t = hn::Mul(toFloat(hn::And(fixed, low16)), hn::Set(floats, 0x1p-16F));
    const Float curve =
        hn::Add(hn::Mul(t, hn::Sub(hn::Mul(t, hn::Set(floats, 6.0F)), hn::Set(floats, 15.0F))),
                hn::Set(floats, 10.0F));
    return {hn::Mul(cell, hn::Set(words, prime)), hn::Mul(nextCell, hn::Set(words, prime)), t,
            hn::Sub(t, hn::Set(floats, 1.0F)), hn::Mul(hn::Mul(hn::Mul(t, t), t), curve)};
}

/// Interpolates over the corners of a lattice cell, one axis for each level of recursion.
template <std::size_t Axes, std::size_t Axis = 0>
HWY_INLINE Float interpolate(const std::array<Span, Axes>& spans, Word key, std::array<Float, Axes> offsets)
{
    if constexpr (Axis == Axes) {
        const Words words;
        Word hash = hn::Mul(hn::Xor(key, hn::ShiftRight<15>(key)), hn::Set(words, 0x2C1B3C6DU));
        hash = hn::Mul(hn::Xor(hash, hn::ShiftRight<13>(hash)), hn::Set(words, 0x297A2D39U));
        // Each component of the gradient is the top of the hash, read as a signed number.
        Float dot = hn::Mul(toFloat(hash), offsets[0]);
        for (std::size_t axis = 1; axis < Axes; ++axis) {
            hash = hn::ShiftLeft<9>(hash);
            dot = hn::Add(dot, hn::Mul(toFloat(hash), offsets[axis]));
        }
        return dot;
    } else {
        const Span& span = spans[Axis];
        offsets[Axis] = span.fromLow;
        const Float low = interpolate<Axes, Axis + 1>(spans, hn::Xor(key, span.lowKey), offsets);
        offsets[Axis] = span.fromHigh;
        const Float high = interpolate<Axes, Axis + 1>(spans, hn::Xor(key, span.highKey), offsets);
        return hn::Add(low, hn::Mul(hn::Sub(high, low), span.weight));
    }
}

template <std::size_t Axes>
HWY_INLINE void sampleVector(const Noise& noise, const std::array<const int*, Axes>& positions, float* values)
{
    const Floats floats;
    Random random(noise.seed);
    Float sum = hn::Zero(floats);
    float strength = 0x1p-30F;
    float frequency = 0x1p16F / noise.wavelength;
    for (int octave = 0; octave < noise.octaves; ++octave) {
        // An odd step makes the pattern repeat only after 2^32 blocks.
        const std::uint32_t step = static_cast<std::uint32_t>(frequency) | 1U;
        std::array<Span, Axes> spans{};
        for (std::size_t axis = 0; axis < Axes; ++axis)
            spans[axis] =
                locate(positions[axis], step, static_cast<std::uint32_t>(random.next()), axisPrimes[axis]);
        const Word key = hn::Set(Words(), static_cast<std::uint32_t>(random.next()));
        sum = hn::Add(sum, hn::Mul(interpolate<Axes>(spans, key, {}), hn::Set(floats, strength)));
        strength /= 2;
        frequency *= 2;
    }
    hn::StoreU(sum, floats, values);
}

template <std::size_t Axes>
HWY_INLINE void sampleAll(const Noise& noise, const std::array<std::span<const int>, Axes>& axes,
                          std::span<float> values)
{
    const std::size_t lanes = hn::Lanes(Floats());
    std::array<std::array<int, maxLanes>, Axes> padded{};
    std::array<float, maxLanes> results{};
    for (std::size_t first = 0; first < values.size(); first += lanes) {
        const std::size_t count = std::min(lanes, values.size() - first);
        std::array<const int*, Axes> positions{};
        for (std::size_t axis = 0; axis < Axes; ++axis) {
            std::copy_n(&axes[axis][first], count, padded[axis].begin());
            positions[axis] = padded[axis].data();
        }
        sampleVector<Axes>(noise, positions, results.data());
        std::copy_n(results.begin(), count, &values[first]);
    }
}

void samplePlane(const Noise& noise, const std::array<std::span<const int>, 2>& axes, std::span<float> values)
{
    sampleAll(noise, axes, values);
}

void sampleVolume(const Noise& noise, const std::array<std::span<const int>, 3>& axes,
                  std::span<float> values)
{
    sampleAll(noise, axes, values);
}

} // namespace lapidary::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lapidary {

HWY_EXPORT(samplePlane);
HWY_EXPORT(sampleVolume);

void Noise::sample(std::span<const int> x, std::span<const int> z, std::span<float> values) const
{
    HWY_DYNAMIC_DISPATCH(samplePlane)(*this, {x, z}, values);
}

void Noise::sample(std::span<const int> x, std::span<const int> y, std::span<const int> z,
                   std::span<float> values) const
{
    HWY_DYNAMIC_DISPATCH(sampleVolume)(*this, {x, y, z}, values);
}

} // namespace lapidary
#endif
