#include "voxel/LightTint.h"

#include <algorithm>

namespace lapidary {

BlockLight mixBlockLight(float plain, const std::array<float, 3>& colours)
{
    const float brightest = std::ranges::max(colours);
    if (brightest <= 0)
        return {plain};
    // These are repeated in surface.glsl.
    constexpr std::array dimWhite{0.96F, 0.57F, 0.29F};
    constexpr std::array brightWhite{1.0F, 0.83F, 0.58F};
    const float white = strengthOfLevel(plain);
    std::array<float, 3> sum{};
    for (std::size_t part = 0; part < sum.size(); ++part)
        sum[part] = white * (dimWhite[part] + (brightWhite[part] - dimWhite[part]) * white) +
                    strengthOfLevel(colours[part]);
    BlockLight light{std::max(plain, brightest)};
    const float scale = 31 / std::ranges::max(sum);
    for (std::size_t part = 0; part < sum.size(); ++part)
        light.tint |= static_cast<LightTint>(static_cast<int>(sum[part] * scale) / 2 << (4 * part));
    return light;
}

BlockLight mixBlockLight(const ChannelLevels& levels)
{
    const auto of = [&](LightChannel channel) {
        return static_cast<float>(levels[static_cast<std::size_t>(channel)]);
    };
    return mixBlockLight(of(LightChannel::Block),
                         {of(LightChannel::Red), of(LightChannel::Green), of(LightChannel::Blue)});
}

} // namespace lapidary
