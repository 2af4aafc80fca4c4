#include "gameplay/timelines/Facing.h"

#include "gameplay/character/Colliders.h"

namespace lapidary {
namespace {

Entity entityCalled(const Entities& entities, const std::string& name)
{
    const auto& named = entities.names().called(name);
    return named.empty() ? Entity{} : entities.at(*named.begin());
}

/// An element of the same timeline comes before an entity of that name.
Entity findTarget(const std::string& name, const Pose& looker, const Entities& entities,
                  const TimelineStage& stage, const Playback& playback)
{
    const std::string path = looker.path.substr(0, looker.path.rfind('/') + 1) + name;
    for (const Playback::Actor& actor : playback.actors) {
        if (sameName(actor.element, path))
            return actor.entity;
    }
    for (const Pose& pose : stage.poses()) {
        if (pose.element->kind == ElementKind::Entity && sameName(pose.path, path))
            return entityCalled(entities, pose.element->subject());
    }
    return entityCalled(entities, name);
}

} // namespace

std::optional<Vec3> targetOf(const Pose& pose, const Entities& entities, const TimelineStage& stage,
                             const Playback& playback)
{
    const std::string name = pose.element->fieldsAt(0, pose.seconds)["lookAt"].text();
    const Entity target = name.empty() ? Entity{} : findTarget(name, pose, entities, stage, playback);
    const auto* place = entities.find<Transform>(target);
    return place ? std::optional((place->position + eyeOf(entities, target)) / 2.0) : std::nullopt;
}

std::optional<Vec3> facingOf(const Pose& pose, const Vec3& from, const Entities& entities,
                             const TimelineStage& stage, const Playback& playback)
{
    Vec3 way(0);
    if (const std::optional target = targetOf(pose, entities, stage, playback))
        way = *target - from;
    else if (pose.element->fieldsAt(0, pose.seconds)["facesPath"].flag() && pose.element->pathTrack())
        way = pose.element->pathTrack()->headingAt(pose.seconds);
    return way.x == 0 && way.z == 0 ? std::nullopt : std::optional(way);
}

} // namespace lapidary
