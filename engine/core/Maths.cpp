#include "core/Maths.h"

#include <numbers>

namespace lapidary {

SineCosine sineCosine(double degrees)
{
    const double wrapped = wrapDegrees(degrees);
    const int quarter = floorToInt(wrapped / 90 + 0.5);
    const double x = (wrapped - 90.0 * quarter) * (std::numbers::pi / 180);

    // Within 45 degrees of zero, eight terms of the Taylor series reach double precision.
    double sine = 1;
    double cosine = 1;
    for (int n = 16; n >= 2; n -= 2) {
        sine = 1 - sine * x * x / (n * (n + 1));
        cosine = 1 - cosine * x * x / (n * (n - 1));
    }
    sine *= x;

    switch (quarter & 3) {
    case 0:
        return {sine, cosine};
    case 1:
        return {cosine, -sine};
    case 2:
        return {-sine, -cosine};
    default:
        return {-cosine, sine};
    }
}

Vec3 lookDirection(double yaw, double pitch)
{
    const SineCosine turn = sineCosine(yaw);
    const SineCosine tilt = sineCosine(pitch);
    return {turn.sine * tilt.cosine, tilt.sine, -turn.cosine * tilt.cosine};
}

double wrapDegrees(double degrees)
{
    const double rest = std::fmod(degrees, 360.0);
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped < 360 ? wrapped : 0;
}

Face sideOfYaw(double yaw)
{
    return sideFaces[floorToInt(wrapDegrees(yaw) / 90 + 0.5) & 3];
}

} // namespace lapidary
