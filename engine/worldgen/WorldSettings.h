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
/// The longest side of a structure that a biome scatters.
inline constexpr int maxScatteredSide = 32;
/// The heights at which the floor of a dungeon or a mine may lie.
inline constexpr int lowestFloor = 2;
inline constexpr int highestFloor = 200;

/// The limit on each list and map in biomes.json.
inline constexpr std::size_t maxBiomeEntries = 64;
inline constexpr float maxTreesPerColumn = 16;
inline constexpr float maxPlantsPerColumn = 256;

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
    IntRange height{4, 6};
    IntRange radius{2, 2};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"name", &TreeKind::name},
            Field{"trunk", &TreeKind::trunk, "The block of the trunk."}.needed(),
            Field{"leaves", &TreeKind::leaves, "The block of the crown."}.needed(),
            Field{"crown", &TreeKind::crown, "The shape of the crown."},
            Field{"height", &TreeKind::height, "The height of the trunk, in blocks.", 2,
                  maxTreeHeight - maxCrownRadius - 2},
            Field{"radius", &TreeKind::radius, "The radius of the crown, in blocks.", 1, maxCrownRadius});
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
            return fieldList(Field{"kind", &Trees::kind},
                             Field{"perColumn", &Trees::perColumn,
                                   "How many grow in a column of 16 by 16 blocks.", 0, maxTreesPerColumn});
        }
    };
    struct Plants {
        BlockState block = BlockState::Air;
        float perColumn = 0;
        IntRange height{1, 1};
        bool onShore = false;

        static constexpr auto fields()
        {
            return fieldList(
                Field{"block", &Plants::block},
                Field{"perColumn", &Plants::perColumn, "How many grow in a column of 16 by 16 blocks.", 0,
                      maxPlantsPerColumn}
                    .needed(),
                Field{"height", &Plants::height, "The height of one plant, in blocks.", 1, maxPlantHeight},
                Field{"onShore", &Plants::onShore,
                      "Whether it grows on the shore block, in place of the top block."});
        }
    };

    struct Structures {
        std::size_t index = 0;
        float chance = 0;

        static constexpr auto fields()
        {
            return fieldList(
                Field{"index", &Structures::index},
                Field{"chance", &Structures::chance, "The chance that 64 by 64 blocks have one.", 0, 1});
        }
    };

    std::string name;
    std::string label;
    Place place = Place::Land;
    float temperature = 0;
    float humidity = 0;

    float height = 4;
    float hills = 4;
    float ridges = 0;
    float cliffs = 0;

    BlockState top = BlockState::Air;
    BlockState soil = BlockState::Air;
    BlockState rock = BlockState::Air;
    BlockState shore = BlockState::Air;
    BlockState waterTop = BlockState::Air;

    std::vector<Trees> trees;
    std::vector<Plants> plants;
    std::vector<Structures> structures;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"name", &Biome::name}, Field{"label", &Biome::label},
            Field{"place", &Biome::place, "Whether it is on land, in the sea or along rivers."},
            Field{"temperature", &Biome::temperature,
                  "Its climate. Each spot gets the biome of its `place` that is nearest in temperature and "
                  "humidity.",
                  -1, 1},
            Field{"humidity", &Biome::humidity, "Its climate, with `temperature`.", -1, 1},
            Field{"height", &Biome::height,
                  "The mean height of the ground above sea level. Ground is cut off at y = 186, to leave "
                  "room for cliffs and trees.",
                  -128, 128},
            Field{"hills", &Biome::hills, "The height of its hills, in blocks.", 0, 64},
            Field{"ridges", &Biome::ridges, "The height of its mountain ridges, in blocks.", 0, 128},
            Field{"cliffs", &Biome::cliffs,
                  "How far 3D noise moves the ground, in blocks. Large values make overhangs.", 0, maxCliffs},
            Field{"top", &Biome::top, "The surface block."}.needed(),
            Field{"soil", &Biome::soil, "The block under the surface."}.defaultingTo("top"),
            Field{"rock", &Biome::rock, "The block of steep slopes and cliffs."},
            Field{"shore", &Biome::shore, "The block beside and under water."}.defaultingTo("soil"),
            Field{"waterTop", &Biome::waterTop, "The top block of its water, such as ice."},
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
        return fieldList(Field{"block", &OreKind::block, "The block of the ore."}.needed(),
                         Field{"perColumn", &OreKind::perColumn,
                               "How many veins lie in a column of 16 by 16 blocks.", 0, 64}
                             .needed(),
                         Field{"size", &OreKind::size, "The size of a vein, in blocks.", 1, 256},
                         Field{"y", &OreKind::y, "The heights at which veins lie.", 1, worldHeight - 1});
    }
};

struct CaveSettings {
    float worms = 0;
    float entrances = 0;
    float branches = 0;
    IntRange length{60, 120};
    IntRange radius{2, 3};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"worms", &CaveSettings::worms, "The mean number of tunnels that start in 64 by 64 blocks.",
                  0, 16}
                .needed(),
            Field{"entrances", &CaveSettings::entrances, "The share of tunnels that start at the surface.", 0,
                  1},
            Field{"branches", &CaveSettings::branches, "The mean number of branches of a tunnel.", 0, 4},
            Field{"length", &CaveSettings::length, "The length of a tunnel, in blocks.", 8, maxWormLength},
            Field{"radius", &CaveSettings::radius, "The radius of a tunnel, in blocks.", 1, 6});
    }
};

/// Rooms in the rock. Each block but `wall` and `floor` may be air, for none.
struct DungeonSettings {
    float chance = 0;
    IntRange y{10, 40};
    IntRange radius{3, 5};
    BlockState wall = BlockState::Air;
    BlockState floor = BlockState::Air;
    BlockState chest = BlockState::Air;
    std::vector<BlockState> spawners;

    static constexpr auto fields()
    {
        using Self = DungeonSettings;
        return fieldList(
            Field{"chance", &Self::chance, "The chance that 64 by 64 blocks have a dungeon.", 0, 1}.needed(),
            Field{"y", &Self::y, "The height of the floor.", lowestFloor, highestFloor},
            Field{"radius", &Self::radius, "Half the width of the room, in blocks.", 3, maxDungeonRadius},
            Field{"wall", &Self::wall, "The block of the walls and the ceiling."}.needed(),
            Field{"floor", &Self::floor, "The block of the floor and the pillars."}.defaultingTo("wall"),
            Field{"chest", &Self::chest, "The block that stands against the walls, if any."},
            Field{"spawners", &Self::spawners, "Blocks, of which one stands in the middle.", 0,
                  maxBiomeEntries});
    }
};

/// Level tunnels with steps up to the surface, and a dungeon at one end.
struct MineSettings {
    float chance = 0;
    IntRange y{30, 44};
    IntRange tunnels{16, 28};
    BlockState post = BlockState::Air;
    BlockState beam = BlockState::Air;
    BlockState floor = BlockState::Air;
    BlockState rail = BlockState::Air;
    BlockState light = BlockState::Air;
    BlockState web = BlockState::Air;
    std::vector<BlockState> finds;

    static constexpr auto fields()
    {
        using Self = MineSettings;
        return fieldList(
            Field{"chance", &Self::chance, "The chance that 128 by 128 blocks have a mine.", 0, 1}.needed(),
            Field{"y", &Self::y, "The height of the floor.", lowestFloor, highestFloor},
            Field{"tunnels", &Self::tunnels, "The most tunnels of one mine.", 1, maxTunnels},
            Field{"post", &Self::post, "The block of the sides of a support frame."}.needed(),
            Field{"beam", &Self::beam, "The block of the top of a support frame."}.defaultingTo("post"),
            Field{"floor", &Self::floor, "The block that bridges caves."}.defaultingTo("beam"),
            Field{"rail", &Self::rail, "The block along the middle of a tunnel, if any."},
            Field{"light", &Self::light, "The block that lights some beams, if any."},
            Field{"web", &Self::web, "The block in corners, if any."},
            Field{"finds", &Self::finds, "Blocks that stand along the walls.", 0, maxBiomeEntries});
    }
};

/// All that a game says about its generated world. With a seed, it decides every block.
struct WorldSettings {
    int seaLevel = 62;
    int deepLevel = 0;
    int snowLevel = worldHeight;
    float continentSize = 1000;
    float climateSize = 800;
    float sea = 0.3F;
    float rivers = 0.6F;
    /// The source of a DensityProgram, or empty.
    std::string density;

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
    /// The structures that the biomes scatter.
    std::vector<Structure> structures;
    /// At least one is on land.
    std::vector<Biome> biomes;

    /// Whether all is within the bounds that biomes.json allows, on which the generator relies.
    [[nodiscard]] bool isValid() const;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"seaLevel", &WorldSettings::seaLevel, "The height of the sea's surface.", 8, 160},
            Field{"deepLevel", &WorldSettings::deepLevel, "The height below which the rock is `deepStone`.",
                  0, worldHeight},
            Field{"snowLevel", &WorldSettings::snowLevel, "The height above which the ground is `snow`.", 0,
                  worldHeight},
            Field{"continentSize", &WorldSettings::continentSize,
                  "The scale of land and sea, as a wavelength in blocks.", 64, 16384},
            Field{"climateSize", &WorldSettings::climateSize,
                  "The scale of temperature and humidity, as a wavelength in blocks.", 64, 16384},
            Field{"sea", &WorldSettings::sea, "Roughly the share of the world that is sea.", 0, 1},
            Field{"rivers", &WorldSettings::rivers, "Roughly the share of biome borders that carry a river.",
                  0, 1},
            Field{"floor", &WorldSettings::floor, "The block of the lowest layer."}.defaultingTo("stone"),
            Field{"stone", &WorldSettings::stone, "The block of the rock."}.needed(),
            Field{"deepStone", &WorldSettings::deepStone, "The block of the rock below `deepLevel`."}
                .defaultingTo("stone"),
            Field{"water", &WorldSettings::water, "The block of seas and rivers. Without one, they are dry."},
            Field{"snow", &WorldSettings::snow, "The block of the ground above `snowLevel`."}.defaultingTo(
                "stone"),
            Field{"caves", &WorldSettings::caves}, Field{"dungeons", &WorldSettings::dungeons},
            Field{"mines", &WorldSettings::mines}, Field{"ores", &WorldSettings::ores},
            Field{"trees", &WorldSettings::trees}, Field{"structures", &WorldSettings::structures},
            Field{"biomes", &WorldSettings::biomes}, Field{"density", &WorldSettings::density}.sparse());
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
    Structures,
    Density
};

[[nodiscard]] std::uint64_t seedFor(std::uint64_t worldSeed, Purpose purpose);

} // namespace lapidary
