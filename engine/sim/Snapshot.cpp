#include "sim/Snapshot.h"

#include "sim/Blocks.h"
#include "sim/systems/Systems.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

std::pair<double, double> lookOf(const World& world)
{
    const auto& transform = world.entities.get<Transform>(world.player);
    return {transform.yaw, transform.pitch};
}

void viewPossessions(const World& world, PlayerView& view)
{
    const Entities& entities = world.entities;
    if (const auto* health = entities.find<Health>(world.player)) {
        view.health = health->points;
        view.maxHealth = health->most;
    }
    if (const auto* fullness = entities.find<Fullness>(world.player)) {
        view.fullness = fullness->points;
        view.maxFullness = fullness->most;
    }
    if (const auto* breath = entities.find<Breath>(world.player)) {
        view.air = breath->ticks;
        view.maxAir = breath->most;
    }
    if (const auto* inventory = entities.find<Inventory>(world.player)) {
        view.selected = inventory->selected;
        view.rows = inventory->rows();
    }
    view.aim = entities.find<Builder>(world.player) ? aimOf(world, world.player) : std::nullopt;
    if (view.aim && victimOf(world, world.player) != Entity{})
        view.aim.reset();
    if (view.aim) {
        const auto* inventory = entities.find<Inventory>(world.player);
        const auto* digging = entities.find<Digging>(world.player);
        view.canHarvest =
            canHarvest(*world.game, view.aim->state, inventory ? inventory->held().item : ItemId::None);
        view.dug = digging && digging->pos == view.aim->pos ? digging->progress : 0;
        view.aimSlots = world.blocks().type(view.aim->state).slots;
        if (const auto* stored = entities.find<Inventory>(blockEntity(world, view.aim->pos)))
            view.aimSlotsUsed = stored->size - static_cast<int>(std::ranges::count(stored->stacks, Stack{}));
    }
}

} // namespace

void SnapshotMaker::beginTick(const World& world)
{
    noteTurn(world);
    m_eyeBefore = eyeOf(world.entities, world.player);
}

void SnapshotMaker::noteSteering(const World& world)
{
    m_look = lookOf(world);
}

void SnapshotMaker::noteTurn(const World& world)
{
    m_turns += std::exchange(m_look, lookOf(world)) == lookOf(world) ? 0 : 1;
}

PlayerView SnapshotMaker::viewPlayer(const World& world) const
{
    const auto& transform = world.entities.get<Transform>(world.player);
    const auto& walker = world.entities.get<Walker>(world.player);
    const ColumnSource& source = *world.terrain.source();
    const BlockPos feet = blockAt(transform.position);
    const Vec3 eye = eyeOf(world.entities, world.player);
    constexpr double longestStride = 3;

    PlayerView view{.entity = world.player,
                    .position = transform.position,
                    .eye = eye,
                    .eyeBefore = glm::distance(m_eyeBefore, eye) < longestStride ? m_eyeBefore : eye,
                    .yaw = transform.yaw,
                    .pitch = transform.pitch,
                    .turns = m_turns,
                    .flying = walker.flying,
                    .swimming = walker.swimming,
                    .sprinting = walker.sprinting,
                    .crouching = walker.crouching,
                    .onGround = walker.onGround,
                    .biome =
                        source.ground().generated ? &source.generator().biomeAt(feet.x, feet.z) : nullptr};
    viewPossessions(world, view);
    return view;
}

void SnapshotMaker::viewHotbar(const World& world)
{
    const auto* inventory = world.entities.find<Inventory>(world.player);
    const int first = inventory ? inventory->hotbarStart() : 0;
    const int places = inventory ? std::min(hotbarSize, inventory->size - first) : 0;
    if (std::ssize(m_hotbar) != places)
        m_hotbar = SharedList(std::vector<SlotView>(places));
    const Epoch epoch = freshEpoch();
    for (int place = 0; inventory && place < places; ++place) {
        const SlotView slot{place, inventory->stacks[first + place], first + place == inventory->selected};
        if (m_hotbar[place] != slot)
            m_hotbar.edit(place, epoch) = slot;
    }
}

std::shared_ptr<const Snapshot> SnapshotMaker::make(World& world, std::uint64_t hash,
                                                    std::shared_ptr<const Showing> showing,
                                                    std::shared_ptr<const Ledger> ledger)
{
    noteTurn(world);
    viewHotbar(world);

    return std::make_shared<Snapshot>(
        Snapshot{.game = world.game,
                 .seed = world.seed,
                 .tick = world.tick,
                 .played = world.played,
                 .hash = hash,
                 .days = world.days(),
                 .phase = world.game->phases.require(world.phase, "phase"),
                 .level = world.game->levels.indexOf(world.level),
                 .entityCount = world.entities.count(),
                 .music = world.game->sounds.find(world.music),
                 .ambience = world.game->sounds.find(world.ambience),
                 .player = viewPlayer(world),
                 .hotbar = m_hotbar,
                 .entities = world.entities.freeze(),
                 .variables = world.variables.values(),
                 .bullets = world.bullets.count() > 0 ? m_bullets.copyOf(world.bullets) : nullptr,
                 .flashes = world.flashes.empty() ? nullptr : m_flashes.copyOf(world.flashes),
                 .showing = std::move(showing),
                 .focus = world.terrain.centre(),
                 .source = world.terrain.source(),
                 .columns = world.terrain.snapshot(),
                 .edited = world.terrain.noted(),
                 .pendingColumns = world.terrain.pendingCount(),
                 .ledger = std::move(ledger)});
}

} // namespace lapidary
