#include "gameplay/camera/CameraRig.h"

#include "content/MapLevel.h"
#include "gameplay/camera/CameraArm.h"
#include "gameplay/camera/MapFraming.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"
#include "gameplay/movers/Mover.h"
#include "gameplay/timelines/TimelineFrame.h"

namespace lapidary {
namespace {

/// Overhead and fixed views look at a body, and not at its feet.
constexpr Vec3 toBody(0, 1, 0);

/// A timeline's camera, if one has the view.
std::optional<CameraElement> directorOf(const Snapshot& snapshot, double share)
{
    const TimelineFrame* frame = timelinesIn(snapshot);
    return frame && frame->camera && frame->cameraBefore
               ? std::optional(between(*frame->cameraBefore, *frame->camera, share))
               : std::nullopt;
}

CameraElement lookingAt(const Vec3& from, const Vec3& to)
{
    const Vec3 way = to - from;
    return {from, glm::degrees(std::atan2(way.x, -way.z)),
            glm::degrees(std::atan2(way.y, std::hypot(way.x, way.z)))};
}

/// For all views on voxels but `first` and `behind`.
CameraElement viewOfFocus(const Shot& shot, const Vec3& focus, double distance)
{
    if (shot.view != CameraView::Fixed)
        return {focus - lookDirection(shot.yaw, shot.pitch) * distance, shot.yaw, shot.pitch};
    return shot.followedCount > 0 ? lookingAt(shot.place, focus)
                                  : CameraElement{shot.place + shot.offset, shot.yaw, shot.pitch};
}

std::vector<Box> platformsNear(const Snapshot& snapshot, const Box& box)
{
    std::vector<Box> walls;
    snapshot.entities.forEach<Hitbox>([&](Entity entity, const Hitbox& hitbox) {
        const auto* mover = snapshot.entities.find<Mover>(entity);
        const auto* place =
            hitbox.solid || (mover && mover->carries) ? snapshot.entities.find<Transform>(entity) : nullptr;
        if (place && boxOn(place->position, hitbox.size).overlaps(box))
            walls.push_back(boxOn(place->position, hitbox.size));
    });
    return walls;
}

} // namespace

CameraElement restingView(const Shot& shot, const Vec3& eye, bool isOnMap)
{
    if (isOnMap)
        return {shot.subjects.middle() + shot.offset};
    CameraElement view{eye + shot.offset, shot.yaw, shot.pitch};
    if (shot.view == CameraView::Behind)
        view.position = pivotOf(shot, eye, shot.yaw) - lookDirection(shot.yaw, shot.pitch) * shot.distance;
    else if (shot.view != CameraView::First)
        view = viewOfFocus(shot, shot.bounds.nearestTo(shot.subjects.middle() + toBody + shot.offset),
                           shot.distance);
    view.fieldOfView = shot.fieldOfView > 0 ? shot.fieldOfView : view.fieldOfView;
    return view;
}

void CameraRig::advance(const std::shared_ptr<const Snapshot>& snapshot, double share, const Viewer& viewer)
{
    const CameraPlan& plan = cameraIn(*snapshot);
    const Shot& shot = plan.shot;
    const double clock = static_cast<double>(snapshot->tick) + share;
    const double ticks = clock - std::exchange(m_clock, clock);
    const bool hasJumped = m_frame.ticks.follow(*snapshot) || !m_frame.snapshot ||
                           !m_frame.snapshot->source->isOfSameVisit(*snapshot->source) ||
                           ticks > ticksPerSecond;
    m_elapsed = hasJumped ? 0 : std::max(0.0, ticks) * secondsPerTick;
    m_isCut =
        std::exchange(m_identity, {shot.camera, shot.view}) != std::pair(shot.camera, shot.view) || hasJumped;
    if (std::exchange(m_blendSince, plan.since) != plan.since || hasJumped) {
        m_blendStart = m_own;
        m_blendDepth = m_depth;
        m_blends = !hasJumped;
    }
    m_frame.snapshot = snapshot;
    m_frame.share = share;
    m_frame.isCut = hasJumped;
    m_shakeLeft = hasJumped ? 0 : std::max(0.0, m_shakeLeft - m_elapsed);
    m_shake = shakeOffset(viewer);

    const MapLevel* map = snapshot->source->map();
    m_frame.projection.size = viewer.size;
    m_own = blended(plan, map ? viewOnMap(shot, *map, viewer) : viewOnVoxels(shot, viewer));
    CameraElement seen = m_own;
    const std::optional director = directorOf(*snapshot, share);
    if (director) {
        CameraElement scaled = *director;
        scaled.zoom *= map ? scaleOnMap(shot, *map, viewer.size, viewer.evenPixels) : 1;
        seen = between(m_own, scaled, director->weight);
    }
    if (map)
        showMap(shot, *map, seen);
    else
        showVoxels(shot, seen, director && director->weight > 0);
}

void CameraRig::shake(const Effect& effect)
{
    // A weak one does not cut a strong one short.
    if (m_shakeLeft > 0 && effect.amount < m_shakeStrength * m_shakeLeft / m_shakeSeconds)
        return;
    m_shakeStrength = effect.amount;
    m_shakeLeft = m_shakeSeconds = effect.details["seconds"].number();
}

Vec2 CameraRig::shakeOffset(const Viewer& viewer) const
{
    if (m_shakeLeft == 0 || viewer.reducedMotion)
        return Vec2(0);
    const Vec2 wave = 0.6 * glm::sin(m_clock * Vec2(1.31, 1.73)) + 0.4 * glm::cos(m_clock * Vec2(2.17, 0.89));
    return wave * (m_shakeStrength * m_shakeLeft / m_shakeSeconds);
}

double CameraRig::decay(double seconds) const
{
    return m_isCut || seconds == 0 ? 0 : std::exp(-m_elapsed / seconds);
}

Box CameraRig::subjectsOf(const Shot& shot) const
{
    std::optional<Box> all;
    for (const Entity entity : shot.targets()) {
        if (const std::optional place = m_frame.positionOf(entity))
            all = all.value_or(Box{*place, *place}).around({*place, *place});
    }
    const Vec3 own = m_frame.positionOf(shot.camera).value_or(shot.place);
    return all.value_or(Box{own, own});
}

Vec3 CameraRig::eyeOfTarget(const Shot& shot)
{
    const PlayerView& player = m_frame.snapshot->player;
    const Entity target = shot.followedCount > 0 ? shot.followed.front() : player.entity;
    const auto* walker = m_frame.snapshot->entities.find<Walker>(target);
    Vec3 eye = m_frame.positionOf(target).value_or(player.position);
    if (target == player.entity && shot.view == CameraView::First)
        eye = glm::mix(player.eyeBefore, player.eye, m_frame.share);
    else if (walker)
        eye = walker->eyeAt(eye);
    // Stairs and crouching move the eye in steps.
    constexpr double highestStep = 0.8;
    if (const double behind = m_eyeHeight - eye.y;
        walker && walker->onGround && behind > -highestStep && behind < 0.4)
        eye.y += behind * decay(1.0 / 16);
    m_eyeHeight = eye.y;
    return eye;
}

Vec3 CameraRig::lead(const Shot& shot)
{
    const auto* head =
        shot.followedCount == 1 ? m_frame.snapshot->entities.find<Transform>(shot.followed.front()) : nullptr;
    const Vec3 wanted = head ? lookDirection(head->yaw, 0) * shot.lookAhead : Vec3();
    return m_lead = wanted + (m_lead - wanted) * decay(0.6);
}

Vec3 CameraRig::track(const Shot& shot, const Vec3& wanted)
{
    const bool hasLeapt = m_isCut || glm::distance(wanted, m_wanted) > 2 * longestLag;
    m_wantedStep = wanted - std::exchange(m_wanted, wanted);
    // A dead zone would let one of several out of view.
    const Vec3 zone = hasLeapt || shot.followedCount > 1 ? Vec3() : shot.deadZone;
    m_held = glm::clamp(m_held, wanted - zone, wanted + zone);
    const Vec3 behind =
        hasLeapt ? Vec3() : glm::clamp((m_focus - m_held) * decay(shot.lag), -longestLag, longestLag);
    m_focusStep = m_held + behind - std::exchange(m_focus, m_held + behind);
    return m_focus;
}

Vec3 CameraRig::endOfArm(const Shot& shot, const Box& subjects, const Vec2& look, double length)
{
    const Vec3 first = eyeOfTarget(shot);
    const Vec3 eye =
        first + (shot.followedCount > 1
                     ? subjects.middle() - m_frame.positionOf(shot.followed.front()).value_or(first)
                     : Vec3());
    const Vec3 wanted = pivotOf(shot, shot.bounds.nearestTo(track(shot, eye)), look.x);
    const std::vector walls =
        platformsNear(*m_frame.snapshot, Box{first, first}.around({wanted, wanted}).grown(length + 1));
    const auto sweep = [&](const Vec3& from, const Vec3& to) {
        return sweepCamera(*m_frame.snapshot->columns, m_frame.snapshot->game->blocks, from, to, walls);
    };
    const Vec3 pivot = sweep(first, wanted);
    const Vec3 back = -lookDirection(look.x, look.y);
    // It gives way to a wall at once, and goes out again gently.
    const double free = glm::distance(pivot, sweep(pivot, pivot + back * length));
    m_arm = std::min(free, free + (m_arm - free) * decay(0.25));
    return pivot + back * m_arm;
}

CameraElement CameraRig::viewOnVoxels(const Shot& shot, const Viewer& viewer)
{
    constexpr double sprintWidening = 7;
    const Box subjects = subjectsOf(shot);
    const bool isTurned =
        shot.steering.looks() && (shot.view == CameraView::Behind || shot.followedCount == 0 ||
                                  shot.followed.front() == m_frame.snapshot->player.entity);
    Vec2 look = isTurned ? viewer.look.value_or(m_frame.snapshot->player.look) : Vec2(shot.yaw, shot.pitch);
    const double widened =
        isTurned && m_frame.snapshot->player.sprinting && !viewer.reducedMotion ? sprintWidening : 0;
    m_widening = widened + (m_widening - widened) * decay(1.0 / 16);
    const double fieldOfView = shot.fieldOfView > 0 ? shot.fieldOfView : viewer.fieldOfView;
    const double distance = framingDistance(shot, subjects, fieldOfView, viewer.size.x / viewer.size.y);
    m_framing = std::max(distance, distance + (m_framing - distance) * decay(0.4));

    CameraElement view;
    if (shot.view == CameraView::First) {
        m_focus = eyeOfTarget(shot);
        view = {m_focus + shot.offset, look.x, look.y};
    } else if (shot.view == CameraView::Behind) {
        look.y = std::clamp(look.y, -steepestOrbit, steepestOrbit);
        view = {endOfArm(shot, subjects, look, m_framing), look.x, look.y};
    } else {
        Shot moved = shot;
        moved.place = m_frame.positionOf(shot.camera).value_or(shot.place);
        view = viewOfFocus(
            moved, shot.bounds.nearestTo(track(shot, subjects.middle() + toBody + shot.offset) + lead(shot)),
            m_framing);
    }
    view.fieldOfView = fieldOfView + m_widening;
    return view;
}

CameraElement CameraRig::viewOnMap(const Shot& shot, const MapLevel& map, const Viewer& viewer)
{
    const Box subjects = subjectsOf(shot);
    const double scale = scaleOnMap(shot, map, viewer.size, viewer.evenPixels);
    const double framing = zoomToFrame(shot, map, subjects, viewer.size, scale);
    m_framing = std::min(framing, framing + (m_framing - framing) * decay(0.4));
    m_framing = framing - m_framing < 0.001 ? framing : m_framing;
    return {.position = track(shot, subjects.middle() + shot.offset) + lead(shot), .zoom = scale * m_framing};
}

CameraElement CameraRig::blended(const CameraPlan& plan, const CameraElement& now)
{
    const double done = (m_clock - 1 - static_cast<double>(plan.since)) /
                        static_cast<double>(std::max<std::int64_t>(1, plan.until - plan.since));
    m_blends = m_blends && plan.until > plan.since && done < 1;
    const auto ahead = [](const CameraElement& view) { return lookDirection(view.yaw, view.pitch); };
    const double depth =
        m_frame.snapshot->source->map() ? 0 : std::max(0.0, glm::dot(m_focus - now.position, ahead(now)));
    m_depth = depth;
    if (!m_blends)
        return now;
    // It swings round the point that it looks at, so what both cameras follow stays in view.
    const double share = smoothStep(0, 1, static_cast<float>(done));
    CameraElement view = between(m_blendStart, now, share);
    m_depth = glm::mix(m_blendDepth, depth, share);
    view.position +=
        glm::mix(ahead(m_blendStart) * m_blendDepth, ahead(now) * depth, share) - ahead(view) * m_depth;
    return view;
}

void CameraRig::showMap(const Shot& shot, const MapLevel& map, const CameraElement& seen)
{
    const TileMap& tiles = *map.map();
    const MapGrid& grid = tiles.grid();
    MapCamera camera =
        centredOn({{}, seen.zoom, shot.tilted, m_frame.projection.size}, seen.position, shot, map);
    // While it keeps pace with what it follows, it is their distance that is rounded. Rounding each would
    // make that tremble by a point.
    const Vec2 points = Vec2(1, camera.squash(grid)) * camera.zoom;
    const auto stepOf = [&](const Vec3& step) {
        return glm::abs(pixelOnMap(tiles, step) - pixelOnMap(tiles, {}));
    };
    const Vec2 target = pixelOnMap(tiles, m_wanted - shot.offset) * points;
    const Vec2 unbounded = pixelOnMap(tiles, seen.position + (tiles.isSideView() ? toBody : Vec3()));
    for (const int axis : {0, 1}) {
        if (camera.centre[axis] == unbounded[axis] &&
            2 * stepOf(m_focusStep)[axis] > stepOf(m_wantedStep)[axis] && stepOf(m_wantedStep)[axis] > 0)
            camera.centre[axis] =
                (std::round(target[axis]) - std::round(target[axis] - camera.centre[axis] * points[axis])) /
                points[axis];
    }
    camera.centre += m_shake * grid.cellSize().y;
    m_frame.projection.map = map.map();
    m_frame.projection.camera = snapped(camera, grid);
    // In a side view, what is just beside the player is not heard wholly from that side.
    m_listener = {m_own.position + (tiles.isSideView() ? Vec3(0, 1, 4) : Vec3(0, 1.5, 0)), shot.yaw};
    m_frame.projection.pose = m_listener;
}

void CameraRig::showVoxels(const Shot& shot, const CameraElement& seen, bool isDirected)
{
    const PlayerView& player = m_frame.snapshot->player;
    CameraPose pose{seen.position, seen.yaw, seen.pitch, seen.fieldOfView,
                    m_frame.projection.size.x / m_frame.projection.size.y};
    const bool isOwnEye = shot.view == CameraView::First && !m_blends &&
                          (shot.followedCount == 0 || shot.followed.front() == player.entity);
    const double withinHead = isOwnEye ? 0.3 : 0.8;
    pose.detached = glm::distance(seen.position, isOwnEye ? m_own.position : player.eye) > withinHead;
    pose.aims = !isDirected;
    // It shakes by turning, which cannot take it into a wall.
    const double arm = std::max(5.0, glm::distance(seen.position, m_focus));
    pose.yaw += glm::degrees(m_shake.x / arm);
    pose.pitch += glm::degrees(m_shake.y / arm);
    m_frame.projection.map.reset();
    m_frame.projection.pose = pose;
    const bool hearsFromEye = shot.view == CameraView::First || shot.view == CameraView::Fixed;
    m_listener = {hearsFromEye
                      ? m_own.position
                      : m_focus - lookDirection(m_own.yaw, 0) * (shot.view == CameraView::Side ? 4.0 : 1.0),
                  m_own.yaw, m_own.pitch, m_own.fieldOfView, pose.aspect};
}

Segment CameraRig::lineThrough(const Vec2& point) const
{
    constexpr double farthest = 128;
    if (m_frame.projection.map)
        return m_frame.projection.lineOnMap(point);
    const Shot& shot = cameraIn(*m_frame.snapshot).shot;
    const Vec3& eye = m_frame.projection.pose.eye;
    const Vec3 direction = m_frame.projection.directionThrough(point);
    const Vec3 normal = shot.view == CameraView::Side ? lookDirection(shot.yaw, 0) : Vec3(0, -1, 0);
    const double closing = glm::dot(direction, normal);
    const double distance =
        closing > 0 ? glm::dot(m_frame.snapshot->player.position - eye, normal) / closing : 0;
    return {eye, eye + direction * (distance > 0 ? std::min(distance, farthest) : farthest)};
}

} // namespace lapidary
