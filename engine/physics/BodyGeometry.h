#pragma once

#include "physics/Collision.h"
#include "voxel/VoxelGrid.h"
#include <array>
#include <functional>
#include <glm/gtc/quaternion.hpp>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lapidary {

enum class BodyShape : std::uint8_t { Box, Sphere, Capsule, Cylinder, Hull, Voxels };
/// By BodyShape, as games write them.
[[nodiscard]] std::span<const std::string> choicesOf(BodyShape);

/// A position and a rotation.
struct BodyPose {
    Vec3 centre{};
    glm::dquat orientation{1, 0, 0, 0};

    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return centre + orientation * local; }
    [[nodiscard]] Vec3 toLocal(const Vec3& point) const
    {
        return glm::conjugate(orientation) * (point - centre);
    }
    /// The upright box round one in its own axes.
    [[nodiscard]] Box boundsOf(const Box& local) const;
    bool operator==(const BodyPose&) const = default;
};

/// A convex polyhedron.
struct ConvexHull {
    struct Facet {
        glm::vec3 normal{};
        /// Indices of points, in order round it.
        std::vector<int> corners = {};
    };

    std::vector<glm::vec3> points;
    std::vector<Facet> facets;
};

/// One convex part of a body. A capsule and a cylinder lie along y.
struct ConvexPart {
    BodyShape shape = BodyShape::Box;
    /// Half the size of its bounds.
    Vec3 half{0.5};
    BodyPose pose = {};
    /// Null unless it is a hull, whose points count from the middle of its bounds.
    std::shared_ptr<const ConvexHull> hull = {};

    /// The upright box round it, if its owner has this pose.
    [[nodiscard]] Box boundsAt(const BodyPose& owner) const;
};

/// The hull of at most 64 of the outermost points. It is a box if they lie in a plane.
[[nodiscard]] ConvexPart hullAround(std::span<const Vec3> points);

/// The shape of a rigid body and what follows from it, in the body's own axes. Immutable once made.
struct BodyGeometry {
    /// Where a liquid lifts a share of it.
    struct Float {
        Vec3 at{};
        double share = 0;
    };

    /// Of even density. There must be at least one.
    [[nodiscard]] static BodyGeometry ofParts(std::vector<ConvexPart> parts);
    /// With the middle of the grid at its origin. It has no parts if no block is solid. Blocks that are soft
    /// meet nothing, unless all are.
    [[nodiscard]] static BodyGeometry ofVoxels(VoxelGrid grid, const BlockTable& blocks,
                                               const std::function<double(BlockState)>& massOf,
                                               const std::function<bool(BlockState)>& isSoft);

    /// Where the lowest corner of its voxels lies.
    [[nodiscard]] Vec3 gridCorner() const { return cornerOf(voxels.size()) / -2.0; }
    [[nodiscard]] bool isOfVoxels() const { return !voxels.cells().empty(); }

    /// Those of voxels are boxes that are not turned.
    std::vector<ConvexPart> parts = {};
    VoxelGrid voxels{};
    /// The boxes of its soft blocks.
    std::vector<ConvexPart> softParts = {};
    Box bounds = {};
    Vec3 centreOfMass{};
    /// The inertia tensor of one kilogram about that centre.
    glm::dmat3 inertia{1};
    double volume = 0;
    /// The sum of its blocks' masses.
    double mass = 0;
    /// The least width of a part.
    double thickness = 1;
    /// One for each eighth of its bounds.
    std::array<Float, 8> floats = {};
    /// A hash of what it was made from, for whoever keeps it.
    std::uint64_t key = 0;
};

} // namespace lapidary
