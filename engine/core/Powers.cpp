#include "core/Powers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace lapidary {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// x + sign x^3/3 + x^5/5 + sign x^7/7 ..., for |x| below 0.2.
double oddSeries(double x, double sign)
{
    double sum = 0;
    for (int n = 23; n >= 1; n -= 2)
        sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

} // namespace

double exponential(double x)
{
    if (std::isnan(x))
        return notANumber;
    // Beyond this the result is zero or infinite in any case.
    x = std::clamp(x, -1000.0, 1000.0);
    const double twos = std::floor(x / std::numbers::ln2 + 0.5);
    const double rest = x - twos * std::numbers::ln2;
    double sum = 1;
    for (int n = 14; n >= 1; --n)
        sum = 1 + sum * rest / n;
    return std::ldexp(sum, static_cast<int>(twos));
}

double logarithm(double x)
{
    if (x == 0)
        return -infinity;
    if (x < 0 || std::isnan(x))
        return notANumber;
    if (std::isinf(x))
        return infinity;
    int twos = 0;
    double rest = std::frexp(x, &twos);
    if (rest < std::numbers::sqrt2 / 2) {
        rest *= 2;
        --twos;
    }
    return twos * std::numbers::ln2 + 2 * oddSeries((rest - 1) / (rest + 1), 1);
}

double power(double base, double exponent)
{
    if (exponent == 0.5)
        return std::sqrt(base);
    constexpr double largestWhole = 1e9;
    if (exponent != std::floor(exponent) || std::abs(exponent) > largestWhole)
        return exponential(exponent * logarithm(base));
    double result = 1;
    for (auto bits = static_cast<unsigned>(std::abs(exponent)); bits != 0; bits >>= 1U) {
        result *= (bits & 1U) != 0 ? base : 1;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}

double arcTangent(double y, double x)
{
    if (std::isnan(x) || std::isnan(y))
        return x + y;
    const double larger = std::max(std::abs(x), std::abs(y));
    double slope = larger == 0 ? 0 : std::min(std::abs(x), std::abs(y)) / larger;
    // Halving the angle twice brings the slope within reach of the series.
    for (int halving = 0; halving < 2; ++halving)
        slope /= 1 + std::sqrt(1 + slope * slope);
    double angle = 4 * oddSeries(slope, -1);
    angle = std::abs(y) > std::abs(x) ? std::numbers::pi / 2 - angle : angle;
    return std::copysign(x < 0 ? std::numbers::pi - angle : angle, y);
}

} // namespace lapidary
