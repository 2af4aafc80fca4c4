#include "content/BiomesFile.h"

#include "core/Text.h"

namespace lapidary {
namespace {

constexpr std::size_t mostBiomeEntries = 64;
/// In a column.
constexpr float mostTrees = 16;
constexpr float mostPlants = 256;

template <typename Kinds>
void checkTotal(const ValueReader& value, const Kinds& kinds, float most)
{
    float total = 0;
    for (const auto& kind : kinds)
        total += kind.perColumn;
    if (total > most)
        value.fault("the " + value.key() + " add up to more than the " + numberText(most) +
                    " that fit in a column");
}

/// One number, or a list of the lowest and the highest.
IntRange readRange(const ValueReader& value, int low, int high, IntRange fallback)
{
    if (!value.is(JsonValue::Kind::Array)) {
        const int only = value.integer(low, high, low - 1);
        return only < low ? fallback : IntRange{only, only};
    }
    const std::vector ends = value.elements(maxJsonValues);
    if (ends.size() == 2) {
        const IntRange range{ends[0].integer(low, high, low), ends[1].integer(low, high, high)};
        if (range.low <= range.high)
            return range;
    }
    value.fault(inQuotes(value.key()) + " must be one number, or the lowest and then the highest");
    return fallback;
}

class BiomesReader {
public:
    BiomesReader(const BlockNames& names, Game& game)
        : m_names(names), m_blocks(game.blocks), m_world(game.world), m_structures(game.structures)
    {
    }

    void read(ObjectReader& root)
    {
        root.required("world").object([this](ObjectReader& object) { readWorld(object); });
        root.optional("caves").object([this](ObjectReader& object) { readCaves(object); });
        root.optional("dungeons").object([this](ObjectReader& object) { readDungeons(object); });
        root.optional("mines").object([this](ObjectReader& object) { readMines(object); });
        for (const ValueReader& ore : root.optional("ores").elements(mostBiomeEntries))
            ore.object([this](ObjectReader& object) { readOre(object); });
        for (const ValueReader& tree : root.optional("trees").members(mostBiomeEntries)) {
            m_treeNames.push_back(tree.key());
            TreeKind& kind = m_world.trees.emplace_back();
            kind.name = tree.key();
            tree.object([&](ObjectReader& object) { readTree(object, kind); });
        }
        const ValueReader biomes = root.required("biomes");
        for (const ValueReader& value : biomes.members(mostBiomeEntries)) {
            Biome& biome = m_world.biomes.emplace_back();
            biome.name = value.key();
            value.object([&](ObjectReader& object) { readBiome(object, biome); });
        }
        if (biomes.exists() && std::ranges::count(m_world.biomes, Biome::Place::Land, &Biome::place) == 0)
            biomes.fault("at least one biome must be on land");
    }

private:
    [[nodiscard]] BlockState block(const ValueReader& value, BlockState fallback = BlockState::Air) const
    {
        const auto id = m_names.read(value);
        return id ? generated(value, *id) : fallback;
    }

    [[nodiscard]] BlockState generated(const ValueReader& value, BlockId id) const
    {
        if (m_blocks.type(id).has(Property::Part))
            value.fault(inQuotes(m_blocks.type(id).name) +
                        " is two blocks high, and the world is generated a block at a time");
        return m_blocks.defaultState(id);
    }

    void readWorld(ObjectReader& object)
    {
        m_world.seaLevel = object.optional("seaLevel").integer(8, 160, m_world.seaLevel);
        m_world.deepLevel = object.optional("deepLevel").integer(0, worldHeight, m_world.deepLevel);
        m_world.snowLevel = object.optional("snowLevel").integer(0, worldHeight, m_world.snowLevel);
        m_world.continentSize = object.optional("continentSize").number(64, 16384, m_world.continentSize);
        m_world.climateSize = object.optional("climateSize").number(64, 16384, m_world.climateSize);
        m_world.sea = object.optional("sea").number(0, 1, m_world.sea);
        m_world.rivers = object.optional("rivers").number(0, 1, m_world.rivers);
        m_world.stone = block(object.required("stone"));
        m_world.floor = block(object.optional("floor"), m_world.stone);
        m_world.deepStone = block(object.optional("deepStone"), m_world.stone);
        m_world.snow = block(object.optional("snow"), m_world.stone);
        m_world.water = block(object.optional("water"));
    }

    void readCaves(ObjectReader& object)
    {
        CaveSettings& caves = m_world.caves;
        caves.worms = object.required("worms").number(0, 16, 0);
        caves.entrances = object.optional("entrances").number(0, 1, caves.entrances);
        caves.branches = object.optional("branches").number(0, 4, caves.branches);
        caves.length = readRange(object.optional("length"), 8, maxWormLength, caves.length);
        caves.radius = readRange(object.optional("radius"), 1, 6, caves.radius);
    }

    [[nodiscard]] std::vector<BlockState> blockList(const ValueReader& list) const
    {
        std::vector<BlockState> states;
        for (const ValueReader& value : list.elements(mostBiomeEntries))
            states.push_back(block(value));
        return states;
    }

    void readDungeons(ObjectReader& object)
    {
        DungeonSettings& dungeons = m_world.dungeons;
        dungeons.chance = object.required("chance").number(0, 1, 0);
        dungeons.y = readRange(object.optional("y"), lowestFloor, highestFloor, dungeons.y);
        dungeons.radius = readRange(object.optional("radius"), 3, maxDungeonRadius, dungeons.radius);
        dungeons.wall = block(object.required("wall"));
        dungeons.floor = block(object.optional("floor"), dungeons.wall);
        dungeons.chest = block(object.optional("chest"));
        dungeons.spawners = blockList(object.optional("spawners"));
    }

    void readMines(ObjectReader& object)
    {
        MineSettings& mines = m_world.mines;
        mines.chance = object.required("chance").number(0, 1, 0);
        mines.y = readRange(object.optional("y"), lowestFloor, highestFloor, mines.y);
        mines.tunnels = readRange(object.optional("tunnels"), 1, maxTunnels, mines.tunnels);
        mines.post = block(object.required("post"));
        mines.beam = block(object.optional("beam"), mines.post);
        mines.floor = block(object.optional("floor"), mines.beam);
        mines.rail = block(object.optional("rail"));
        mines.light = block(object.optional("light"));
        mines.web = block(object.optional("web"));
        mines.finds = blockList(object.optional("finds"));
    }

    void readOre(ObjectReader& object)
    {
        OreKind& ore = m_world.ores.emplace_back();
        ore.block = block(object.required("block"));
        ore.perColumn = object.required("perColumn").number(0, 64, 0);
        ore.size = object.optional("size").integer(1, 256, ore.size);
        ore.y = readRange(object.optional("y"), 1, worldHeight - 1, ore.y);
    }

    void readTree(ObjectReader& object, TreeKind& kind) const
    {
        static const std::vector<std::string> crowns{"round", "cone", "flat"};
        kind.trunk = block(object.required("trunk"));
        kind.leaves = block(object.required("leaves"));
        kind.crown =
            static_cast<TreeKind::Crown>(object.optional("crown").choice(crowns, "crown").value_or(0));
        kind.height =
            readRange(object.optional("height"), 2, maxTreeHeight - maxCrownRadius - 2, kind.height);
        kind.radius = readRange(object.optional("radius"), 1, maxCrownRadius, kind.radius);
    }

    void readBiome(ObjectReader& object, Biome& biome) const
    {
        static const std::vector<std::string> places{"land", "sea", "river"};
        biome.label = object.optional("label").text(labelFromName(biome.name));
        biome.place = static_cast<Biome::Place>(object.optional("place").choice(places, "place").value_or(0));
        biome.temperature = object.optional("temperature").number(-1, 1, 0);
        biome.humidity = object.optional("humidity").number(-1, 1, 0);
        biome.height = object.optional("height").number(-128, 128, biome.height);
        biome.hills = object.optional("hills").number(0, 64, biome.hills);
        biome.ridges = object.optional("ridges").number(0, 128, biome.ridges);
        biome.cliffs = object.optional("cliffs").number(0, maxCliffs, biome.cliffs);
        biome.top = block(object.required("top"));
        biome.soil = block(object.optional("soil"), biome.top);
        biome.rock = block(object.optional("rock"), m_world.stone);
        biome.shore = block(object.optional("shore"), biome.soil);
        biome.waterTop = block(object.optional("waterTop"), m_world.water);

        const ValueReader trees = object.optional("trees");
        for (const ValueReader& value : trees.members(mostBiomeEntries)) {
            if (const auto kind = value.keyChoice(m_treeNames, "tree"))
                biome.trees.push_back({*kind, value.number(0, mostTrees, 0)});
        }
        checkTotal(trees, biome.trees, mostTrees);
        const ValueReader plants = object.optional("plants");
        for (const ValueReader& value : plants.members(mostBiomeEntries)) {
            if (const auto id = value.keyChoice(m_names.names, "block"))
                biome.plants.push_back(readPlants(value, static_cast<BlockId>(*id)));
        }
        checkTotal(plants, biome.plants, mostPlants);
        for (const ValueReader& value : object.optional("structures").members(mostBiomeEntries)) {
            if (const auto index = value.keyChoice(m_structures.names(), "structure"))
                biome.structures.push_back({scatter(m_structures[*index], value), value.number(0, 1, 0)});
        }
    }

    /// Returns its index among those of the world.
    std::size_t scatter(const Structure& structure, const ValueReader& value) const
    {
        if (std::max(structure.size.x, structure.size.z) > maxScatteredSide)
            value.fault(inQuotes(structure.name) + " is wider than the limit of " +
                        std::to_string(maxScatteredSide) + " blocks for a biome");
        const auto index =
            static_cast<std::size_t>(std::ranges::find(m_world.structures, structure.name, &Structure::name) -
                                     m_world.structures.begin());
        if (index == m_world.structures.size())
            m_world.structures.push_back(structure);
        return index;
    }

    [[nodiscard]] Biome::Plants readPlants(const ValueReader& value, BlockId id) const
    {
        Biome::Plants plants{.block = generated(value, id)};
        if (!value.is(JsonValue::Kind::Object)) {
            plants.perColumn = value.number(0, mostPlants, 0);
            return plants;
        }
        value.object([&](ObjectReader& object) {
            plants.perColumn = object.required("perColumn").number(0, mostPlants, 0);
            plants.height = readRange(object.optional("height"), 1, maxPlantHeight, plants.height);
            plants.onShore = object.optional("onShore").flag(false);
        });
        return plants;
    }

    const BlockNames& m_names;
    const BlockTable& m_blocks;
    WorldSettings& m_world;
    const Named<Structure>& m_structures;
    std::vector<std::string> m_treeNames;
};

} // namespace

void readBiomesFile(const GameFolder& folder, Faults& faults, const BlockNames& names, Game& game)
{
    folder.readJson("biomes.json", faults, [&](ObjectReader& root) { BiomesReader(names, game).read(root); });
    for (const Biome& biome : game.world.biomes)
        game.biomeNames.add({biome.name});
}

} // namespace lapidary
