#pragma once

#include "voxel/BlockType.h"

#include <string>
#include <vector>

namespace lapidary {

/// No part of a tree lies further than this from its trunk.
inline constexpr int maxCrownRadius = 4;
inline constexpr int maxTreeHeight = 32;
inline constexpr int maxPlantHeight = 8;
inline constexpr int maxCliffs = 30;
inline constexpr int maxWormLength = 180;

struct IntRange {
    int low = 0;
    int high = 0;
};

struct TreeKind {
    enum class Crown : std::uint8_t { Round, Cone, Flat };

    std::string name;
    BlockState trunk = BlockState::Air;
    BlockState leaves = BlockState::Air;
    Crown crown = Crown::Round;
    /// Of the trunk.
    IntRange height{4, 6};
    IntRange radius{2, 2};
};

struct Biome {
    /// Within each of these, the biome nearest in temperature and humidity is chosen.
    enum class Place : std::uint8_t { Land, Sea, River };

    struct Trees {
        std::size_t kind = 0;
        float perColumn = 0;
    };
    struct Plants {
        BlockState block = BlockState::Air;
        float perColumn = 0;
        IntRange height{1, 1};
        /// Whether it grows on the shore in place of the biome's top block.
        bool onShore = false;
    };

    std::string name;
    std::string label;
    Place place = Place::Land;
    /// From -1 to 1.
    float temperature = 0;
    float humidity = 0;

    /// In blocks: the ground's mean height over the sea, and the size of what varies it.
    float height = 4;
    float hills = 4;
    float ridges = 0;
    float cliffs = 0;

    BlockState top = BlockState::Air;
    BlockState soil = BlockState::Air;
    /// On slopes too steep for soil.
    BlockState rock = BlockState::Air;
    /// Beside and under water.
    BlockState shore = BlockState::Air;
    /// The top block of its water, such as ice.
    BlockState waterTop = BlockState::Air;

    std::vector<Trees> trees;
    std::vector<Plants> plants;
};

/// Veins of one block in the rock.
struct OreKind {
    BlockState block = BlockState::Air;
    float perColumn = 0;
    int size = 6;
    IntRange y{1, 64};
};

struct CaveSettings {
    /// The mean number of worms that start in 64 by 64 blocks.
    float worms = 0;
    /// The share of them that start at the surface.
    float entrances = 0;
    /// The mean number of branches of a worm.
    float branches = 0;
    IntRange length{60, 120};
    IntRange radius{2, 3};
};

/// All that a game says about its generated world. With a seed, it decides every block.
struct WorldSettings {
    int seaLevel = 62;
    /// `deepStone` lies below this, and `snow` on the ground above that.
    int deepLevel = 0;
    int snowLevel = worldHeight;
    /// The wavelengths of land and sea, and of the climate, in blocks.
    float continentSize = 1000;
    float climateSize = 800;
    /// From 0 to 1: how much of the world is sea, and how many biome borders carry a river.
    float sea = 0.3F;
    float rivers = 0.6F;

    BlockState floor = BlockState::Air;
    BlockState stone = BlockState::Air;
    BlockState deepStone = BlockState::Air;
    BlockState water = BlockState::Air;
    BlockState snow = BlockState::Air;

    CaveSettings caves;
    std::vector<OreKind> ores;
    std::vector<TreeKind> trees;
    /// At least one is on land.
    std::vector<Biome> biomes;
};

/// What each stream of random numbers is for. The values are part of every world: add, never reorder.
enum class Purpose : std::uint8_t {
    Continents,
    Temperature,
    Humidity,
    Hills,
    Ridges,
    Rivers,
    Cliffs,
    Caves,
    Worms,
    Ores,
    Trees,
    Plants,
    Ground
};

[[nodiscard]] std::uint64_t seedFor(std::uint64_t worldSeed, Purpose purpose);

} // namespace lapidary
