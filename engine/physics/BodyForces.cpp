#include "physics/BodyForces.h"

#include "physics/Drivetrain.h"
#include <algorithm>

namespace lapidary {
namespace {

// Each drag is the share of its speed that a body loses in a second.
/// Of a link of a chain or a plank of a bridge, which would else swing for minutes.
constexpr float linkDrag = 0.7F;
constexpr float spinDrag = 0.3F;
constexpr float ballDrag = 2.5F;
constexpr float barrelDrag = 0.8F;
constexpr float liquidDrag = 3;

/// The share of an upright line that is in a liquid, and the cell in which most of that is.
std::pair<double, BlockPos> wetShareOf(const VoxelCollider& collider, const Vec3& middle, double height)
{
    const double low = middle.y - height / 2;
    const double high = middle.y + height / 2;
    double sum = 0;
    std::pair deepest(0.0, blockAt(middle));
    for (BlockPos pos = blockAt({middle.x, low, middle.z}); pos.y < high; ++pos.y) {
        const double wet = std::max(0.0, std::min(high, collider.liquidLevelIn(pos).value_or(low)) -
                                             std::max<double>(low, pos.y));
        sum += wet;
        deepest = wet > deepest.first ? std::pair(wet, pos) : deepest;
    }
    return {sum / height, deepest.second};
}

void floatInLiquid(BulletBody& body, float gravity, float seconds,
                   const RigidWorld::Surroundings& surroundings)
{
    // The kilograms of a block of liquid, and how quickly a current brings what is no denser to its speed.
    constexpr double liquidMass = 100;
    constexpr float currentGrip = 15;
    const VoxelCollider collider(surroundings.columns, surroundings.blocks);
    const double height = (body.bounds.high.y() - body.bounds.low.y()) / 2;
    btVector3 current(0, 0, 0);
    for (const auto& [at, share] : body.geometry->floats) {
        const btVector3 point = body.place * toBullet(at - body.geometry->centreOfMass);
        const auto [wet, cell] = wetShareOf(collider, body.inWorld(point), height);
        const auto part = static_cast<float>(wet * share);
        if (part == 0)
            continue;
        body.wetness += part;
        body.applyImpulse(
            {0, gravity * static_cast<float>(body.def.buoyancy * body.def.mass) * part * seconds, 0}, point);
        current += toBullet(collider.currentIn(cell)) * part;
    }
    if (current.length2() < 1e-8F)
        return;
    const float speed = current.length() / body.wetness;
    const btVector3 way = current.normalized();
    const auto lightness = static_cast<float>(std::clamp(
        std::max(body.def.buoyancy, liquidMass * body.geometry->volume / body.def.mass), 0.0, 1.0));
    body.velocity += way * (std::max(0.0F, speed - body.velocity.dot(way)) * currentGrip * lightness *
                            std::min(1.0F, 5 * body.wetness) * seconds);
    if (body.isPlanar)
        body.velocity.setZ(0);
}

} // namespace

void applyForces(BulletBody& body, float seconds, const RigidWorld::Surroundings& surroundings)
{
    const auto gravity =
        static_cast<float>(RigidWorld::gravity * surroundings.gravityScale * body.def.gravity);
    body.wetness = 0;
    if (body.near.hasLiquid)
        floatInLiquid(body, gravity, seconds, surroundings);
    const float rollingDrag = body.whole.isRound()                      ? ballDrag
                              : body.whole.shape == BodyShape::Cylinder ? barrelDrag
                                                                        : spinDrag;
    const bool isLink = body.joints.size() == 2 && !body.drivetrain;
    body.velocity *=
        1 -
        (static_cast<float>(body.def.drag) + (isLink ? linkDrag : 0) + liquidDrag * body.wetness) * seconds;
    body.spin *= 1 - ((body.touchesAnything ? rollingDrag : spinDrag) + liquidDrag * body.wetness) * seconds;
    body.velocity[1] -= gravity * seconds;
    if (body.drivetrain)
        body.drivetrain->sail(body, seconds);
}

bool escapeBlocks(BulletBody& body, const RigidWorld::Surroundings& surroundings)
{
    constexpr float escapeSpeed = 5;
    const auto isBlocked = [&](BlockPos pos) {
        return pos.y < 0 || isSolidCube(surroundings.blocks[surroundings.columns.block(pos)]);
    };
    const auto isBuried = [&](const ConvexShape& shape) {
        const btVector3 middle = body.place * shape.place.getOrigin();
        return std::ranges::any_of(body.near.boxes,
                                   [&](const FixedBox& box) {
                                       return box.overlaps({middle, middle});
                                   }) &&
               isBlocked(blockAt(body.inWorld(middle)));
    };
    if (body.shapes.empty() || !std::ranges::all_of(body.shapes, isBuried))
        return false;
    // A joint says where its body belongs.
    if (!body.joints.empty())
        return true;
    const BlockPos cell = blockAt(body.inWorld(body.place.getOrigin()));
    constexpr std::array ways{Face::Up, Face::North, Face::East, Face::South, Face::West, Face::Down};
    const auto* open = std::ranges::find_if(ways, [&](Face face) {
        return !isBlocked(cell.next(face)) && (!body.isPlanar || axisOf(face) != 2);
    });
    body.velocity = toBullet(cornerOf(BlockPos().next(open == ways.end() ? Face::Up : *open))) * escapeSpeed;
    return true;
}

} // namespace lapidary
