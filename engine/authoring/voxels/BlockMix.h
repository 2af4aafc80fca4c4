#pragma once

#include "core/Coordinates.h"
#include "core/Maths.h"
#include "voxel/BlockTable.h"
#include <vector>

namespace lapidary {

/// Several blocks to build with at once. A cell's place decides which it gets, so a preview shows what will
/// stay.
struct BlockMix {
    enum class Blend : std::uint8_t { One, Mix, Gradient };
    struct Part {
        BlockState state = BlockState::Air;
        int weight = 1;
    };

    /// A gradient goes through its parts from `low` up to `high`, each for its weight's share, and dithers
    /// between them.
    Blend blend = Blend::One;
    std::vector<Part> parts = {};
    int low = 0;
    int high = 0;
    std::uint64_t seed = 0;

    /// There must be a part.
    [[nodiscard]] BlockState at(BlockPos pos) const;
};

/// Mirror planes, across which whatever is built is built again.
struct Symmetry {
    enum class Axes : std::uint8_t { Off, EastWest, NorthSouth, Both };
    /// One way of mirroring, of which `{}` is none.
    struct Image {
        bool flipsX = false;
        bool flipsZ = false;
    };

    Axes axes = Axes::Off;
    /// The x and the z of the planes. Each is whole or a half.
    Vec2 middle{0};

    /// The last is the one that changes nothing, so that the original wins on a plane.
    [[nodiscard]] std::span<const Image> images() const;
    [[nodiscard]] Vec3 mirrored(const Vec3& point, Image image) const
    {
        return {image.flipsX ? 2 * middle.x - point.x : point.x, point.y,
                image.flipsZ ? 2 * middle.y - point.z : point.z};
    }
    [[nodiscard]] BlockPos mirrored(BlockPos pos, Image image) const
    {
        return blockAt(mirrored(middleOf(pos), image));
    }
    [[nodiscard]] static BlockState mirrored(BlockState state, Image image, const BlockTable& table);
    [[nodiscard]] static double mirroredYaw(double yaw, Image image)
    {
        return wrapDegrees((image.flipsZ ? 180 : 0) + (image.flipsX != image.flipsZ ? -yaw : yaw));
    }
};

} // namespace lapidary
