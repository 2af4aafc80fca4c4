#include "scene/CloudDensity.h"

#include "core/Maths.h"
#include "core/Random.h"
#include <numeric>

namespace lapidary {
namespace {

constexpr int cloudTexels = cloudDensitySide * cloudDensitySide;

/// Adds a square of values that tiles, stretched smoothly over the whole.
void addStretched(std::vector<float>& sum, const std::vector<float>& values, int across, float weight)
{
    const auto placeOf = [across](int texel) {
        const float place = static_cast<float>(texel * across) / cloudDensitySide;
        return std::pair(static_cast<int>(place), smoothStep(0, 1, place - std::floor(place)));
    };
    const auto at = [&](int x, int y) { return values[y % across * across + x % across]; };
    for (int texel = 0; texel < cloudTexels; ++texel) {
        const auto [x, u] = placeOf(texel % cloudDensitySide);
        const auto [y, v] = placeOf(texel / cloudDensitySide);
        sum[texel] +=
            weight * blend(blend(at(x, y), at(x + 1, y), u), blend(at(x, y + 1), at(x + 1, y + 1), u), v);
    }
}

} // namespace

QByteArray cloudDensityOf(const Image& picture)
{
    std::vector<float> density(cloudTexels);
    Random random(7);
    for (const auto& [across, weight] :
         {std::pair(7, 0.7F), {13, 1.0F}, {27, 0.62F}, {53, 0.34F}, {101, 0.16F}}) {
        std::vector<float> values(static_cast<std::size_t>(across) * across);
        std::ranges::generate(values, [&] { return random.unit(); });
        addStretched(density, values, across, weight);
    }
    constexpr int across = 32;
    std::vector<float> cover(std::size_t{across} * across);
    for (int texel = 0; texel < cloudTexels && !picture.pixels.empty(); ++texel) {
        const int x = texel % cloudDensitySide;
        const int y = texel / cloudDensitySide;
        cover[y * across / cloudDensitySide * across + x * across / cloudDensitySide] +=
            picture.at(x * picture.width / cloudDensitySide, y * picture.height / cloudDensitySide)[3];
    }
    addStretched(density, cover, across, 0.8F / 255 * across * across / cloudTexels);

    std::vector<int> order(cloudTexels);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int texel) { return density[texel]; });
    QByteArray bytes(cloudTexels, 0);
    for (int rank = 0; rank < cloudTexels; ++rank)
        bytes[order[rank]] = static_cast<char>(rank * 256 / cloudTexels);
    return bytes;
}

} // namespace lapidary
