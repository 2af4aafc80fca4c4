#pragma once

#include "sim/Entities.h"
#include "sim/Event.h"
#include "sim/Progress.h"
#include "sim/Terrain.h"
#include "sim/Variables.h"

#include <set>

namespace lapidary {

/// Walkers move within this many columns of the player's, and sleep beyond.
inline constexpr int awakeDistance = 2;

/// The state of a running game, which the systems and the rules read and write.
struct World : Progress {
    World(std::shared_ptr<const Game> definitions, Ground ground, WorkerPool& workers)
        : game(std::move(definitions)),
          terrain(std::make_shared<ColumnSource>(game, std::move(ground)), workers), variables(*game)
    {
    }

    [[nodiscard]] const BlockTable& blocks() const { return game->blocks; }
    [[nodiscard]] const Phase& currentPhase() const
    {
        return game->phases[game->phases.require(phase, "phase")];
    }

    /// Whether a column lies in the area where walkers are awake.
    [[nodiscard]] bool isNear(ColumnPos column) const;
    /// Whether an entity with a Transform lies there.
    [[nodiscard]] bool isAwake(Entity entity) const;
    /// Raises an event whose subject is an entity's prefab, if it has one.
    void raise(EventKind kind, Entity subject, Value::Record fields);
    /// The next of the world's random numbers.
    std::uint64_t draw();

    std::shared_ptr<const Game> game;
    Terrain terrain;
    Entities entities;
    Variables variables;
    /// An index of the BlockOwned components.
    std::map<BlockPos, Entity> blockEntities;

    // These are empty between ticks.
    std::vector<Event> events;
    /// They go when the tick ends.
    std::set<Entity> removed;
    std::optional<std::size_t> nextLevel;
    bool wantsCheckpoint = false;

    /// Until someone takes them.
    std::vector<Effect> effects;
};

/// Makes an entity of a prefab, with `components` in place of the prefab's own. Throws Error past the limit.
Entity spawn(World& world, const Identity& identity, const Vec3& position, const ComponentValues& components);

/// Puts items into an entity's inventory, if it has one. Returns how many did not fit.
int give(World& world, Entity entity, Stack stack);

/// Raises the events of leaving one phase and entering another.
void announcePhase(World& world, const std::string& from, const std::string& to);
/// For one of the shell's phases, this only asks the shell.
void changePhase(World& world, std::size_t phase);

/// Replaces a timer with the same name and data. Throws Error past the limit.
void startTimer(World& world, Timer timer);

} // namespace lapidary
