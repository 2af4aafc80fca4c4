#pragma once

#include "worldgen/DensityProgram.h"
#include "worldgen/Noise.h"
#include "worldgen/WorldSettings.h"
#include <optional>

namespace lapidary {

/// The smooth shape and climate of the world at a place.
struct LandSample {
    float height = 0;
    /// How far three-dimensional noise may move the ground up or down.
    float cliffs = 0;
    float temperature = 0;
    float humidity = 0;
    /// From 0 at sea to 1 inland.
    float inland = 0;
    /// How far a river has lowered the ground.
    float carved = 0;
};

/// Continents, climate, blended biome heights and rivers, as a pure function of seed and position.
class Landscape {
public:
    /// The settings must outlive the landscape.
    Landscape(const WorldSettings& settings, std::uint64_t seed);

    [[nodiscard]] const WorldSettings& settings() const { return *m_settings; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }

    [[nodiscard]] std::vector<LandSample> sample(std::span<const int> x, std::span<const int> z) const;
    [[nodiscard]] LandSample sample(int x, int z) const;
    /// Like `sample`, but with a density, `height` is that of the highest ground, or 0 if there is none.
    [[nodiscard]] std::vector<LandSample> sampleSurface(std::span<const int> x, std::span<const int> z) const;
    /// The sample of a place whose highest ground a density has put at another height.
    [[nodiscard]] LandSample withSurface(LandSample sample, float height) const;
    [[nodiscard]] const Biome& biomeAt(const LandSample& sample) const;
    [[nodiscard]] const Biome& biomeAt(int x, int z) const;

    [[nodiscard]] bool hasDensity() const { return m_density.has_value(); }
    /// The density at some heights of each pillar in turn. `land` is what `sample` gives for them. It must
    /// have one.
    [[nodiscard]] std::vector<float> densityAt(std::span<const int> x, std::span<const int> z,
                                               std::span<const LandSample> land,
                                               std::span<const int> y) const;

private:
    struct Blend {
        float height = 0;
        float cliffs = 0;
        /// Roughly how many blocks away the next biome begins.
        float toBorder = 0;
    };

    [[nodiscard]] const std::vector<const Biome*>& biomesOf(Biome::Place place) const
    {
        return m_biomes[static_cast<std::size_t>(place)];
    }
    [[nodiscard]] Blend blendBiomes(Biome::Place place, const LandSample& climate, float hills,
                                    float ridges) const;
    [[nodiscard]] float riverBed(float height, float toBorder) const;

    const WorldSettings* m_settings;
    std::uint64_t m_seed;
    std::optional<DensityProgram> m_density;
    /// By place. A place without biomes of its own has those of the land.
    std::array<std::vector<const Biome*>, 3> m_biomes;
};

} // namespace lapidary
