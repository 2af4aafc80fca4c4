#include "worldgen/DensityField.h"

#include "core/Random.h"

namespace lapidary {

DensityField::DensityField(const Landscape& landscape, ColumnPos pos)
    : m_landscape(&landscape), m_origin(originOf(pos)), m_seed(seedFor(landscape.seed(), Purpose::Ground))
{
    const LatticePoints points(pos);
    m_land = landscape.sample(points.x, points.z);
    m_values = landscape.densityAt(points.x, points.z, m_land, latticeHeights);
    constexpr int topLayer = latticeHeights.size() - 1;
    m_firstLayer = topLayer;
    for (std::size_t point = 0; point < m_land.size(); ++point) {
        for (int layer = 0; layer <= topLayer; ++layer) {
            if (at(point, layer) > 0) {
                m_firstLayer = std::min(m_firstLayer, std::max(0, layer - 1));
                m_lastLayer = std::max(m_lastLayer, std::min(topLayer, layer + 1));
            }
        }
    }
}

std::vector<DensityField::Run> DensityField::runsAt(int x, int z) const
{
    const LatticePlace place(x, z);
    std::array<float, latticeHeights.size()> values{};
    for (int layer = m_firstLayer; layer <= m_lastLayer; ++layer)
        values[layer] = place.interpolate([&](std::size_t point) { return at(point, layer); });

    std::vector<Run> runs;
    const auto add = [&](int low, int high) {
        if (runs.empty() || runs.back().high != low - 1)
            runs.push_back({low, high});
        runs.back().high = high;
    };
    for (int layer = m_firstLayer; layer < m_lastLayer; ++layer) {
        const int y = latticeHeights[layer];
        if (values[layer] > 0 && values[layer + 1] > 0) {
            add(y, y + LatticePlace::spacing - 1);
            continue;
        }
        for (int step = 0; (values[layer] > 0 || values[layer + 1] > 0) && step < LatticePlace::spacing;
             ++step) {
            if (blend(values[layer], values[layer + 1], static_cast<float>(step) / LatticePlace::spacing) > 0)
                add(y + step, y + step);
        }
    }
    return runs;
}

bool DensityField::isSteep(const LatticePlace& place, int y, float chance) const
{
    constexpr float steepSlope = 1.8F;
    const int layer = y / LatticePlace::spacing;
    const auto across = [&](std::size_t step, std::size_t aside) {
        float sum = 0;
        for (const std::size_t point : {place.index, place.index + aside})
            sum += at(point + step, layer) - at(point, layer) + at(point + step, layer + 1) -
                   at(point, layer + 1);
        return std::abs(sum) / 4;
    };
    const float fall =
        place.interpolate([&](std::size_t point) { return at(point, layer) - at(point, layer + 1); });
    return std::max(across(1, LatticePlace::points), across(LatticePlace::points, 1)) >
           (steepSlope + 0.6F * chance) * fall;
}

DensityField::Covered DensityField::cover(int x, int z, std::span<const Run> runs) const
{
    const WorldSettings& settings = m_landscape->settings();
    const LatticePlace place(x, z);
    // A little chance frays the borders between biomes, rock and snow.
    Random random(deriveSeed(m_seed, m_origin.x + x, m_origin.z + z));
    LandSample land;
    for (const auto field : {&LandSample::temperature, &LandSample::humidity})
        land.*field = place.interpolate([&](std::size_t point) { return m_land[point].*field; }) +
                      random.range(-0.006F, 0.006F);
    const Biome& biome = m_landscape->biomeAt(
        m_landscape->withSurface(land, runs.empty() ? 0 : static_cast<float>(runs.back().high)));

    Covered covered{&biome, {}};
    const bool isWet = settings.water != BlockState::Air;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const int y = runs[index].high;
        const bool isHighest = index + 1 == runs.size();
        const float chance = random.unit();
        GroundSurface surface{&biome, y, biome.top, isWet && y < settings.seaLevel,
                              (isHighest ? worldHeight : runs[index + 1].low) - y - 1};
        BlockState soil = biome.soil;
        if (isWet && y <= settings.seaLevel) {
            surface.top = soil = biome.shore;
        } else if (isHighest && static_cast<float>(y - settings.snowLevel) > 5 * chance) {
            surface.top = settings.snow;
            soil = biome.rock;
        } else if (surface.room == 0 || isSteep(place, y, chance)) {
            surface.top = soil = biome.rock;
        }
        covered.surfacesAndSoils.emplace_back(surface, soil);
    }
    return covered;
}

std::vector<GroundSurface> DensityField::surfacesAt(int x, int z) const
{
    std::vector<GroundSurface> surfaces;
    for (const auto& [surface, soil] : cover(x, z, runsAt(x, z)).surfacesAndSoils)
        surfaces.insert(surfaces.begin(), surface);
    return surfaces;
}

LaidGround DensityField::lay(int leastHeight) const
{
    constexpr int soilDepth = 3;
    const WorldSettings& settings = m_landscape->settings();
    const bool isWet = settings.water != BlockState::Air;
    LaidGround laid{ColumnBuffer(
        std::max({leastHeight, settings.seaLevel, latticeHeights[m_lastLayer] + maxPlantHeight}))};
    for (int y = 0; isWet && y < settings.seaLevel; ++y)
        std::ranges::fill(laid.buffer.layer(y), settings.water);
    for (int pillar = 0; pillar < cellsPerLayer; ++pillar) {
        const std::vector runs = runsAt(pillar & 15, pillar >> 4);
        const Covered covered = cover(pillar & 15, pillar >> 4, runs);
        laid.biomes[pillar] = static_cast<std::uint8_t>(covered.biome - settings.biomes.data());
        if (isWet)
            laid.buffer.layer(settings.seaLevel)[pillar] = covered.biome->waterTop;
        for (std::size_t index = 0; index < runs.size(); ++index) {
            const auto& [surface, soil] = covered.surfacesAndSoils[index];
            for (int y = runs[index].low; y < surface.y; ++y)
                laid.buffer.layer(y)[pillar] =
                    y > 0 && y >= surface.y - soilDepth ? soil : stoneAt(settings, y);
            laid.buffer.layer(surface.y)[pillar] = surface.top;
            laid.cells += surface.y - runs[index].low + 1;
            laid.surfaces.emplace_back(pillar, surface);
        }
    }
    laid.dry = DryCells::of(
        [&](int x, int z) {
            const std::vector runs = isWet ? runsAt(x, z) : std::vector<Run>();
            const int lowest = runs.empty() || runs.front().low > 0 ? 0 : runs.front().high + 1;
            return isWet && lowest <= settings.seaLevel ? std::optional(lowest) : std::nullopt;
        },
        settings.seaLevel + 1);
    return laid;
}

} // namespace lapidary
