#include "gameplay/camera/Shot.h"

#include "content/MapLevel.h"
#include "core/Bearings.h"
#include "gameplay/bodies/Attached.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/camera/MapFraming.h"
#include "gameplay/character/Controls.h"
#include "gameplay/movers/Mover.h"
#include "gameplay/survival/Builder.h"

namespace lapidary {
namespace {

constexpr double farthestCamera = 96;

double tangentOfHalf(double degrees)
{
    const auto [sine, cosine] = sineCosine(degrees / 2);
    return sine / cosine;
}

class ShotMaker {
public:
    ShotMaker(const Entities& entities, const WorldGlobals& globals, Entity owner)
        : m_entities(entities), m_globals(globals), m_owner(owner)
    {
        static const Camera plain;
        const auto* camera = entities.find<Camera>(owner);
        m_camera = camera ? camera : &plain;
        shot.camera = camera ? owner : Entity{};
        shot.view = m_camera->view;
        shot.place = entities.get<Transform>(owner).position;
        shot.offset = m_camera->offset;
        shot.lag = m_camera->lag;
        shot.deadZone = m_camera->deadZone;
        shot.lookAhead = m_camera->lookAhead;
        shot.bounds = m_camera->bounds.within(shot.bounds);
        findTargets();
    }

    void fitToMap(const MapLevel& map)
    {
        shot.tilted = !map.isSideView() && shot.view != CameraView::Above &&
                      (shot.view == CameraView::Tilted || map.isTilted());
        if (shot.view != CameraView::Fixed)
            shot.view = map.isSideView() ? CameraView::Side
                        : shot.tilted    ? CameraView::Tilted
                                         : CameraView::Above;
        else
            shot.followedCount = 0;
        shot.subjects = shot.followedCount == 0 ? Box{shot.place, shot.place} : shot.subjects;
        shot.sight = m_camera->sight > 0 ? std::clamp(m_camera->sight, 4.0, 64.0) : map.sight();
        shot.yaw = upwardYaw(map.map()->grid());
        shot.steering = {map.isSideView() ? Steering::Mode::Side : Steering::Mode::Screen, shot.yaw};
    }

    void fitToVoxels(bool isGenerated)
    {
        const bool isOverhead = shot.view >= CameraView::Above && shot.view <= CameraView::Side;
        shot.fieldOfView = m_camera->fieldOfView > 0 ? std::max(5.0, m_camera->fieldOfView)
                           : isOverhead              ? 35
                                                     : 0;
        // Generated ground costs much to keep loaded.
        shot.sight = m_camera->sight > 0                      ? m_camera->sight
                     : isOverhead                             ? 16
                     : isGenerated || shot.camera == Entity{} ? awakeDistance * sectionSize
                                                              : 64;
        shot.distance = m_camera->distance > 0 ? m_camera->distance
                        : isOverhead
                            ? std::min(shot.sight / 2 / tangentOfHalf(shot.fieldOfView), farthestCamera)
                            : 5;
        shot.yaw = wrapDegrees(m_camera->yaw);
        shot.pitch = m_camera->pitch != 0
                         ? m_camera->pitch
                         : std::array{0, -15, -90, -50, 0, 0}[static_cast<std::size_t>(shot.view)];
        if (shot.view == CameraView::First)
            lookThroughEyes();
        else if (shot.view == CameraView::Behind)
            orbit();
        else if (shot.view == CameraView::Fixed)
            standStill();
        else
            shot.steering = {shot.view == CameraView::Side ? Steering::Mode::Side : Steering::Mode::Screen,
                             shot.yaw};
    }

    Shot shot;

private:
    void follow(Entity entity)
    {
        const auto* place = m_entities.find<Transform>(entity);
        if (!place || shot.followedCount == shot.followed.size())
            return;
        const Box point{place->position, place->position};
        shot.subjects = shot.followedCount == 0 ? point : shot.subjects.around(point);
        shot.followed[shot.followedCount++] = entity;
    }

    void followPlayers()
    {
        for (const Entity player : m_globals.players())
            follow(player);
    }

    void followGiven(const Value& given)
    {
        const std::string& name = given.text();
        if (name.empty())
            return follow(given.entity());
        const auto& named = m_entities.names().called(name);
        for (const std::uint32_t index : named)
            follow(m_entities.at(index));
        if (named.empty() && sameName(name, "players"))
            followPlayers();
        else if (named.empty() && sameName(name, "self"))
            follow(m_owner);
    }

    void findTargets()
    {
        const Value& given = m_camera->follows.value;
        shot.subjects = {shot.place, shot.place};
        if (!given.isList())
            followGiven(given);
        for (const Value& entry : given.list())
            followGiven(entry);
        if (shot.followedCount > 0 || shot.view == CameraView::Fixed)
            return;
        const bool moves = m_entities.find<Controls>(m_owner) || m_entities.find<Body>(m_owner) ||
                           m_entities.find<Mover>(m_owner) || m_entities.find<Swarm>(m_owner);
        if (!m_globals.isPlayer(m_owner) && (moves || shot.camera == Entity{}))
            follow(m_owner);
        else
            followPlayers();
    }

    void lookThroughEyes()
    {
        const auto& head = m_entities.get<Transform>(shot.followed.front());
        shot.followedCount = 1;
        shot.subjects = {head.position, head.position};
        shot.yaw = head.yaw;
        shot.pitch = head.pitch;
        if (!m_globals.isPlayer(shot.followed.front()))
            shot.steering = {Steering::Mode::Screen, std::round(head.yaw)};
    }

    void orbit()
    {
        const auto* state = m_entities.find<CameraState>(m_globals.player);
        const auto& head = m_entities.get<Transform>(shot.followed.front());
        const bool orbits = state && state->orbits;
        // A body's yaw stays as it turns.
        const double heading =
            m_entities.find<Body>(shot.followed.front())
                ? yawAlong(poseOfEntity(m_entities, shot.followed.front()).orientation * Vec3(0, 0, -1))
                : head.yaw;
        shot.yaw = orbits ? state->yaw : wrapDegrees(heading + shot.yaw);
        shot.pitch = orbits                                    ? state->pitch
                     : head.pitch != 0 && m_camera->pitch == 0 ? head.pitch
                                                               : shot.pitch;
        const bool strafes = m_camera->strafe || m_entities.find<Builder>(m_globals.player) ||
                             m_entities.find<Emitter>(m_globals.player);
        shot.steering = {strafes ? Steering::Mode::Strafe : Steering::Mode::Orbit, shot.yaw};
    }

    void standStill()
    {
        const auto& own = m_entities.get<Transform>(m_owner);
        const Vec3 way = shot.subjects.middle() - shot.place;
        shot.yaw = shot.followedCount > 0 ? yawAlong(way) : wrapDegrees(own.yaw + shot.yaw);
        shot.pitch = std::clamp(own.pitch + shot.pitch, -90.0, 90.0);
        shot.steering = {Steering::Mode::Screen, wrapDegrees(std::round(shot.yaw))};
    }

    const Entities& m_entities;
    const WorldGlobals& m_globals;
    Entity m_owner;
    const Camera* m_camera;
};

/// How far from its subjects an overhead shot sees the level that they are on.
double overheadReach(const Shot& shot)
{
    const double distance = framingDistance(shot, shot.subjects, shot.fieldOfView, 1);
    const double spread = tangentOfHalf(shot.fieldOfView);
    const auto [down, along] = sineCosine(shot.view == CameraView::Side ? 90 : std::abs(shot.pitch));
    // The top edge of the view meets that level at this depth.
    const double depth = distance * down / std::max(down - along * spread, 0.01);
    return std::min(farthestCamera, std::max(depth * spread * widestAspect,
                                             depth * (along + down * spread) - distance * along));
}

} // namespace

Shot shotOf(const Entities& entities, const WorldGlobals& globals, const ColumnSource& ground, Entity camera)
{
    ShotMaker maker(entities, globals, camera);
    if (ground.map())
        maker.fitToMap(*ground.map());
    else
        maker.fitToVoxels(ground.ground().generated);
    return maker.shot;
}

Entity activeCamera(const World& world)
{
    const auto* state = world.entities.find<CameraState>(world.player);
    return state && world.entities.find<Transform>(state->chosen) ? state->chosen : world.player;
}

double framingDistance(const Shot& shot, const Box& subjects, double fieldOfView, double aspect)
{
    constexpr double margin = 2;
    const double radius = glm::distance(subjects.low, subjects.high) / 2;
    // The sphere round them fits the narrower angle of the view.
    const double spread = tangentOfHalf(fieldOfView) * std::min(1.0, aspect);
    const double needed = (radius + std::min(radius, margin + glm::length(shot.offset))) *
                          std::sqrt(1 + spread * spread) / spread;
    return std::max(shot.distance, std::min(needed, farthestCamera));
}

ColumnRange columnsInSight(const Shot& shot, const MapLevel* map)
{
    const double drift = std::max({shot.deadZone.x, shot.deadZone.y, shot.deadZone.z}) + shot.lookAhead +
                         (shot.lag > 0 ? longestLag : 0);
    if (map)
        return ColumnRange::covering(groundInSight(shot, *map, drift));
    const bool isOverhead = shot.view >= CameraView::Above && shot.view <= CameraView::Side;
    const Vec3 middle =
        shot.view == CameraView::Fixed
            ? shot.place
            : shot.bounds.nearestTo(shot.subjects.middle() + (isOverhead ? shot.offset : Vec3()));
    return ColumnRange::covering(
        Box{middle, middle}.grown(isOverhead ? overheadReach(shot) + drift : shot.sight));
}

} // namespace lapidary
