#include "worldgen/Generator.h"

#include "core/Maths.h"
#include "core/Random.h"
#include "worldgen/Scatter.h"
#include "worldgen/Structures.h"
#include "worldgen/Trees.h"

namespace lapidary {
namespace {

constexpr int soilDepth = 3;
/// The rock that is left between a cave and any water.
constexpr int seaBedThickness = 4;

using Pillars = std::array<Pillar, cellsPerLayer>;

BlockState stoneAt(const WorldSettings& settings, int y)
{
    if (y == 0)
        return settings.floor;
    return y < settings.deepLevel ? settings.deepStone : settings.stone;
}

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

/// For each pillar, the height below which a cave cannot break into water beside or above it.
std::array<int, cellsPerLayer> caveCeilings(const Heightfield& heightfield, int seaLevel)
{
    std::array<int, cellsPerLayer> ceilings{};
    ceilings.fill(worldHeight);
    for (int z = -1; z <= sectionSize; ++z) {
        for (int x = -1; x <= sectionSize; ++x) {
            const int floor = floorToInt(heightfield.height(x, z));
            if (floor >= seaLevel)
                continue;
            for (int nearZ = std::max(0, z - 1); nearZ <= std::min(sectionSize - 1, z + 1); ++nearZ) {
                for (int nearX = std::max(0, x - 1); nearX <= std::min(sectionSize - 1, x + 1); ++nearX) {
                    int& ceiling = ceilings[cellIndex(nearX, 0, nearZ)];
                    ceiling = std::min(ceiling, floor - seaBedThickness + 1);
                }
            }
        }
    }
    return ceilings;
}

/// Each vein is a random walk that stays in its column.
void addOres(ColumnBuffer& buffer, const WorldSettings& settings, Random random)
{
    for (const OreKind& ore : settings.ores) {
        for (int veins = random.round(ore.perColumn); veins > 0; --veins) {
            BlockPos at{random.below(sectionSize), random.between(ore.y.low, ore.y.high),
                        random.below(sectionSize)};
            for (int step = 0; step < ore.size && buffer.contains(at.x, at.y, at.z); ++step) {
                BlockState& cell = buffer.at(at.x, at.y, at.z);
                if (cell == settings.stone || cell == settings.deepStone)
                    cell = ore.block;
                if (const BlockPos next = at.next(allFaces[random.below(6)]);
                    buffer.contains(next.x, next.y, next.z))
                    at = next;
            }
        }
    }
}

void addPlants(ColumnBuffer& buffer, const WorldSettings& settings, const Pillars& pillars, Random random)
{
    for (int index = 0; index < cellsPerLayer; ++index) {
        const Pillar& pillar = pillars[index];
        const int ground = pillar.surface();
        float draw = random.unit() * cellsPerLayer;
        const auto plants = std::ranges::find_if(pillar.biome->plants, [&](const Biome::Plants& kind) {
            draw -= kind.perColumn;
            return draw < 0;
        });
        if (plants == pillar.biome->plants.end() || ground < settings.seaLevel ||
            buffer.layer(ground)[index] != (plants->onShore ? pillar.biome->shore : pillar.biome->top))
            continue;
        const int height = random.between(plants->height.low, plants->height.high);
        for (int y = ground + 1; y <= ground + height && buffer.layer(y)[index] == BlockState::Air; ++y)
            buffer.layer(y)[index] = plants->block;
    }
}

/// The cell of air above the highest block of a pillar.
BlockPos surfaceAt(const Column& column, int x, int z)
{
    BlockPos pos{x, worldHeight - 1, z};
    while (pos.y > 0 && column.block(pos) == BlockState::Air)
        --pos.y;
    return pos.next(Face::Up);
}

/// The middle of a column, if it is bare, dry ground with nothing much higher round it.
std::optional<BlockPos> findOpenGround(const Column& column, const Heightfield& heightfield, int seaLevel)
{
    constexpr int middle = sectionSize / 2;
    constexpr int headroom = 3;
    const BlockPos pos = surfaceAt(column, middle, middle);
    if (pos.y <= seaLevel + 1 ||
        column.block(pos.next(Face::Down)) != heightfield.pillar(middle, middle).biome->top)
        return std::nullopt;
    for (int index = 0; index < cellsPerLayer; ++index) {
        if (surfaceAt(column, index & 15, index >> 4).y > pos.y + headroom)
            return std::nullopt;
    }
    return pos;
}

} // namespace

Generator::Generator(const WorldSettings& settings, const BlockTable& blocks, std::uint64_t seed)
    : m_blocks(&blocks), m_landscape(settings, seed), m_caves(m_landscape)
{
}

GeneratedColumn Generator::generate(ColumnPos pos) const
{
    const WorldSettings& settings = m_landscape.settings();
    const auto randomFor = [&](Purpose purpose) {
        return Random(deriveSeed(seedFor(m_landscape.seed(), purpose), pos.x, pos.z));
    };
    const Heightfield heightfield(m_landscape, pos);
    const std::vector<CaveSphere> spheres = m_caves.near(pos, Heightfield::margin + 1);
    const std::vector<Piece> pieces = findStructures(m_landscape, *m_blocks, pos);
    std::vector<Tree> trees = findTrees(m_landscape, pos, heightfield, spheres);
    const std::optional scattered = findScattered(m_landscape, pos);
    std::erase_if(trees, [&](const Tree& tree) {
        return isNearPiece(pieces, tree.foot) || (scattered && scattered->isNear(tree.foot));
    });

    ColumnFacts facts;
    Pillars pillars;
    int height = settings.seaLevel;
    for (int index = 0; index < cellsPerLayer; ++index) {
        pillars[index] = heightfield.pillar(index & 15, index >> 4);
        facts.biomes[index] = static_cast<std::uint8_t>(pillars[index].biome - settings.biomes.data());
        height = std::max(height, pillars[index].surface() + maxPlantHeight);
    }
    for (const Tree& tree : trees) {
        height = std::max(height, tree.ceiling());
        facts.trees += tree.foot.column() == ColumnPos{} ? 1 : 0;
    }

    for (const Piece& piece : pieces)
        height = std::max(height, piece.high.y);

    if (scattered)
        height = std::max(height, scattered->corner.y + scattered->structure->size.y);
    ColumnBuffer buffer(height);
    const std::array ceilings = caveCeilings(heightfield, settings.seaLevel);
    facts.groundCells = layGround(buffer, settings, pillars);
    facts.caveCells = carve(buffer, spheres, ceilings);
    addOres(buffer, settings, randomFor(Purpose::Ores));
    build(buffer, pieces, ceilings);
    drawTrees(buffer, trees);
    addPlants(buffer, settings, pillars, randomFor(Purpose::Plants));
    if (scattered)
        buildScattered(buffer, *scattered, *m_blocks);
    return {buffer.pack(*m_blocks), facts};
}

const Biome& Generator::biomeAt(int x, int z) const
{
    return m_landscape.biomeAt(m_landscape.sample(x, z));
}

BlockPos Generator::findStart() const
{
    constexpr int rings = 96;
    constexpr int columnsApart = 2;
    constexpr int maxAttempts = 256;
    const int seaLevel = m_landscape.settings().seaLevel;
    int attempts = 0;
    for (int ring = 0; ring < rings && attempts < maxAttempts; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring; x += std::abs(z) == ring ? 1 : 2 * ring) {
                const ColumnPos pos{x * columnsApart, z * columnsApart};
                const BlockPos origin = originOf(pos);
                const LandSample land = m_landscape.sample(origin.x, origin.z);
                if (land.height < static_cast<float>(seaLevel + 3) || ++attempts > maxAttempts)
                    continue;
                if (const auto found = findOpenGround(Column(generate(pos).sections),
                                                      Heightfield(m_landscape, pos), seaLevel))
                    return found->offset(origin.x, 0, origin.z);
            }
        }
    }
    // A world without open land starts on whatever is highest at the origin.
    return surfaceAt(Column(generate({}).sections), 0, 0);
}

} // namespace lapidary
