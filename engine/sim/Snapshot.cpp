#include "sim/Snapshot.h"

#include "sim/Feature.h"
#include "sim/Fingerprint.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

std::uint64_t hashWithoutTick(World& world)
{
    const std::uint64_t tick = std::exchange(world.tick, 0);
    const std::uint64_t hash = Fingerprint::of(world).hash;
    world.tick = tick;
    return hash;
}

} // namespace
namespace {

Vec2 lookOf(const World& world)
{
    const auto& transform = world.entities.get<Transform>(world.player);
    return firstAnswer(&Hooks::look, world).value_or(Vec2(transform.yaw, transform.pitch));
}

Vec3 playerEye(const World& world, Entity player)
{
    return firstAnswer(&Hooks::playerEye, world, player).value_or(world.positionOf(player));
}

} // namespace

void SnapshotMaker::beginTick(const World& world)
{
    noteTurn(world);
    m_eyeBefore = playerEye(world, world.player);
}

void SnapshotMaker::noteSteering(const World& world)
{
    m_look = lookOf(world);
}

void SnapshotMaker::noteTurn(const World& world)
{
    m_turns += std::exchange(m_look, lookOf(world)) == lookOf(world) ? 0 : 1;
}

PlayerView SnapshotMaker::viewPlayer(const World& world, Entity player) const
{
    if (player == Entity{})
        return {};
    const auto& transform = world.entities.get<Transform>(player);

    const ColumnSource& source = *world.terrain.source();
    const BlockPos feet = blockAt(transform.position);
    const Vec3 eye = playerEye(world, player);
    constexpr double longestStride = 3;

    return {.entity = player,
            .position = transform.position,
            .eye = eye,
            .eyeBefore =
                player == world.player && glm::distance(m_eyeBefore, eye) < longestStride ? m_eyeBefore : eye,
            .yaw = transform.yaw,
            .pitch = transform.pitch,
            .look = m_look,
            .turns = m_turns,

            .biome = source.ground().generated ? &source.generator().biomeAt(feet.x, feet.z) : nullptr};
}

std::shared_ptr<const Snapshot>
SnapshotMaker::make(World& world, std::uint64_t hash,

                    std::shared_ptr<const AchievementProgress> achievementProgress)
{
    noteTurn(world);
    auto snapshot = std::make_shared<Snapshot>(
        Snapshot{.game = world.game,
                 .seed = world.seed,
                 .tick = world.tick,
                 .played = world.played,
                 .hash = hash,
                 .timelessHash = world.currentPhase().runs ? hash : hashWithoutTick(world),
                 .days = world.days(),
                 .phase = world.game->phases.require(world.phase, "phase"),
                 .level = world.game->levels.indexOf(world.level),
                 .entityCount = world.entities.count(),
                 .music = world.game->sounds.find(world.music),
                 .ambience = world.game->sounds.find(world.ambience),
                 .sounds = world.sounds,
                 .player = viewPlayer(world, world.player),

                 .entities = world.entities.freeze(),
                 .variables = world.variables.values(),

                 .focus = world.terrain.centre(),
                 .source = world.terrain.source(),
                 .columns = world.terrain.snapshot(),
                 .edited = world.terrain.noted(),
                 .pendingColumns = world.terrain.pendingCount(),
                 .achievementProgress = std::move(achievementProgress),
                 .awakeArea = world.sharedAwakeArea(),
                 .transition = world.transition});
    for (const Entity guest : world.guests)
        snapshot->guests.push_back(viewPlayer(world, guest));
    notify(&Hooks::publish, world, *snapshot);
    return snapshot;
}

} // namespace lapidary
