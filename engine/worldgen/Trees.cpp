#include "worldgen/Trees.h"

#include "core/Random.h"

#include <cmath>

namespace lapidary {
namespace {

/// At most one tree stands in each square of this width.
constexpr int plotSize = 4;
constexpr float plotsPerColumn = float{cellsPerLayer} / (plotSize * plotSize);
static_assert(LatticePlace::margin % plotSize == 0);

const TreeKind* chooseKind(const WorldSettings& settings, const Biome& biome, float draw)
{
    for (const Biome::Trees& trees : biome.trees) {
        draw -= trees.perColumn / plotsPerColumn;
        if (draw < 0)
            return &settings.trees[trees.kind];
    }
    return nullptr;
}

/// The radius of the crown, `above` blocks over the top of the trunk; negative where there are no leaves.
float crownRadius(const Tree& tree, int above)
{
    const auto radius = static_cast<float>(tree.radius) + 0.45F;
    switch (tree.kind->crown) {
    case TreeKind::Crown::Round: {
        const float rise = (static_cast<float>(above) + 0.3F) / (above < 0 ? 0.75F * radius : radius);
        return rise * rise < 1 ? radius * std::sqrt(1 - rise * rise) : -1;
    }
    case TreeKind::Crown::Cone: {
        // Skirts that widen downwards, with every second layer drawn in.
        const int down = 2 - above;
        if (down < 0 || down > tree.height - 1)
            return -1;
        const float widening = radius * static_cast<float>(down + 1) / static_cast<float>(tree.height);
        return down < 2 ? 0.5F
                        : std::max(1.0F, down % 2 == 0 ? std::min(radius, widening + 0.6F) : widening - 0.7F);
    }
    case TreeKind::Crown::Flat:
        return above == 0 || above == 1 ? radius - 1.3F * static_cast<float>(above) : -1;
    }
    return -1;
}

void drawCrown(ColumnBuffer& buffer, const Tree& tree)
{
    const int top = tree.foot.y + tree.height - 1;
    for (int y = tree.foot.y + 2; y < std::min(tree.ceiling(), buffer.height()); ++y) {
        const float radius = crownRadius(tree, y - top);
        if (radius < 0)
            continue;
        const int reach = std::min(static_cast<int>(radius), maxCrownRadius);
        for (int z = std::max(0, tree.foot.z - reach); z <= std::min(sectionSize - 1, tree.foot.z + reach);
             ++z) {
            for (int x = std::max(0, tree.foot.x - reach);
                 x <= std::min(sectionSize - 1, tree.foot.x + reach); ++x) {
                const int dx = x - tree.foot.x;
                const int dz = z - tree.foot.z;
                const float inside = radius * radius - static_cast<float>(dx * dx + dz * dz);
                const bool ragged = radius > 2 && inside < 1.3F && deriveSeed(tree.seed, dx, y, dz) % 4 == 0;
                if (inside >= 0 && !ragged && buffer.at(x, y, z) == BlockState::Air)
                    buffer.at(x, y, z) = tree.kind->leaves;
            }
        }
    }
}

} // namespace

std::vector<Tree> findTrees(const Landscape& landscape, ColumnPos pos, const GroundShape& shape,
                            std::span<const CaveSphere> spheres)
{
    const WorldSettings& settings = landscape.settings();
    const std::uint64_t seed = seedFor(landscape.seed(), Purpose::Trees);
    const BlockPos origin = originOf(pos);
    std::vector<Tree> trees;
    for (int plotZ = -LatticePlace::margin; plotZ < sectionSize + LatticePlace::margin; plotZ += plotSize) {
        for (int plotX = -LatticePlace::margin; plotX < sectionSize + LatticePlace::margin;
             plotX += plotSize) {
            Random random(deriveSeed(seed, origin.x + plotX, origin.z + plotZ));
            // One row of each plot stays free, so that trunks never touch.
            const int x = plotX + random.below(plotSize - 1);
            const int z = plotZ + random.below(plotSize - 1);
            for (const GroundSurface& ground : shape.surfacesAt(x, z)) {
                const TreeKind* kind = chooseKind(settings, *ground.biome, random.unit());
                if (!kind || ground.top != ground.biome->top || ground.isUnderWater ||
                    isNearCave(spheres, x, ground.y, z))
                    continue;
                const int height = random.between(kind->height.low, kind->height.high);
                const int radius = random.between(kind->radius.low, kind->radius.high);
                if (height + radius < ground.room)
                    trees.push_back({kind, {x, ground.y + 1, z}, height, radius, random.next()});
            }
        }
    }
    return trees;
}

void drawTrees(ColumnBuffer& buffer, std::span<const Tree> trees)
{
    for (const Tree& tree : trees)
        drawCrown(buffer, tree);
    for (const Tree& tree : trees) {
        for (int y = tree.foot.y;
             y < tree.foot.y + tree.height && buffer.contains(tree.foot.x, y, tree.foot.z); ++y)
            buffer.at(tree.foot.x, y, tree.foot.z) = tree.kind->trunk;
    }
}

} // namespace lapidary
