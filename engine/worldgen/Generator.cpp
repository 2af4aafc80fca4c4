#include "worldgen/Generator.h"

#include "core/Maths.h"
#include "core/Random.h"
#include "worldgen/Scatter.h"
#include "worldgen/Structures.h"
#include "worldgen/Trees.h"

namespace lapidary {
namespace {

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

void addPlants(LaidGround& laid, Random random)
{
    ColumnBuffer& buffer = laid.buffer;
    for (const auto& [index, ground] : laid.surfaces) {
        float draw = random.unit() * cellsPerLayer;
        const auto plants = std::ranges::find_if(ground.biome->plants, [&](const Biome::Plants& kind) {
            draw -= kind.perColumn;
            return draw < 0;
        });
        if (plants == ground.biome->plants.end() || ground.isUnderWater ||
            buffer.layer(ground.y)[index] != (plants->onShore ? ground.biome->shore : ground.biome->top))
            continue;
        const int top =
            std::min(ground.y + random.between(plants->height.low, plants->height.high), buffer.height() - 1);
        for (int y = ground.y + 1; y <= top && buffer.layer(y)[index] == BlockState::Air; ++y)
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
std::optional<BlockPos> findOpenGround(const Column& column, const GroundShape& shape, int seaLevel)
{
    constexpr int middle = sectionSize / 2;
    constexpr int headroom = 3;
    const BlockPos pos = surfaceAt(column, middle, middle);
    if (pos.y <= seaLevel + 1 ||
        column.block(pos.next(Face::Down)) != shape.surfacesAt(middle, middle).front().biome->top)
        return std::nullopt;
    for (int index = 0; index < cellsPerLayer; ++index) {
        if (surfaceAt(column, index & 15, index >> 4).y > pos.y + headroom)
            return std::nullopt;
    }
    return pos;
}

/// The same among the surfaces of a density: the highest that is dry and level, with room to stand.
std::optional<BlockPos> findLevelGround(const Column& column, const GroundShape& shape)
{
    constexpr int middle = sectionSize / 2;
    constexpr int headroom = 6;
    for (const GroundSurface& surface : shape.surfacesAt(middle, middle)) {
        const BlockPos pos{middle, surface.y + 1, middle};
        const auto isLevel = [&](Face side) {
            return std::ranges::any_of(
                shape.surfacesAt(middle + 4 * stepAlong(side, 0), middle + 4 * stepAlong(side, 2)),
                [&](const GroundSurface& other) { return std::abs(other.y - surface.y) <= 2; });
        };
        if (!surface.isUnderWater && surface.room >= headroom &&
            column.block(pos.next(Face::Down)) == surface.top && column.block(pos) == BlockState::Air &&
            column.block(pos.next(Face::Up)) == BlockState::Air && std::ranges::all_of(sideFaces, isLevel))
            return pos;
    }
    return std::nullopt;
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
    const std::unique_ptr shape = GroundShape::of(m_landscape, pos);
    const std::vector<CaveSphere> spheres = m_caves.near(pos, LatticePlace::margin + 1);
    const std::vector<Piece> pieces = findStructures(m_landscape, *m_blocks, pos);
    std::vector<Tree> trees = findTrees(m_landscape, pos, *shape, spheres);
    const std::optional scattered = findScattered(m_landscape, pos);
    std::erase_if(trees, [&](const Tree& tree) {
        return isNearPiece(pieces, tree.foot) || (scattered && scattered->isNear(tree.foot));
    });

    ColumnFacts facts;
    int height = 0;
    for (const Tree& tree : trees) {
        height = std::max(height, tree.ceiling());
        facts.trees += tree.foot.column() == ColumnPos{} ? 1 : 0;
    }

    for (const Piece& piece : pieces)
        height = std::max(height, piece.high.y);

    if (scattered)
        height = std::max(height, scattered->corner.y + scattered->structure->size.y);
    LaidGround laid = shape->lay(height);
    ColumnBuffer& buffer = laid.buffer;
    facts.biomes = laid.biomes;
    facts.groundCells = laid.cells;
    facts.caveCells = carve(buffer, spheres, laid.dry);
    addOres(buffer, settings, randomFor(Purpose::Ores));
    build(buffer, pieces, laid.dry);
    drawTrees(buffer, trees);
    addPlants(laid, randomFor(Purpose::Plants));
    if (scattered)
        buildScattered(buffer, *scattered, *m_blocks);
    return {buffer.pack(*m_blocks), facts};
}

const Biome& Generator::biomeAt(int x, int z) const
{
    return m_landscape.biomeAt(x, z);
}

BlockPos Generator::findStart() const
{
    constexpr int rings = 96;
    constexpr int columnsApart = 2;
    constexpr int maxAttempts = 256;
    const int seaLevel = m_landscape.settings().seaLevel;
    const bool isDry = m_landscape.hasDensity() && m_landscape.settings().water == BlockState::Air;
    int attempts = 0;
    for (int ring = 0; ring < rings && attempts < maxAttempts; ++ring) {
        for (int z = -ring; z <= ring; ++z) {
            for (int x = -ring; x <= ring; x += std::abs(z) == ring ? 1 : 2 * ring) {
                const ColumnPos pos{x * columnsApart, z * columnsApart};
                const BlockPos origin = originOf(pos);
                const float height =
                    m_landscape.sampleSurface(std::span(&origin.x, 1), std::span(&origin.z, 1))
                        .front()
                        .height;
                if (height < static_cast<float>(isDry ? 1 : seaLevel + 3) || ++attempts > maxAttempts)
                    continue;
                const Column column(generate(pos).sections);
                const std::unique_ptr shape = GroundShape::of(m_landscape, pos);
                if (const auto found = m_landscape.hasDensity() ? findLevelGround(column, *shape)
                                                                : findOpenGround(column, *shape, seaLevel))
                    return found->offset(origin.x, 0, origin.z);
            }
        }
    }
    // A world without open land starts on whatever is highest at the origin.
    return surfaceAt(Column(generate({}).sections), 0, 0);
}

} // namespace lapidary
