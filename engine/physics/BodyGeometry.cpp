#include "physics/BodyGeometry.h"

#include "core/Text.h"
#include "physics/Obstacles.h"
#include "voxel/BlockTable.h"
#include <algorithm>
#include <numbers>

namespace lapidary {
namespace {

/// Sums masses, and their first and second moments about the origin.
class MassSum {
public:
    /// `spread` is the covariance of the mass about its centre.
    void add(double mass, const Vec3& centre, const glm::dmat3& spread)
    {
        m_mass += mass;
        m_moment += centre * mass;
        m_spread += (spread + glm::outerProduct(centre, centre)) * mass;
    }

    [[nodiscard]] double mass() const { return m_mass; }
    [[nodiscard]] Vec3 centre() const { return m_moment / m_mass; }
    [[nodiscard]] glm::dmat3 spread() const
    {
        return m_spread / m_mass - glm::outerProduct(centre(), centre());
    }
    [[nodiscard]] glm::dmat3 inertia() const
    {
        const glm::dmat3 own = spread();
        return glm::dmat3(own[0][0] + own[1][1] + own[2][2]) - own;
    }

private:
    double m_mass = 0;
    Vec3 m_moment{};
    glm::dmat3 m_spread{0};
};

glm::dmat3 diagonalOf(const Vec3& values)
{
    return {values.x, 0, 0, 0, values.y, 0, 0, 0, values.z};
}

void addTetrahedra(const ConvexHull& hull, MassSum& sum)
{
    const Vec3 apex = hull.points.front();
    for (const ConvexHull::Facet& facet : hull.facets) {
        for (std::size_t index = 2; index < facet.corners.size(); ++index) {
            const std::array<Vec3, 4> corners{apex, hull.points[facet.corners[0]],
                                              hull.points[facet.corners[index - 1]],
                                              hull.points[facet.corners[index]]};
            const Vec3 centre = (corners[0] + corners[1] + corners[2] + corners[3]) / 4.0;
            glm::dmat3 spread(0);
            for (const Vec3& corner : corners)
                spread += glm::outerProduct(corner - centre, corner - centre) / 20.0;
            sum.add(std::abs(glm::dot(corners[1] - apex, glm::cross(corners[2] - apex, corners[3] - apex))) /
                        6,
                    centre, spread);
        }
    }
}

/// In its own axes, with its volume as its mass.
MassSum massOfPart(const ConvexPart& part)
{
    constexpr double pi = std::numbers::pi;
    const Vec3& half = part.half;
    const double square = half.x * half.x;
    MassSum sum;
    if (part.hull) {
        addTetrahedra(*part.hull, sum);
    } else if (part.shape == BodyShape::Box) {
        sum.add(8 * half.x * half.y * half.z, {}, diagonalOf(half * half / 3.0));
    } else {
        // A sphere is a capsule without a shaft, and a cylinder one without ends.
        const double shaft = part.shape == BodyShape::Cylinder ? half.y : half.y - half.x;
        sum.add(2 * pi * square * shaft, {}, diagonalOf({square / 4, shaft * shaft / 3, square / 4}));
        if (part.shape != BodyShape::Cylinder)
            sum.add(4 * pi * square * half.x / 3, {},
                    diagonalOf({square / 5, square / 5 + shaft * (shaft + 0.75 * half.x), square / 5}));
    }
    return sum;
}

/// Shares a volume out among the eighths of the bounds.
void addToFloats(BodyGeometry& geometry, const Box& box, double volume)
{
    // Points this far out give a box the stability that it really has.
    constexpr double outwards = 0.6;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 side = Vec3(corner & 1U, corner >> 1 & 1U, corner >> 2 & 1U) * 2.0 - 1.0;
        const Vec3 at = box.middle() + side * (box.high - box.low) / 2.0 * Vec3(outwards, 0.5, outwards);
        const glm::bvec3 isHigh = glm::greaterThan(at, geometry.bounds.middle());
        BodyGeometry::Float& eighth =
            geometry.floats[(isHigh.x ? 1 : 0) + (isHigh.y ? 2 : 0) + (isHigh.z ? 4 : 0)];
        eighth.at += at * (volume / 8);
        eighth.share += volume / 8;
    }
}

/// Finds its bounds, its volume and its floats.
void measureParts(BodyGeometry& geometry)
{
    geometry.bounds = geometry.parts.front().boundsAt({});
    for (const ConvexPart& part : geometry.parts)
        geometry.bounds = geometry.bounds.around(part.boundsAt({}));
    for (const ConvexPart& part : geometry.parts) {
        const double volume = massOfPart(part).mass();
        geometry.volume += volume;
        addToFloats(geometry, part.boundsAt({}), volume);
    }
    for (BodyGeometry::Float& eighth : geometry.floats)
        eighth = {eighth.share > 0 ? eighth.at / eighth.share : Vec3(), eighth.share / geometry.volume};
}

} // namespace

std::span<const std::string> choicesOf(BodyShape)
{
    static const std::vector names = splitWords("box sphere capsule cylinder hull voxels");
    return names;
}

Box BodyPose::boundsOf(const Box& local) const
{
    return ConvexPart{BodyShape::Box, (local.high - local.low) / 2.0, {local.middle()}}.boundsAt(*this);
}

Box ConvexPart::boundsAt(const BodyPose& owner) const
{
    const glm::dmat3 axes = glm::mat3_cast(owner.orientation * pose.orientation);
    Vec3 reach = glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z;
    if (shape == BodyShape::Sphere || shape == BodyShape::Capsule)
        reach = glm::abs(axes[1]) * (half.y - half.x) + half.x;
    else if (shape == BodyShape::Cylinder)
        reach = glm::abs(axes[1]) * half.y + glm::sqrt(glm::max(1.0 - axes[1] * axes[1], 0.0)) * half.x;
    const Vec3 middle = owner.toWorld(pose.centre);
    return {middle - reach, middle + reach};
}

BodyGeometry BodyGeometry::ofParts(std::vector<ConvexPart> parts)
{
    BodyGeometry geometry{.parts = std::move(parts), .thickness = VoxelGrid::longestSide};
    measureParts(geometry);
    MassSum sum;
    for (const ConvexPart& part : geometry.parts) {
        const MassSum own = massOfPart(part);
        const glm::dmat3 axes = glm::mat3_cast(part.pose.orientation);
        sum.add(own.mass(), part.pose.toWorld(own.centre()), axes * own.spread() * glm::transpose(axes));
        geometry.thickness =
            std::min(geometry.thickness, 2 * std::min({part.half.x, part.half.y, part.half.z}));
    }
    geometry.centreOfMass = sum.centre();
    geometry.inertia = sum.inertia();
    return geometry;
}

BodyGeometry BodyGeometry::ofVoxels(VoxelGrid grid, const BlockTable& blocks,
                                    const std::function<double(BlockState)>& massOf,
                                    const std::function<bool(BlockState)>& isSoft)
{
    BodyGeometry geometry{.voxels = std::move(grid)};
    const Vec3 corner = geometry.gridCorner();
    for (const bool soft : {false, true}) {
        VoxelGrid some = geometry.voxels;
        std::ranges::replace_if(
            some.cells(), [&](BlockState state) { return state != BlockState::Air && isSoft(state) != soft; },
            BlockState::Air);
        for (const Box& box : solidBoxesOf(some, blocks))
            (soft ? geometry.softParts : geometry.parts)
                .push_back({BodyShape::Box, (box.high - box.low) / 2.0, {box.middle() + corner}});
    }
    if (geometry.parts.empty())
        std::swap(geometry.parts, geometry.softParts);
    for (const ConvexPart& part : geometry.parts)
        geometry.thickness = std::min(geometry.thickness,
                                      std::max(0.25, 2 * std::min({part.half.x, part.half.y, part.half.z})));
    if (geometry.parts.empty())
        return geometry;
    measureParts(geometry);
    MassSum sum;
    geometry.voxels.forEach([&](BlockPos pos, BlockState state) {
        if (blocks[state].solid)
            sum.add(massOf(state), middleOf(pos) + corner, glm::dmat3(1.0 / 12));
    });
    geometry.mass = sum.mass();
    geometry.centreOfMass = sum.centre();
    geometry.inertia = sum.inertia();
    return geometry;
}

} // namespace lapidary
