#pragma once

#include "authoring/voxels/Brushes.h"
#include <unordered_map>

namespace lapidary {

/// One stroke of a sculpting brush. It treats the ground as heights, which it keeps as fractions, so that
/// gentle dabs add up and slopes stay even. Caves and overhangs under the surface stay as they are.
class SculptStroke {
public:
    enum class Kind : std::uint8_t { Raise, Lower, Smooth, Flatten, Roughen };
    static constexpr int maxRadius = 32;

    /// Flatten levels to the height of `first`. `strength` is in blocks at the middle of a dab.
    SculptStroke(Kind kind, BlockPos first, int radius, double strength, std::uint64_t seed)
        : m_kind(kind), m_level(first.y), m_radius(radius), m_strength(strength), m_seed(seed)
    {
    }

    /// With `keepsGround`, what is added is of the blocks that are there, and else of the brush's.
    void dab(const Brush& brush, BlockPos middle, bool keepsGround);

private:
    /// The surface of one x and z.
    struct Pillar {
        double height = 0;
        /// The y of its top block now, and of the one that it had before the stroke.
        int top = 0;
        int original = 0;
        BlockState cover = BlockState::Air;
        BlockState filling = BlockState::Air;
        /// The plant or the liquid that was on it.
        BlockState above = BlockState::Air;
    };

    Pillar& pillarAt(const Brush& brush, BlockPos near);
    [[nodiscard]] double wantedHeight(const Brush& brush, BlockPos pos, double weight);
    static void reshape(const Brush& brush, BlockPos pos, Pillar& pillar, bool keepsGround);

    Kind m_kind;
    int m_level;
    int m_radius;
    double m_strength;
    std::uint64_t m_seed;
    std::unordered_map<std::uint64_t, Pillar> m_pillars;
};

/// The y of the ground's top block at an x and z, looking down from `reach` above a position to as far below
/// it. It passes through leaves and whatever is not solid. Nothing if there is none, and -1 for the bottom of
/// the world.
[[nodiscard]] std::optional<int> surfaceNear(BlockPen& pen, const BlockTable& table, BlockPos near,
                                             int reach);

} // namespace lapidary
