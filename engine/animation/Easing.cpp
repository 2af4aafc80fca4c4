#include "animation/Easing.h"

#include "core/Maths.h"
#include "core/Powers.h"

#include <vector>

namespace lapidary {

namespace {

struct Family {
    const char* name;
    /// The ease-in form of the curve.
    double (*in)(double);
};

/// Four arcs, each half as wide as the next and a quarter as high. The last is cut at its top.
double bounce(double x)
{
    double from = 0;
    double width = 1.0 / 11;
    for (; x > from + width && width < 0.5; width *= 2)
        from += width;
    const double offset = (x - from) / width * 2 - 1;
    return (1 - offset * offset) * power(width * 11 / 8, 2);
}

constexpr auto families = std::to_array<Family>({
    {"Sine", [](double x) { return 1 - sineCosine(90 * x).cosine; }},
    {"Quad", [](double x) { return x * x; }},
    {"Cubic", [](double x) { return x * x * x; }},
    {"Quart", [](double x) { return x * x * x * x; }},
    {"Expo", [](double x) { return (power(2, 10 * x) - 1) / 1023; }},
    {"Back", [](double x) { return x * x * (2.70158 * x - 1.70158); }},
    {"Elastic", [](double x) { return (power(2, 10 * x) - 1) / 1023 * sineCosine(1200 * (1 - x)).cosine; }},
    {"Bounce", bounce},
});

double cubic(double first, double second, double along)
{
    const double rest = 1 - along;
    return 3 * rest * along * (rest * first + along * second) + along * along * along;
}

} // namespace

std::span<const std::string> Easing::names()
{
    static const std::vector<std::string> all = [] {
        std::vector<std::string> list{"hold", "linear"};
        for (const Family& family : families) {
            for (const std::string way : {"in", "out", "inOut"})
                list.push_back(way + family.name);
        }
        return list;
    }();
    return all;
}

double Easing::at(double share) const
{
    if (share <= 0 || share >= 1 || kind == Hold)
        return share >= 1 ? 1 : 0;
    if (kind == Linear)
        return share;
    if (kind == Bezier) {
        double along = 0.5;
        double step = 0.25;
        for (int halving = 0; halving < 40; ++halving, step /= 2)
            along += cubic(handles[0], handles[2], along) < share ? step : -step;
        return cubic(handles[1], handles[3], along);
    }
    const auto in = families.at((kind - 2U) / 3).in;
    switch ((kind - 2) % 3) {
    case 0:
        return in(share);
    case 1:
        return 1 - in(1 - share);
    default:
        return share < 0.5 ? in(2 * share) / 2 : 1 - in(2 - 2 * share) / 2;
    }
}

} // namespace lapidary
