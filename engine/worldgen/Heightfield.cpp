#include "worldgen/Heightfield.h"

#include "core/Maths.h"
#include "core/Random.h"

namespace lapidary {
namespace {

/// Cliff noise changes this much faster with height than across, which makes ledges rather than spires.
constexpr int cliffSquash = 3;
/// The rise, in blocks a block, at which soil gives way to rock.
constexpr float steepSlope = 1.25F;

constexpr int soilDepth = 3;

using Pillars = std::array<Pillar, cellsPerLayer>;

/// The block of a cell of ground that is the `depth`th under air or water.
BlockState groundAt(const WorldSettings& settings, const Pillar& pillar, int y, int depth)
{
    if (depth == 1)
        return pillar.top;
    // Cliffs are of the biome's rock, under soil so thin that it does not streak their faces.
    if (depth <= (pillar.overhang == 0 ? soilDepth + 1 : 2))
        return pillar.soil;
    return y >= pillar.base ? pillar.biome->rock : stoneAt(settings, y);
}

/// Returns the number of cells of ground.
int layGround(ColumnBuffer& buffer, const WorldSettings& settings, const Pillars& pillars)
{
    const int allStone = std::max(1, std::ranges::min(pillars, {}, &Pillar::base).base - soilDepth - 1);
    for (int y = 0; y < allStone; ++y)
        std::ranges::fill(buffer.layer(y), stoneAt(settings, y));

    int cells = 0;
    for (int index = 0; index < cellsPerLayer; ++index) {
        const Pillar& pillar = pillars[index];
        cells += pillar.base + std::popcount(pillar.overhang);
        int depth = 0;
        for (int y = pillar.surface(); y >= allStone; --y) {
            depth = pillar.isGround(y) ? depth + 1 : 0;
            if (depth > 0)
                buffer.layer(y)[index] = groundAt(settings, pillar, y, depth);
        }
        for (int y = pillar.surface() + 1; y <= settings.seaLevel; ++y)
            buffer.layer(y)[index] = y == settings.seaLevel ? pillar.biome->waterTop : settings.water;
    }
    return cells;
}

} // namespace

Heightfield::Heightfield(const Landscape& landscape, ColumnPos pos)
    : m_landscape(&landscape), m_origin(originOf(pos)), m_seed(seedFor(landscape.seed(), Purpose::Ground)),
      m_points(pos), m_lattice(landscape.sample(m_points.x, m_points.z))
{
    sampleCliffs();
}

void Heightfield::sampleCliffs()
{
    float cliffs = 0;
    float lowest = worldHeight;
    float highest = 0;
    for (const LandSample& sample : m_lattice) {
        cliffs = std::max(cliffs, sample.cliffs);
        lowest = std::min(lowest, sample.height - std::max(0.0F, sample.cliffs));
        highest = std::max(highest, sample.height + std::max(0.0F, sample.cliffs));
    }
    if (cliffs <= 0)
        return;

    m_firstLayer = std::max(0, floorToInt(lowest) / spacing - 1);
    std::array<std::vector<int>, 3> axes;
    for (int layer = m_firstLayer; layer <= floorToInt(highest) / spacing + 2; ++layer) {
        axes[0].insert(axes[0].end(), m_points.x.begin(), m_points.x.end());
        axes[1].insert(axes[1].end(), m_points.x.size(), layer * spacing * cliffSquash);
        axes[2].insert(axes[2].end(), m_points.z.begin(), m_points.z.end());
    }
    m_cliffs.resize(axes[0].size());
    Noise{seedFor(m_landscape->seed(), Purpose::Cliffs), 58, 2}.sample(axes[0], axes[1], axes[2], m_cliffs);
}

float Heightfield::height(int x, int z) const
{
    return Place(x, z).interpolate([this](std::size_t i) { return m_lattice[i].height; });
}

Pillar Heightfield::pillar(int x, int z) const
{
    const Place place(x, z);
    LandSample land;
    for (const auto field : {&LandSample::height, &LandSample::cliffs, &LandSample::temperature,
                             &LandSample::humidity, &LandSample::inland, &LandSample::carved})
        land.*field = place.interpolate([&](std::size_t i) { return m_lattice[i].*field; });

    // A little chance frays the borders between biomes, rock and snow.
    Random random(deriveSeed(m_seed, m_origin.x + x, m_origin.z + z));
    land.temperature += random.range(-0.006F, 0.006F);
    land.humidity += random.range(-0.006F, 0.006F);

    Pillar pillar{.biome = &m_landscape->biomeAt(land), .base = floorToInt(land.height) + 1};
    if (land.cliffs > 0)
        addCliffs(place, land, pillar);
    cover(place, land, random.unit(), pillar);
    return pillar;
}

void Heightfield::addCliffs(const Place& place, const LandSample& land, Pillar& pillar) const
{
    const auto noiseAt = [&](int layer) {
        const float* values = &m_cliffs[static_cast<std::size_t>(layer - m_firstLayer) * points * points];
        return place.interpolate([values](std::size_t i) { return values[i]; });
    };
    pillar.base = floorToInt(land.height - land.cliffs) + 1;
    const int last = floorToInt(land.height + land.cliffs);
    for (int layer = pillar.base / spacing; layer <= last / spacing; ++layer) {
        const float low = noiseAt(layer);
        const float high = noiseAt(layer + 1);
        for (int y = std::max(pillar.base, layer * spacing);
             y <= std::min(last, layer * spacing + spacing - 1); ++y) {
            const float noise = blend(low, high, static_cast<float>(y % spacing) / spacing);
            if (static_cast<float>(y) <= land.height + land.cliffs * noise)
                pillar.overhang |= std::uint64_t{1} << (y - pillar.base);
        }
    }
}

void Heightfield::cover(const Place& place, const LandSample& land, float chance, Pillar& pillar) const
{
    const WorldSettings& settings = m_landscape->settings();
    const Biome& biome = *pillar.biome;
    const auto heightAt = [&](std::size_t offset) { return m_lattice[place.index + offset].height; };
    const float alongX = blend(heightAt(1) - heightAt(0), heightAt(points + 1) - heightAt(points), place.v);
    const float alongZ = blend(heightAt(points) - heightAt(0), heightAt(points + 1) - heightAt(1), place.u);
    const float slope = std::max(std::abs(alongX), std::abs(alongZ)) / spacing;
    const float beach = land.inland < 0.99F ? 2.0F : 0.75F;

    pillar.top = biome.top;
    pillar.soil = biome.soil;
    if (land.height < static_cast<float>(settings.seaLevel) + beach) {
        pillar.top = pillar.soil = biome.shore;
    } else if (static_cast<float>(pillar.surface() - settings.snowLevel) > 5 * chance) {
        pillar.top = settings.snow;
        pillar.soil = biome.rock;
    } else if (slope > steepSlope + 0.4F * chance) {
        pillar.top = pillar.soil = biome.rock;
    }
}

GroundSurface Heightfield::surfaceOf(const Pillar& ground) const
{
    return {ground.biome, ground.surface(), ground.top, ground.surface() < m_landscape->settings().seaLevel};
}

std::vector<GroundSurface> Heightfield::surfacesAt(int x, int z) const
{
    return {surfaceOf(pillar(x, z))};
}

LaidGround Heightfield::lay(int leastHeight) const
{
    const WorldSettings& settings = m_landscape->settings();
    Pillars pillars;
    int top = std::max(leastHeight, settings.seaLevel);
    for (int index = 0; index < cellsPerLayer; ++index) {
        pillars[index] = pillar(index & 15, index >> 4);
        top = std::max(top, pillars[index].surface() + maxPlantHeight);
    }
    LaidGround laid{ColumnBuffer(top), DryCells::of([&](int x, int z) {
                        const int floor = floorToInt(height(x, z));
                        return floor < settings.seaLevel ? std::optional(floor + 1) : std::nullopt;
                    })};
    laid.cells = layGround(laid.buffer, settings, pillars);
    laid.surfaces.reserve(cellsPerLayer);
    for (int index = 0; index < cellsPerLayer; ++index) {
        laid.biomes[index] = static_cast<std::uint8_t>(pillars[index].biome - settings.biomes.data());
        laid.surfaces.emplace_back(index, surfaceOf(pillars[index]));
    }
    return laid;
}

} // namespace lapidary
