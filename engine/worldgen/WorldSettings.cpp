#include "worldgen/WorldSettings.h"

#include "core/Random.h"

namespace lapidary {
namespace {

bool within(double value, double low, double high)
{
    return value >= low && value <= high;
}

bool within(IntRange range, int low, int high)
{
    return low <= range.low && range.low <= range.high && range.high <= high;
}

bool isSoundBiome(const Biome& biome, std::size_t treeKinds)
{
    const auto grows = [&](const Biome::Trees& trees) {
        return trees.kind < treeKinds && within(trees.perColumn, 0, 16);
    };
    const auto sprouts = [](const Biome::Plants& plants) {
        return within(plants.perColumn, 0, 256) && within(plants.height, 1, maxPlantHeight);
    };
    return biome.place <= Biome::Place::River && within(biome.temperature, -1, 1) &&
           within(biome.humidity, -1, 1) && within(biome.height, -128, 128) && within(biome.hills, 0, 64) &&
           within(biome.ridges, 0, 128) && within(biome.cliffs, 0, maxCliffs) &&
           std::ranges::all_of(biome.trees, grows) && std::ranges::all_of(biome.plants, sprouts);
}

} // namespace

bool WorldSettings::isSound() const
{
    const auto isSoundOre = [](const OreKind& ore) {
        return within(ore.perColumn, 0, 64) && within(ore.size, 1, 256) && within(ore.y, 1, worldHeight - 1);
    };
    const auto isSoundTree = [](const TreeKind& tree) {
        return tree.crown <= TreeKind::Crown::Flat &&
               within(tree.height, 2, maxTreeHeight - maxCrownRadius - 2) &&
               within(tree.radius, 1, maxCrownRadius);
    };
    const bool soundCaves = within(caves.worms, 0, 16) && within(caves.entrances, 0, 1) &&
                            within(caves.branches, 0, 4) && within(caves.length, 8, maxWormLength) &&
                            within(caves.radius, 1, 6);
    const bool soundStructures =
        within(dungeons.y, lowestFloor, highestFloor) && within(dungeons.radius, 3, maxDungeonRadius) &&
        within(mines.y, lowestFloor, highestFloor) && within(mines.tunnels, 1, maxTunnels);
    const auto isSoundScatter = [this](const Biome& biome) {
        return std::ranges::all_of(biome.structures, [this](const Biome::Structures& kind) {
            return kind.index < structures.size();
        });
    };
    const auto isMeasured = [](const Structure& structure) {
        Structure measured = structure;
        measured.measure();
        return measured.low == structure.low && measured.size == structure.size &&
               std::max(structure.size.x, structure.size.z) <= maxScatteredSide;
    };
    return within(seaLevel, 8, 160) && std::ranges::all_of(biomes, isSoundScatter) &&
           std::ranges::all_of(structures, isMeasured) && soundStructures &&
           within(deepLevel, 0, worldHeight) && within(snowLevel, 0, worldHeight) &&
           within(continentSize, 64, 16384) && within(climateSize, 64, 16384) && within(sea, 0, 1) &&
           within(rivers, 0, 1) && soundCaves && std::max({ores.size(), trees.size(), biomes.size()}) <= 64 &&
           std::ranges::all_of(ores, isSoundOre) && std::ranges::all_of(trees, isSoundTree) &&
           std::ranges::all_of(biomes,
                               [this](const Biome& biome) { return isSoundBiome(biome, trees.size()); }) &&
           std::ranges::count(biomes, Biome::Place::Land, &Biome::place) > 0;
}

std::uint64_t seedFor(std::uint64_t worldSeed, Purpose purpose)
{
    return deriveSeed(worldSeed, static_cast<int>(purpose));
}

} // namespace lapidary
