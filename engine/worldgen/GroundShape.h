#pragma once

#include "worldgen/ColumnBuffer.h"
#include "worldgen/Landscape.h"
#include "worldgen/Lattice.h"
#include <memory>

namespace lapidary {

/// The top of some ground, before caves are carved.
struct GroundSurface {
    const Biome* biome = nullptr;
    int y = 0;
    BlockState top = BlockState::Air;
    bool isUnderWater = false;
    /// The cells of air above it.
    int room = worldHeight;
};

/// Where a cave or a tunnel cannot break into water.
struct DryCells {
    /// They lie below a pillar's ceiling, or above this.
    int above = worldHeight;
    std::array<int, cellsPerLayer> ceilings{};

    /// `lowestWater(x, z)` gives the y of a pillar's lowest water, if it has any.
    template <typename LowestWater>
    [[nodiscard]] static DryCells of(LowestWater lowestWater, int above = worldHeight)
    {
        constexpr int seaBedThickness = 4;
        DryCells dry{above};
        dry.ceilings.fill(worldHeight);
        for (int z = -1; z <= sectionSize; ++z) {
            for (int x = -1; x <= sectionSize; ++x) {
                const std::optional<int> water = lowestWater(x, z);
                for (int nearZ = std::max(0, z - 1); water && nearZ <= std::min(sectionSize - 1, z + 1);
                     ++nearZ) {
                    for (int nearX = std::max(0, x - 1); nearX <= std::min(sectionSize - 1, x + 1); ++nearX) {
                        int& ceiling = dry.ceilings[cellIndex(nearX, 0, nearZ)];
                        ceiling = std::min(ceiling, *water - seaBedThickness);
                    }
                }
            }
        }
        return dry;
    }

    [[nodiscard]] bool contains(int pillar, int y) const { return y < ceilings[pillar] || y > above; }
};

/// A column's rock, soil and water.
struct LaidGround {
    ColumnBuffer buffer;
    DryCells dry = {};
    /// With their pillars, and in the order of those.
    std::vector<std::pair<int, GroundSurface>> surfaces = {};
    std::array<std::uint8_t, cellsPerLayer> biomes{};
    int cells = 0;
};

/// The shape of the ground of a column and of a margin round it. All else that is generated stands on it, or
/// is cut into it.
class GroundShape {
public:
    /// The landscape must outlive it.
    [[nodiscard]] static std::unique_ptr<GroundShape> of(const Landscape& landscape, ColumnPos pos);
    virtual ~GroundShape() = default;

    /// From the highest down. `x` and `z` are as for a LatticePlace.
    [[nodiscard]] virtual std::vector<GroundSurface> surfacesAt(int x, int z) const = 0;
    /// The buffer has room for plants, and is at least so high.
    [[nodiscard]] virtual LaidGround lay(int leastHeight) const = 0;
};

[[nodiscard]] inline BlockState stoneAt(const WorldSettings& settings, int y)
{
    if (y == 0)
        return settings.floor;
    return y < settings.deepLevel ? settings.deepStone : settings.stone;
}

} // namespace lapidary
