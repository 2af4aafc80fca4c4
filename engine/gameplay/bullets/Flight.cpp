#include "gameplay/bullets/Flight.h"

#include "sim/Action.h"

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gameplay/bullets/Flight.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lapidary::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Takes as many whole vectors as there are from `first`, and returns where it stopped. Products and sums
/// stay apart, since a fused multiply-add rounds differently.
template <typename Doubles>
HWY_INLINE std::size_t planVectors(const Pattern& pattern, BulletBatch& batch, double* toX, double* toZ,
                                   std::size_t first)
{
    const Doubles doubles;
    const SineCosine bend = sineCosine(pattern.curve * secondsPerTick);
    const auto sine = hn::Set(doubles, bend.sine);
    const auto cosine = hn::Set(doubles, bend.cosine);
    const auto gain = hn::Set(doubles, pattern.acceleration * secondsPerTick);
    const auto slowest = hn::Set(doubles, pattern.slowest);
    const auto fastest = hn::Set(doubles, pattern.fastest);
    const auto tick = hn::Set(doubles, secondsPerTick);
    const bool bends = pattern.curve != 0;
    std::size_t at = first;
    for (const std::size_t end = batch.size(); at + hn::Lanes(doubles) <= end; at += hn::Lanes(doubles)) {
        auto east = hn::LoadU(doubles, &batch.east[at]);
        auto south = hn::LoadU(doubles, &batch.south[at]);
        if (bends) {
            const auto turned = hn::Sub(hn::Mul(east, cosine), hn::Mul(south, sine));
            south = hn::Add(hn::Mul(east, sine), hn::Mul(south, cosine));
            east = turned;
            hn::StoreU(east, doubles, &batch.east[at]);
            hn::StoreU(south, doubles, &batch.south[at]);
        }
        // Not Min and Max, whose answer for zeros of both signs differs between instruction sets.
        auto speed = hn::Add(hn::LoadU(doubles, &batch.speed[at]), gain);
        speed = hn::IfThenElse(hn::Lt(speed, slowest), slowest,
                               hn::IfThenElse(hn::Gt(speed, fastest), fastest, speed));
        hn::StoreU(speed, doubles, &batch.speed[at]);
        const auto stride = hn::Mul(speed, tick);
        hn::StoreU(hn::Add(hn::LoadU(doubles, &batch.x[at]), hn::Mul(east, stride)), doubles, toX + at);
        hn::StoreU(hn::Add(hn::LoadU(doubles, &batch.z[at]), hn::Mul(south, stride)), doubles, toZ + at);
    }
    return at;
}

void planAll(const Pattern& pattern, BulletBatch& batch, double* toX, double* toZ)
{
    const std::size_t rest = planVectors<hn::ScalableTag<double>>(pattern, batch, toX, toZ, 0);
    planVectors<hn::CappedTag<double, 1>>(pattern, batch, toX, toZ, rest);
}

} // namespace lapidary::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lapidary {

HWY_EXPORT(planAll);

void planFlight(const Pattern& pattern, BulletBatch& batch, std::span<double> toX, std::span<double> toZ)
{
    HWY_DYNAMIC_DISPATCH(planAll)(pattern, batch, toX.data(), toZ.data());
}

} // namespace lapidary
#endif
