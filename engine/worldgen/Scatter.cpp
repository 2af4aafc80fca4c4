#include "worldgen/Scatter.h"

#include "core/Random.h"
#include "worldgen/GroundShape.h"

namespace lapidary {

namespace {

constexpr int square = 64;
/// The middle of a structure keeps this far from the edge of its square, so that no other square's trees meet
/// it.
constexpr int border = maxScatteredSide / 2 + 6;
constexpr int maxFoundationDepth = 12;

} // namespace

bool Scattered::isNear(BlockPos pos) const
{
    constexpr int gap = 2;
    return pos.x >= corner.x - gap && pos.x < corner.x + structure->size.x + gap && pos.z >= corner.z - gap &&
           pos.z < corner.z + structure->size.z + gap;
}

std::optional<Scattered> findScattered(const Landscape& landscape, ColumnPos pos)
{
    const WorldSettings& settings = landscape.settings();
    if (settings.structures.empty())
        return std::nullopt;
    const BlockPos origin = originOf(pos);
    const BlockPos plot{origin.x & -square, 0, origin.z & -square};
    Random random(deriveSeed(seedFor(landscape.seed(), Purpose::Structures), plot.x, plot.z));
    const int across = random.between(border, square - border);
    const BlockPos middle = plot.offset(across, 0, random.between(border, square - border));
    const std::unique_ptr shape = GroundShape::of(landscape, middle.column());
    std::vector surfaces = shape->surfacesAt(middle.x & 15, middle.z & 15);
    std::erase_if(surfaces, [](const GroundSurface& surface) { return surface.room < 4; });
    if (surfaces.empty())
        return std::nullopt;
    const GroundSurface ground =
        surfaces[surfaces.size() > 1 ? random.below(static_cast<int>(surfaces.size())) : 0];
    float draw = random.unit();
    for (const Biome::Structures& kind : ground.biome->structures) {
        draw -= kind.chance;
        const Structure& structure = settings.structures[kind.index];
        if (draw >= 0)
            continue;
        if (ground.room < structure.size.y ||
            (ground.isUnderWater && ground.biome->place == Biome::Place::Land))
            break;
        return Scattered{&structure,
                         {middle.x - structure.size.x / 2 - origin.x, ground.y + 1,
                          middle.z - structure.size.z / 2 - origin.z}};
    }
    return std::nullopt;
}

void buildScattered(ColumnBuffer& buffer, const Scattered& scattered, const BlockTable& blocks)
{
    const Structure& structure = *scattered.structure;
    const BlockPos corner = scattered.corner;
    const auto set = [&](BlockPos pos, BlockState state) {
        if (buffer.contains(pos.x, pos.y, pos.z))
            buffer.at(pos.x, pos.y, pos.z) = state;
    };
    for (int index = 0; index < structure.size.x * structure.size.y * structure.size.z; ++index) {
        const BlockPos pos =
            corner.offset(index % structure.size.x, index / structure.size.x / structure.size.z,
                          index / structure.size.x % structure.size.z);
        if (buffer.contains(pos.x, pos.y, pos.z) && blocks[buffer.at(pos.x, pos.y, pos.z)].solid)
            set(pos, BlockState::Air);
    }
    structure.forEach([&](BlockPos cell, BlockState state) {
        BlockPos pos = corner.offset(cell.x, cell.y, cell.z);
        set(pos, state);
        for (int depth = 0; cell.y == 0 && blocks[state].opaque && depth < maxFoundationDepth; ++depth) {
            pos = pos.next(Face::Down);
            if (!buffer.contains(pos.x, pos.y, pos.z) || blocks[buffer.at(pos.x, pos.y, pos.z)].solid)
                break;
            set(pos, state);
        }
    });
}

} // namespace lapidary
