#include "authoring/JointGizmo.h"

#include "content/Game.h"
#include "content/Reflect.h"
#include "core/Powers.h"
#include "core/Text.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Joint.h"
#include "gameplay/bodies/Vehicle.h"
#include "physics/ShapeQueries.h"

namespace lapidary {
namespace {

constexpr double gizmoRadius = 1.25;

template <typename Component>
std::optional<Component> componentOfPlacement(const Level::Placement& entity, const Game& game)
{
    const std::size_t index = game.components.require(Component::name, "component");
    if (index >= engineComponentTypes().size() || !entity.components.contains(index))
        return std::nullopt;
    Component component;
    KnownNames names(game);
    fromValue(entity.components.at(index), component, names);
    if constexpr (requires { component.sanitize(); })
        component.sanitize();
    return component;
}

/// The axes of an entity, with their zero at its position. On a side view, what has no body or no front of
/// its own lies along the picture's axes.
BodyPose frameOfPlacement(const Level::Placement& entity, bool isSideView, const Game& game)
{
    const auto has = [&](const char* name) {
        return entity.components.contains(game.components.require(name, "component"));
    };
    Transform place{entity.position, componentOfPlacement<Transform>(entity, game).value_or(Transform()).yaw};
    if (isSideView &&
        (!has(Body::name) || (place.yaw == 90 && !has("model") && !has(Vehicle::name) && !has("walker"))))
        place.yaw = 0;
    const Body body = componentOfPlacement<Body>(entity, game).value_or(Body());
    const BodyPose pose = body.poseAt(place);
    return {pose.toWorld({0, -body.size.y / 2, 0}), pose.orientation};
}

const Level::Placement* placementCalled(const EntityLink& link, const Level::Placement& from,
                                        std::span<const Level::Placement> all)
{
    const Level::Placement* nearest = nullptr;
    for (const Level::Placement& one : link.isSet() ? all : std::span<const Level::Placement>()) {
        if (&one != &from && sameName(one.name, link.value.text()) &&
            (!nearest ||
             glm::distance(one.position, from.position) < glm::distance(nearest->position, from.position)))
            nearest = &one;
    }
    return nearest;
}

Value listOfVector(const Vec3& vector)
{
    const Vec3 plain = glm::round(glm::clamp(vector, -Joint::longest, Joint::longest) * 100.0) / 100.0 + 0.0;
    return Value::List{plain.x, plain.y, plain.z};
}

/// A hull and voxels show their own shapes.
void addOutlines(JointGizmo& gizmo, const Level::Placement& entity, bool isSideView, const Game& game)
{
    const std::optional body = componentOfPlacement<Body>(entity, game);
    if (!body)
        return;
    std::vector<ConvexPart> parts;
    std::ranges::transform(body->parts, std::back_inserter(parts), &BodyPart::convex);
    if (parts.empty() && body->shape < BodyShape::Hull)
        parts.push_back(BodyPart{body->shape, body->size, {0, body->size.y / 2, 0}}.convex());
    const Vehicle vehicle = componentOfPlacement<Vehicle>(entity, game).value_or(Vehicle());
    for (const Wheel& wheel : vehicle.wheels)
        parts.push_back(
            BodyPart{BodyShape::Cylinder, {2 * wheel.radius, 0.1, 0}, wheel.at, {0, 0, 90}}.convex());
    for (const ConvexPart& part : parts) {
        for (const auto& [from, to] : outlineOf(placePart(part, frameOfPlacement(entity, isSideView, game))))
            gizmo.lines.push_back({from, to, Overlay::Tone::Cursor});
    }
}

/// The arc that a hinge can turn through, or the line that a slider can go along, with a handle at each end.
void addLimits(JointGizmo& gizmo, const Joint& joint, const Vec3& anchor, const Vec3& axis, const Vec3& spoke)
{
    const bool isHinge = joint.kind == JointKind::Hinge;
    const auto pointAt = [=](double travel) {
        const auto [sine, cosine] = sineCosine(travel);
        return anchor +
               (isHinge ? (spoke * cosine + glm::cross(axis, spoke) * sine) * gizmoRadius : axis * travel);
    };
    const bool isFree = joint.limits.size() != 2;
    const std::array limits = isFree ? (isHinge ? std::array{-90.0, 90.0} : std::array{-2.0, 2.0})
                                     : std::array{joint.limits[0], joint.limits[1]};
    const Overlay::Tone tone = Overlay::Tone::Region;
    constexpr int steps = 24;
    // The line is broken while no limits are set.
    for (int step = 0; step < steps; step += isFree ? 2 : 1)
        gizmo.lines.push_back({pointAt(glm::mix(limits[0], limits[1], 1.0 * step / steps)),
                               pointAt(glm::mix(limits[0], limits[1], (step + 1.0) / steps)), tone});
    for (const std::size_t end : {0U, 1U}) {
        gizmo.lines.push_back({anchor, pointAt(limits[end]), tone});
        const auto valueAt = [=](const Vec3& to) -> Value {
            const Vec3 arm = to - anchor;
            const double travel =
                isHinge ? 5 * std::round(glm::degrees(arcTangent(glm::dot(arm, glm::cross(axis, spoke)),
                                                                 glm::dot(arm, spoke))) /
                                         5)
                        : std::round(4 * glm::dot(arm, axis)) / 4;
            const auto [low, high] = std::minmax({travel + 0.0, limits[1 - end]});
            return Value::List{low, high};
        };
        gizmo.grips.push_back({pointAt(limits[end]), "limits", tone, valueAt, isHinge ? axis : spoke});
    }
}

} // namespace

JointGizmo::JointGizmo(const Level::Placement& entity, std::span<const Level::Placement> all, bool isSideView,
                       const Game& game)
{
    addOutlines(*this, entity, isSideView, game);
    const std::optional joint = componentOfPlacement<Joint>(entity, game);
    if (!joint)
        return;
    const Level::Placement* held = placementCalled(joint->from, entity, all);
    const Level::Placement* other = placementCalled(joint->to, entity, all);
    const BodyPose own = frameOfPlacement(held ? *held : entity, isSideView, game);
    const Vec3 anchor = own.toWorld(joint->at);
    grips.push_back(
        {anchor, "at", Overlay::Tone::Path, [own](const Vec3& to) { return listOfVector(own.toLocal(to)); }});
    lines.push_back({own.centre, anchor, Overlay::Tone::Muted});
    if (joint->hasLength()) {
        const BodyPose base = other ? frameOfPlacement(*other, isSideView, game) : own;
        lines.push_back({anchor, base.toWorld(joint->toAt)});
        grips.push_back({base.toWorld(joint->toAt), "toAt", Overlay::Tone::Object,
                         [base](const Vec3& to) { return listOfVector(base.toLocal(to)); }});
        // While the two ends lie together, a drag takes the far one.
        std::swap(grips.front(), grips.back());
        return;
    }
    if (other)
        lines.push_back({anchor, other->position});
    if (joint->kind != JointKind::Hinge && joint->kind != JointKind::Slider)
        return;

    const bool isInPlane = isSideView && joint->kind == JointKind::Hinge;
    const Vec3 axis =
        isInPlane ? Vec3(0, 0, 1)
                  : own.orientation * (joint->axis == Vec3() ? Vec3(0, 1, 0) : directionOf(joint->axis));
    // A hinge's zero points at the middle of its body.
    const Vec3 arm =
        own.toWorld(
            {0, componentOfPlacement<Body>(held ? *held : entity, game).value_or(Body()).size.y / 2, 0}) -
        anchor;
    const Vec3 across = arm - axis * glm::dot(arm, axis);
    addLimits(*this, *joint, anchor, axis,
              directionOf(glm::length(across) > 0.01
                              ? across
                              : glm::cross(axis, std::abs(axis.y) < 0.8 ? Vec3(0, 1, 0) : Vec3(0, 0, 1))));
    if (isInPlane)
        return;
    lines.push_back({anchor - axis * gizmoRadius, anchor + axis * gizmoRadius, Overlay::Tone::Path});
    grips.push_back(
        {anchor + axis * gizmoRadius, "axis", Overlay::Tone::Path, [own, anchor](const Vec3& to) {
             // It snaps to the entity's own axes.
             const Vec3 way = directionOf(own.toLocal(to) - own.toLocal(anchor));
             const bool isSquare = std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)}) > 0.95;
             return listOfVector(way == Vec3() ? Vec3(0, 1, 0) : isSquare ? glm::round(way) : way);
         }});
}

} // namespace lapidary
