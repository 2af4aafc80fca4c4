#include "scene/Frame.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/character/Walker.h"
#include "gameplay/movers/Mover.h"
#include "tiles/MapPlaces.h"
#include "tiles/TileMap.h"

#include "gameplay/bodies/Attached.h"
#include <glm/gtc/matrix_transform.hpp>

namespace lapidary {

namespace {

/// How far in front of a side view's tiles its plane is drawn, so that large models stay clear of them.
constexpr double frontOfTiles = 16;

} // namespace

double Frame::EntityPose::tilt() const
{
    const glm::vec3 up = turn * glm::vec3(0, 1, 0);
    return glm::degrees(std::atan2(up.x, up.y));
}

double Frame::groundUnder(const Vec3& point) const
{
    return levelOfHeight(map->heightAt(map->grid().pixelAt({point.x, point.z})));
}

Vec3 Frame::withoutGround(const Vec3& point) const
{
    if (upright)
        return {point.x, point.z + frontOfTiles, topOfSideMap(*map) - point.y};
    return {point.x, std::max(0.0, point.y - groundUnder(point)) + levelOfHeight(0), point.z};
}

Vec3 Frame::standing(const Vec3& point) const
{
    return {point.x, topOfSideMap(*map) - point.z, point.y - frontOfTiles};
}

Vec3 Frame::onLattice(const Vec3& point) const
{
    const Vec2 ground =
        map->grid().groundAt(glm::round(map->grid().pixelAt({point.x, point.z}) * lattice) / lattice);
    return {ground.x, point.y, ground.y};
}

bool Frame::isFrozen(Entity entity, const Vec3& position) const
{
    return !snapshot.awakeArea->contains(position) &&
           (snapshot.entities.find<Walker>(entity) || snapshot.entities.find<Mover>(entity));
}

std::optional<Frame::EntityPose> Frame::poseOf(Entity entity) const
{
    const auto [earlier, now] = endsOf(entity);
    if (!now)
        return std::nullopt;
    const Transform& was = *earlier;
    EntityPose pose{placed(glm::mix(was.position, now->position, share))};
    if (const auto* body = snapshot.entities.find<Body>(entity);
        body && !snapshot.entities.find<Walker>(entity)) {
        const auto* old = before.find<Body>(entity);
        pose.turn = glm::slerp((old ? old : body)->orientation(was.yaw), body->orientation(now->yaw), share);
        pose.pivot = static_cast<float>(body->size.y / 2);
        pose.position.y -= upright ? 0 : glm::mix((old ? old : body)->sunk, body->sunk, share);
        return pose;
    }
    if (const auto* attached = snapshot.entities.find<Attached>(entity);
        attached && attached->to.entity() != Entity{}) {
        const auto* old = before.find<Attached>(entity);
        pose.turn =
            glm::slerp((old ? old : attached)->rotation.quaternion(), attached->rotation.quaternion(), share);
        return pose;
    }
    // A climber faces the ladder.
    if (const auto* walker = upright ? snapshot.entities.find<Walker>(entity) : nullptr;
        walker && walker->climbing)
        return pose;
    double turned = now->yaw - was.yaw;
    if (std::abs(turned) > 180)
        turned -= std::copysign(360, turned);
    pose.turn =
        glm::angleAxis(static_cast<float>(glm::radians(-was.yaw - turned * share)), glm::vec3(0, 1, 0));
    return pose;
}

std::optional<Frame::EntityPose> Frame::freePoseOf(Entity entity) const
{
    const FrozenEntities& entities = snapshot.entities;
    const bool isFree =
        (entities.find<Body>(entity) || entities.find<Attached>(entity)) && !entities.find<Walker>(entity);
    return isFree ? poseOf(entity) : std::nullopt;
}

glm::mat4 Frame::matrixOf(const EntityPose& pose) const
{
    const glm::vec3 pivot(0, pose.pivot, 0);
    return glm::translate(
        glm::translate(glm::translate(glm::mat4(1), inScene(pose.position)) * glm::mat4(turn()), pivot) *
            glm::mat4_cast(pose.turn),
        -pivot);
}

PointLight Frame::lightAt(const Vec3& point) const
{
    const BlockPos cell = blockAt(point);
    const Column* column = cell.inWorld() && !map ? snapshot.columns->find(cell.column()) : nullptr;
    if (!column)
        return {};
    if (!snapshot.game->blocks.hasColouredLight())
        return {column->lightAt(LightChannel::Sky, cell), column->lightAt(LightChannel::Block, cell)};
    const ChannelLevels levels = column->levelsAt(cell);
    const BlockLight light = mixBlockLight(levels);
    return {levels.front(), static_cast<int>(light.level), light.tint};
}

glm::mat4 Frame::fromCamera() const
{
    const glm::mat4 level = glm::rotate(glm::translate(glm::mat4(1), inScene(camera.eye)),
                                        static_cast<float>(glm::radians(-camera.yaw)), {0, 1, 0});
    return glm::rotate(level, static_cast<float>(glm::radians(camera.pitch)), {1, 0, 0});
}

} // namespace lapidary
