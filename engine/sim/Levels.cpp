#include "sim/Levels.h"

#include "sim/Feature.h"

namespace lapidary {
namespace {

/// Returns where the player starts.
Vec3 enter(World& world, const Level* level)
{
    world.level = level ? level->name : "";
    world.entering = true;
    world.arriving.clear();
    world.levelSince = world.played;
    world.startDays = (level && level->hour ? *level->hour : world.game->sky.startHour) / 24;
    if (level && level->start)
        return snapToGrid(*level->start);
    return cornerOf(world.terrain.source()->generator().findStart()) + Vec3(0.5, 0, 0.5);
}

/// `placement` counts from 1.
void placeEntity(World& world, const Level& level, std::uint32_t placement)
{
    const Level::Placement& entity = level.entities[placement - 1];
    spawn(world, {world.game->prefabs[entity.prefab].name, entity.name, placement}, entity.position,
          entity.components);
}

} // namespace

Ground groundOf(const Level* level, std::uint64_t worldSeed)
{
    return level ? Ground{level->seed.value_or(worldSeed), level->generated, level->fills, level->patches,
                          level->map ? level->name : ""}
                 : Ground{worldSeed};
}

void beginWorld(World& world, const Level* level, std::uint64_t seed)
{
    const Game& game = *world.game;
    const Prefab& prefab = game.prefabs[game.player];
    world.seed = seed;
    world.random = scramble(seed);
    world.phase = game.phases[game.firstPhase].name;
    world.player = spawn(world, {prefab.name, "player"}, enter(world, level), prefab.components);
    world.events.clear(); // the first tick announces the player, since a save before it keeps no events
    if (level)
        world.entities.edit<Transform>(world.player).yaw = wrapDegrees(level->yaw);
}

void changeLevel(World& world, const Level* level, WorkerPool& workers)
{
    const Game& game = *world.game;
    Entities& entities = world.entities;
    world.terrain = Terrain(std::make_shared<ColumnSource>(world.game, groundOf(level, world.seed)), workers);
    for (const Entity entity : entities.all()) {
        if (!world.isPlayer(entity))
            entities.destroy(entity);
    }

    world.timers.clear();
    world.sounds.clear();

    world.wantsCheckpoint = false;
    for (std::size_t index = 0; index < game.variables.size(); ++index) {
        if (game.variables[index].scope == Variable::Scope::Level)
            world.variables.set(index, game.variables[index].initial);
    }

    const Vec3 start = enter(world, level);
    for (const Entity player : world.players())
        entities.edit<Transform>(player) = {start, level ? wrapDegrees(level->yaw) : 0};
    notify(&Hooks::levelChanged, world);
}

void populateLevel(World& world)
{
    const Game& game = *world.game;
    world.entering = false;
    if (world.tick == 0) {
        announcePhase(world, game.phases[Phase::title].name, world.phase);
        notify(&Hooks::phaseEntered, world);
        world.raise(events::spawn, world.player, {{"entity", world.player}});
    }
    if (const Level* level = game.levels.find(world.level)) {
        for (std::uint32_t placement = 1; placement <= level->entities.size(); ++placement)
            placeEntity(world, *level, placement);
        world.wantsCheckpoint = true;
    }
    notify(&Hooks::levelPopulated, world);
    world.events.push_back({events::start, world.level, {{"level", world.level}}});
}

void placeArrivals(World& world)
{
    const Level* level = world.game->levels.find(world.level);
    for (const std::uint32_t placement : std::exchange(world.arriving, {})) {
        if (level && placement > 0 && placement <= level->entities.size())
            placeEntity(world, *level, placement);
    }
}

} // namespace lapidary
