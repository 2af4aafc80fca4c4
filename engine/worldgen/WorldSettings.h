#pragma once

#include "core/Field.h"
#include "voxel/BlockType.h"
#include "voxel/Structure.h"

#include <string>
#include <vector>

namespace lapidary {

/// Saved with each world. Whatever changes the blocks that some settings and seed give needs a new version,
/// and must keep the old way for the worlds that have the old one.
inline constexpr int generatorVersion = 1;

/// No part of a tree lies further than this from its trunk.
inline constexpr int maxCrownRadius = 4;
inline constexpr int maxTreeHeight = 32;
inline constexpr int maxPlantHeight = 8;
inline constexpr int maxCliffs = 30;
inline constexpr int maxWormLength = 180;
inline constexpr int maxDungeonRadius = 6;
inline constexpr int maxTunnels = 64;
/// Of a structure that a biome scatters.
inline constexpr int maxScatteredSide = 32;
/// The heights at which the floor of a dungeon or a mine may lie.
inline constexpr int lowestFloor = 2;
inline constexpr int highestFloor = 200;

struct IntRange {
    int low = 0;
    int high = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"low", &IntRange::low}, Field{"high", &IntRange::high});
    }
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

    static constexpr auto fields()
    {
        return fieldList(Field{"name", &TreeKind::name}, Field{"trunk", &TreeKind::trunk},
                         Field{"leaves", &TreeKind::leaves}, Field{"crown", &TreeKind::crown},
                         Field{"height", &TreeKind::height}, Field{"radius", &TreeKind::radius});
    }
};

struct Biome {
    /// Within each of these, the biome nearest in temperature and humidity is chosen.
    enum class Place : std::uint8_t { Land, Sea, River };

    struct Trees {
        std::size_t kind = 0;
        float perColumn = 0;

        static constexpr auto fields()
        {
            return fieldList(Field{"kind", &Trees::kind}, Field{"perColumn", &Trees::perColumn});
        }
    };
    struct Plants {
        BlockState block = BlockState::Air;
        float perColumn = 0;
        IntRange height{1, 1};
        /// Whether it grows on the shore in place of the biome's top block.
        bool onShore = false;

        static constexpr auto fields()
        {
            return fieldList(Field{"block", &Plants::block}, Field{"perColumn", &Plants::perColumn},
                             Field{"height", &Plants::height}, Field{"onShore", &Plants::onShore});
        }
    };

    struct Structures {
        std::size_t index = 0;
        /// That a square of 64 blocks has one.
        float chance = 0;

        static constexpr auto fields()
        {
            return fieldList(Field{"index", &Structures::index}, Field{"chance", &Structures::chance});
        }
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
    std::vector<Structures> structures;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"name", &Biome::name}, Field{"label", &Biome::label}, Field{"place", &Biome::place},
            Field{"temperature", &Biome::temperature}, Field{"humidity", &Biome::humidity},
            Field{"height", &Biome::height}, Field{"hills", &Biome::hills}, Field{"ridges", &Biome::ridges},
            Field{"cliffs", &Biome::cliffs}, Field{"top", &Biome::top}, Field{"soil", &Biome::soil},
            Field{"rock", &Biome::rock}, Field{"shore", &Biome::shore}, Field{"waterTop", &Biome::waterTop},
            Field{"trees", &Biome::trees}, Field{"plants", &Biome::plants},
            Field{"structures", &Biome::structures});
    }
};

/// Veins of one block in the rock.
struct OreKind {
    BlockState block = BlockState::Air;
    float perColumn = 0;
    int size = 6;
    IntRange y{1, 64};

    static constexpr auto fields()
    {
        return fieldList(Field{"block", &OreKind::block}, Field{"perColumn", &OreKind::perColumn},
                         Field{"size", &OreKind::size}, Field{"y", &OreKind::y});
    }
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

    static constexpr auto fields()
    {
        return fieldList(Field{"worms", &CaveSettings::worms}, Field{"entrances", &CaveSettings::entrances},
                         Field{"branches", &CaveSettings::branches}, Field{"length", &CaveSettings::length},
                         Field{"radius", &CaveSettings::radius});
    }
};

/// Rooms in the rock. Each block but `wall` and `floor` may be air, for none.
struct DungeonSettings {
    /// That a square of 64 blocks has one.
    float chance = 0;
    IntRange y{10, 40};
    IntRange radius{3, 5};
    BlockState wall = BlockState::Air;
    BlockState floor = BlockState::Air;
    BlockState chest = BlockState::Air;
    /// One of them stands in the middle.
    std::vector<BlockState> spawners;

    static constexpr auto fields()
    {
        using Self = DungeonSettings;
        return fieldList(Field{"chance", &Self::chance}, Field{"y", &Self::y}, Field{"radius", &Self::radius},
                         Field{"wall", &Self::wall}, Field{"floor", &Self::floor},
                         Field{"chest", &Self::chest}, Field{"spawners", &Self::spawners});
    }
};

/// Level tunnels with steps up to the surface, and a dungeon at one end.
struct MineSettings {
    /// That a square of 128 blocks has one.
    float chance = 0;
    IntRange y{30, 44};
    IntRange tunnels{16, 28};
    BlockState post = BlockState::Air;
    BlockState beam = BlockState::Air;
    BlockState floor = BlockState::Air;
    /// These may be air, for none.
    BlockState rail = BlockState::Air;
    BlockState light = BlockState::Air;
    BlockState web = BlockState::Air;
    /// They stand along the walls.
    std::vector<BlockState> finds;

    static constexpr auto fields()
    {
        using Self = MineSettings;
        return fieldList(Field{"chance", &Self::chance}, Field{"y", &Self::y},
                         Field{"tunnels", &Self::tunnels}, Field{"post", &Self::post},
                         Field{"beam", &Self::beam}, Field{"floor", &Self::floor}, Field{"rail", &Self::rail},
                         Field{"light", &Self::light}, Field{"web", &Self::web},
                         Field{"finds", &Self::finds});
    }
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
    DungeonSettings dungeons;
    MineSettings mines;
    std::vector<OreKind> ores;
    std::vector<TreeKind> trees;
    /// Those that the biomes scatter.
    std::vector<Structure> structures;
    /// At least one is on land.
    std::vector<Biome> biomes;

    /// Whether all is within the bounds that biomes.json allows, on which the generator relies.
    [[nodiscard]] bool isSound() const;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"seaLevel", &WorldSettings::seaLevel}, Field{"deepLevel", &WorldSettings::deepLevel},
            Field{"snowLevel", &WorldSettings::snowLevel},
            Field{"continentSize", &WorldSettings::continentSize},
            Field{"climateSize", &WorldSettings::climateSize}, Field{"sea", &WorldSettings::sea},
            Field{"rivers", &WorldSettings::rivers}, Field{"floor", &WorldSettings::floor},
            Field{"stone", &WorldSettings::stone}, Field{"deepStone", &WorldSettings::deepStone},
            Field{"water", &WorldSettings::water}, Field{"snow", &WorldSettings::snow},
            Field{"caves", &WorldSettings::caves}, Field{"dungeons", &WorldSettings::dungeons},
            Field{"mines", &WorldSettings::mines}, Field{"ores", &WorldSettings::ores},
            Field{"trees", &WorldSettings::trees}, Field{"structures", &WorldSettings::structures},
            Field{"biomes", &WorldSettings::biomes});
    }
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
    Ground,
    Dungeons,
    Mines,
    Structures
};

[[nodiscard]] std::uint64_t seedFor(std::uint64_t worldSeed, Purpose purpose);

} // namespace lapidary
