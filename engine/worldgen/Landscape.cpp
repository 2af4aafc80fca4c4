#include "worldgen/Landscape.h"

#include "core/Maths.h"

#include "worldgen/Lattice.h"
#include <limits>

namespace lapidary {
namespace {

/// A change of 1 in temperature or humidity takes about this share of the climate's wavelength.
constexpr float climateSlope = 0.36F;
/// The distance from a border, in blocks, at which a biome stops shaping its neighbour.
constexpr float blendWidth = 42;
constexpr float riverHalfWidth = 4.5F;
constexpr float riverDepth = 4.5F;
/// Room is left above the ground for its cliffs and trees.
constexpr float highestGround = worldHeight - maxCliffs - maxTreeHeight - 8;

float climateDistanceSquared(const Biome& biome, const LandSample& sample)
{
    const float temperature = biome.temperature - sample.temperature;
    const float humidity = biome.humidity - sample.humidity;
    return temperature * temperature + humidity * humidity;
}

/// The noise value below which about `share` of the world lies.
float thresholdFor(float share)
{
    const float centred = 2 * share - 1;
    const float cubed = centred * centred * centred;
    return 0.58F * centred + 2 * cubed * cubed * cubed;
}

} // namespace

Landscape::Landscape(const WorldSettings& settings, std::uint64_t seed) : m_settings(&settings), m_seed(seed)
{
    if (!settings.density.empty())
        m_density = DensityProgram::compile(settings.density);
    for (const Biome& biome : settings.biomes)
        m_biomes[static_cast<std::size_t>(biome.place)].push_back(&biome);
    for (auto& biomes : m_biomes) {
        if (biomes.empty())
            biomes = biomesOf(Biome::Place::Land);
    }
}

Landscape::Blend Landscape::blendBiomes(Biome::Place place, const LandSample& climate, float hills,
                                        float ridges) const
{
    float nearest = std::numeric_limits<float>::max();
    float second = nearest;
    for (const Biome* biome : biomesOf(place)) {
        const float distance = climateDistanceSquared(*biome, climate);
        second = std::min(second, std::max(nearest, distance));
        nearest = std::min(nearest, distance);
    }
    const auto toBorder = [&, least = std::sqrt(nearest)](float distanceSquared) {
        return (std::sqrt(distanceSquared) - least) / 2 * climateSlope * m_settings->climateSize;
    };

    Blend blend{.toBorder = toBorder(second)};
    float total = 0;
    for (const Biome* biome : biomesOf(place)) {
        const float share = 1 - smoothStep(0, blendWidth, toBorder(climateDistanceSquared(*biome, climate)));
        const float weight = share * share;
        total += weight;
        blend.height += weight * (biome->height + biome->hills * hills + biome->ridges * ridges);
        blend.cliffs += weight * biome->cliffs;
    }
    blend.height = static_cast<float>(m_settings->seaLevel) + blend.height / total;
    blend.cliffs /= total;
    return blend;
}

/// The height of the ground if a river runs along the nearest border. High ground gets a wide valley.
float Landscape::riverBed(float height, float toBorder) const
{
    const float bank = static_cast<float>(m_settings->seaLevel) + 0.6F;
    if (toBorder < riverHalfWidth)
        return std::min(height, bank - riverDepth * (1 - smoothStep(1, riverHalfWidth + 1, toBorder + 1)));
    const float valley = 10 + 0.7F * std::max(0.0F, height - bank);
    return std::min(height, blend(bank, height, smoothStep(0, valley, toBorder - riverHalfWidth)));
}

std::vector<LandSample> Landscape::sample(std::span<const int> x, std::span<const int> z) const
{
    const auto field = [&](Purpose purpose, float wavelength, int octaves) {
        std::vector<float> values(x.size());
        Noise{seedFor(m_seed, purpose), wavelength, octaves}.sample(x, z, values);
        return values;
    };
    const std::vector continents = field(Purpose::Continents, m_settings->continentSize, 5);
    const std::vector temperature = field(Purpose::Temperature, m_settings->climateSize, 5);
    const std::vector humidity = field(Purpose::Humidity, m_settings->climateSize, 5);
    const std::vector hills = field(Purpose::Hills, 110, 4);
    const std::vector ridges = field(Purpose::Ridges, 230, 4);
    const std::vector rivers = field(Purpose::Rivers, m_settings->climateSize, 1);
    const float coast = thresholdFor(m_settings->sea);
    const float dry = thresholdFor(1 - m_settings->rivers);

    std::vector<LandSample> samples(x.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        LandSample& sample = samples[i];
        sample.temperature = temperature[i];
        sample.humidity = humidity[i];
        sample.inland = smoothStep(-0.16F, 0.1F, continents[i] - coast);

        const float crest = std::max(0.0F, 1 - std::abs(ridges[i]));
        const Blend land = blendBiomes(Biome::Place::Land, sample, hills[i], crest * crest);
        const float seaFloor =
            sample.inland < 1 ? blendBiomes(Biome::Place::Sea, sample, hills[i], 0).height : 0;
        const float uncut = blend(seaFloor, land.height, sample.inland);
        sample.carved = (uncut - riverBed(uncut, land.toBorder)) * smoothStep(-0.07F, 0.07F, rivers[i] - dry);
        sample.height = std::clamp(uncut - sample.carved, 2.0F, highestGround);
        // Cliffs stay clear of the water, so that they never leave a wall of it standing.
        const float room = sample.height - static_cast<float>(m_settings->seaLevel + 3);
        sample.cliffs = std::min(land.cliffs * sample.inland, room);
    }
    return samples;
}

LandSample Landscape::sample(int x, int z) const
{
    return sample(std::span(&x, 1), std::span(&z, 1)).front();
}

const Biome& Landscape::biomeAt(const LandSample& sample) const
{
    Biome::Place place = Biome::Place::Land;
    if (sample.height < static_cast<float>(m_settings->seaLevel)) {
        const bool wasDry = sample.height + sample.carved >= static_cast<float>(m_settings->seaLevel);
        if (wasDry)
            place = Biome::Place::River;
        else if (sample.inland < 0.99F)
            place = Biome::Place::Sea;
    }
    return **std::ranges::min_element(
        biomesOf(place), {}, [&](const Biome* biome) { return climateDistanceSquared(*biome, sample); });
}

const Biome& Landscape::biomeAt(int x, int z) const
{
    return biomeAt(sampleSurface(std::span(&x, 1), std::span(&z, 1)).front());
}

std::vector<float> Landscape::densityAt(std::span<const int> x, std::span<const int> z,
                                        std::span<const LandSample> land, std::span<const int> y) const
{
    std::vector<float> heights(land.size());
    std::ranges::transform(land, heights.begin(), &LandSample::height);
    return m_density ? m_density->run(seedFor(m_seed, Purpose::Density), {x, z, heights, y})
                     : std::vector<float>();
}

LandSample Landscape::withSurface(LandSample sample, float height) const
{
    const bool isSea =
        m_settings->water != BlockState::Air && height < static_cast<float>(m_settings->seaLevel);
    return {height, 0, sample.temperature, sample.humidity, isSea ? 0.0F : 1.0F};
}

std::vector<LandSample> Landscape::sampleSurface(std::span<const int> x, std::span<const int> z) const
{
    std::vector samples = sample(x, z);
    const std::vector values = m_density ? densityAt(x, z, samples, latticeHeights) : std::vector<float>();
    for (std::size_t pillar = 0; m_density && pillar < samples.size(); ++pillar) {
        const std::span own =
            std::span(values).subspan(pillar * latticeHeights.size(), latticeHeights.size());
        std::size_t layer = own.size() - 1;
        while (layer > 0 && own[layer] <= 0)
            --layer;
        const float rise =
            own[layer] > 0 && layer + 1 < own.size() ? own[layer] / (own[layer] - own[layer + 1]) : 0;
        samples[pillar] =
            withSurface(samples[pillar], std::min((static_cast<float>(layer) + rise) * LatticePlace::spacing,
                                                  worldHeight - 1.0F));
    }
    return samples;
}

} // namespace lapidary
