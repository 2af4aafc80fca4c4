#pragma once

#include "core/Maths.h"

namespace lapidary {

/// The sun rises in the east at six, and passes a little to the south. So the sky turns about this axis,
/// which the shaders repeat.
inline constexpr Vec3 skyPole{0, -0.39029, 0.92069};

/// The way to what has risen so many degrees ago.
[[nodiscard]] inline Vec3 wayToLight(double degrees)
{
    const SineCosine turn = sineCosine(degrees);
    return {turn.cosine, turn.sine * skyPole.z, -turn.sine * skyPole.y};
}

[[nodiscard]] inline double sunDegrees(double hour)
{
    return wrapDegrees((hour - 6) * 15);
}

/// Those of the sun by day and of the moon by night, from 0 up to 180.
[[nodiscard]] inline double lightDegrees(double hour)
{
    return std::fmod(sunDegrees(hour), 180);
}

} // namespace lapidary
