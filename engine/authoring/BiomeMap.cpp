#include "authoring/BiomeMap.h"

#include "core/Hasher.h"
#include "core/Text.h"
#include "worldgen/Landscape.h"

namespace lapidary {

Image drawBiomeMap(const Game& game, std::uint64_t seed, int span)
{
    constexpr int side = 256;
    Image image(side, side);
    if (!game.world.isValid())
        return image;
    std::vector<Rgba> colours;
    std::ranges::transform(game.textures, std::back_inserter(colours), &Image::mean);
    const Landscape landscape(game.world, seed);
    std::vector<int> x(side);
    std::ranges::generate(x, [span, column = -side / 2]() mutable { return column++ * span / side; });
    std::vector<LandSample> above;
    for (int row = 0; row < side; ++row) {
        const std::vector samples = landscape.sampleSurface(x, std::vector<int>(side, x[row]));
        for (int column = 0; column < side; ++column) {
            const Biome& biome = landscape.biomeAt(samples[column]);
            const float depth = static_cast<float>(game.world.seaLevel) - samples[column].height;
            const BlockState top =
                depth > 0 && biome.waterTop != BlockState::Air ? biome.waterTop : biome.top;
            const float slope = above.empty() ? 0
                                              : (samples[column].height - above[column].height) * side /
                                                    static_cast<float>(span);
            const float shade =
                depth > 0 ? 1 - std::min(0.45F, depth / 50) : 1 + std::clamp(slope * 0.45F, -0.3F, 0.3F);
            for (std::size_t channel = 0; channel < 3; ++channel)
                image.at(column, row)[channel] = static_cast<std::uint8_t>(
                    std::min(255.0F, shade * static_cast<float>(colours.at(
                                                 game.blocks[top].textures[indexOf(Face::Up)])[channel])));
            image.at(column, row)[3] =
                samples[column].height > 0 || biome.waterTop != BlockState::Air ? 255 : 0;
        }
        above = samples;
    }
    return image;
}

std::string pictureOfBiomes(const Game& game, std::uint64_t seed, int span)
{
    return "biomes:" + std::to_string(seed) + ',' + std::to_string(span) + ',' +
           hashText(Hasher::of(game.world));
}

} // namespace lapidary
