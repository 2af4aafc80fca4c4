#include "sim/Simulation.h"

#include "sim/Blocks.h"
#include "sim/systems/Systems.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

/// The simulated area, in columns round the player. It covers all that a tick's movement and reach can touch,
/// with the neighbours that their light needs.
constexpr int simulatedDistance = 2;

} // namespace

Simulation::Simulation(std::shared_ptr<const Game> game, const StartOptions& options, WorkerPool& workers)
    : m_options(options), m_world(std::move(game), options.seed, workers),
      m_startDays(options.hour.value_or(m_world.game->sky.startHour) / 24)
{
    spawnPlayer();
    loadSurroundings();
}

void Simulation::spawnPlayer()
{
    const PlayerSettings& settings = m_world.game->player;
    const Vec3 home = cornerOf(m_world.terrain.generator().findStart()) + Vec3(0.5, 0, 0.5);
    const Vec3 position = snapToGrid(m_options.position.value_or(home));
    Inventory inventory{std::vector<Stack>(static_cast<std::size_t>(settings.rows) * hotbarSize)};
    for (std::size_t slot = 0; slot < settings.inventory.size(); ++slot)
        inventory.stacks[slot] = {settings.inventory[slot].first, settings.inventory[slot].second};

    Entities& entities = m_world.entities;
    const Entity player = m_world.player = entities.create();
    entities.add(player, Transform{position, wrapDegrees(m_options.yaw), m_options.pitch});
    entities.add(player, Walker{.fallFrom = position.y, .flying = m_options.flying});
    entities.add(player, Controls{});
    entities.add(player, Builder{});
    entities.add(player, Health{settings.health, settings.health});
    entities.add(player, Fullness{settings.fullness, settings.fullness});
    entities.add(player, Respawn{home});
    entities.add(player, std::move(inventory));
    m_eyeBefore = eye();
}

void Simulation::loadSurroundings()
{
    const ColumnPos centre = blockAt(m_world.entities.get<Transform>(m_world.player).position).column();
    m_world.terrain.stream(centre, m_options.viewRadius);
    m_world.terrain.require(centre, simulatedDistance);
}

void Simulation::step(std::span<const Action> actions)
{
    Entities& entities = m_world.entities;
    m_eyeBefore = eye();
    for (Action action : actions) {
        action.tick = m_world.tick;
        if (std::isfinite(action.x) && std::isfinite(action.y))
            entities.add(entities.create(), action);
    }

    for (const auto system : {steerPlayer, moveWalkers, runBuilders, updateVitals})
        system(m_world);

    for (const Entity entity : entities.with<Action>())
        entities.destroy(entity);
    ++m_world.tick;
    m_world.terrain.relight();
    loadSurroundings();
}

std::uint64_t Simulation::hash()
{
    return Hasher::of(m_options.seed, m_startDays, m_world.tick, m_world.terrain.editHash(),
                      m_world.entities.hash());
}

Vec3 Simulation::eye() const
{
    return m_world.entities.get<Walker>(m_world.player)
        .eyeAt(m_world.entities.get<Transform>(m_world.player).position);
}

PlayerView Simulation::viewPlayer()
{
    const Entities& entities = m_world.entities;
    const auto& transform = entities.get<Transform>(m_world.player);
    const auto& walker = entities.get<Walker>(m_world.player);
    const auto& health = entities.get<Health>(m_world.player);
    const auto& fullness = entities.get<Fullness>(m_world.player);
    const auto& inventory = entities.get<Inventory>(m_world.player);
    const BlockPos feet = blockAt(transform.position);
    constexpr double longestStride = 3;

    PlayerView view{.position = transform.position,
                    .eye = eye(),
                    .eyeBefore = glm::distance(m_eyeBefore, eye()) < longestStride ? m_eyeBefore : eye(),
                    .yaw = transform.yaw,
                    .pitch = transform.pitch,
                    .flying = walker.flying,
                    .swimming = walker.swimming,
                    .sprinting = walker.sprinting,
                    .crouching = walker.crouching,
                    .onGround = walker.onGround,
                    .health = health.points,
                    .maxHealth = health.most,
                    .fullness = fullness.points,
                    .maxFullness = fullness.most,
                    .selected = inventory.selected,
                    .rows = static_cast<int>(inventory.stacks.size()) / hotbarSize,
                    .biome = &m_world.terrain.generator().biomeAt(feet.x, feet.z),
                    .aim = aimOf(m_world, m_world.player)};
    if (view.aim) {
        view.aimSlots = m_world.blocks().type(view.aim->state).slots;
        if (const auto* stored = entities.find<Inventory>(blockEntity(m_world, view.aim->pos)))
            view.aimSlotsUsed = view.aimSlots - static_cast<int>(std::ranges::count(stored->stacks, Stack{}));
    }
    return view;
}

void Simulation::viewHotbar()
{
    const auto& inventory = m_world.entities.get<Inventory>(m_world.player);
    const int first = inventory.selected - inventory.selected % hotbarSize;
    const Epoch epoch = freshEpoch();
    for (int place = 0; place < hotbarSize; ++place) {
        const SlotView slot{place, inventory.stacks[first + place], first + place == inventory.selected};
        if (m_hotbar[place] != slot)
            m_hotbar.edit(place, epoch) = slot;
    }
}

std::shared_ptr<const Snapshot> Simulation::snapshot()
{
    viewHotbar();
    const double seconds = static_cast<double>(m_world.tick) * secondsPerTick;
    return std::make_shared<Snapshot>(Snapshot{.game = m_world.game,
                                               .seed = m_options.seed,
                                               .tick = m_world.tick,
                                               .hash = hash(),
                                               .days = m_startDays + seconds / m_world.game->sky.daySeconds,
                                               .entityCount = m_world.entities.count(),
                                               .player = viewPlayer(),
                                               .hotbar = m_hotbar,
                                               .columns = m_world.terrain.snapshot(),
                                               .pendingColumns = m_world.terrain.pendingCount()});
}

} // namespace lapidary
