#pragma once

#include "core/TypeMap.h"
#include "core/UndoLog.h"
#include "ecs/EntitySet.h"
#include "physics/Obstacles.h"
#include "sim/AwakeArea.h"
#include "sim/Entities.h"
#include "sim/Event.h"
#include "sim/FeatureState.h"
#include "sim/KeptLevels.h"
#include "sim/LevelChange.h"
#include "sim/Terrain.h"
#include "sim/Variables.h"
#include "sim/WorldGlobals.h"

#include <set>

namespace lapidary {

/// The state of a running game, which the systems and the rules read and write.
struct World : WorldGlobals {

    World(std::shared_ptr<const Game> definitions, Ground ground, WorkerPool& workers);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    [[nodiscard]] const BlockTable& blocks() const { return game->blocks; }
    [[nodiscard]] const Phase& currentPhase() const
    {
        return game->phases[game->phases.require(phase, "phase")];
    }

    /// Days since midnight before the start; the fraction is the time of day.
    [[nodiscard]] double days() const { return daysAt(game->sky.daySeconds); }
    /// The same in ticks. Unlike `played`, it includes the hours that rules have skipped.
    [[nodiscard]] std::int64_t clock() const;
    /// The brighter of the light of blocks and that of the sky at this hour.
    [[nodiscard]] int lightAt(BlockPos pos);

    /// The entity must have a Transform.
    [[nodiscard]] const Vec3& positionOf(Entity entity) const
    {
        return entities.get<Transform>(entity).position;
    }
    /// Whether the level is a side-view map, on which all moves in x and y.
    [[nodiscard]] bool isSideView() const;
    /// What the level multiplies gravity by.
    [[nodiscard]] double gravityScale() const;

    /// As of the last `renewAwakeArea`, which the tick calls at fixed points. The reference lasts until the
    /// next.
    [[nodiscard]] const AwakeArea& awakeArea() const { return *sharedAwakeArea(); }
    [[nodiscard]] const std::shared_ptr<const AwakeArea>& sharedAwakeArea() const;
    /// Returns whether it has changed.
    bool renewAwakeArea();
    /// Whether an entity with a Transform lies there.
    [[nodiscard]] bool isAwake(Entity entity) const;
    /// The indices of the entities that lie there. Do not hold a Transform for writing across this call.
    [[nodiscard]] const IndexSet& awakeEntities() const;
    /// Those of them that have all these components. It costs nothing for the entities that sleep.
    template <typename... Components>
    [[nodiscard]] std::vector<Entity> awake() const
    {
        const bool isEmpty = ((entities.countOf<Components>() == 0) || ...);
        return isEmpty ? std::vector<Entity>() : entities.among<Components...>(awakeEntities());
    }
    /// Raises an event whose subject is an entity's prefab, if it has one.
    void raise(EventKind kind, Entity subject, Value::Record fields);
    /// Whether anything listens to that event. It spares making the fields of an event that is raised often.
    [[nodiscard]] bool isHeard(EventKind kind, Entity subject) const;
    /// Warns, once for each kind of thing, that the world holds its limit of them and makes no more.
    void refuse(std::size_t limit, std::string_view things);
    /// Warns of a fault of the game, unless it has done so already.
    void warnOnce(const std::string& text);
    /// The next of the world's random numbers.
    std::uint64_t draw();

    /// A feature's own state, by its class, which has the `name` of its FeatureStateType.
    template <typename State>
    [[nodiscard]] State& state() const
    {
        static const std::size_t index = featureStateIndex(State::name);
        return static_cast<State&>(*states[index]);
    }
    /// A feature's indices and working memory, made on first use. They are no part of the state.
    template <typename Cache>
    [[nodiscard]] Cache& cache() const
    {
        if (!m_caches.find<Cache>())
            m_caches.set(std::make_shared<Cache>());
        return *m_caches.find<Cache>();
    }

    std::shared_ptr<const Game> game;
    Terrain terrain;
    Entities entities;
    Variables variables;
    /// In the order of `featureStateTypes()`.
    std::vector<std::unique_ptr<FeatureState>> states;
    KeptLevels kept;
    /// What updates of the game have put aside of this level. Only saves read it, and it is not hashed.
    Value unseen;

    // These are empty between ticks.
    std::vector<Event> events;
    /// The entities to destroy when the tick ends.
    EntitySet removed;

    /// The names of the sequences that rules have stopped, in order.
    std::vector<std::string> stoppedSequences;

    std::optional<LevelChange> nextLevel;
    bool wantsCheckpoint = false;

    // The rest is no part of the state. This says whether anything listens to an event with a subject; if it
    // is null, nothing does.
    std::function<bool(EventKind, const std::string&)> hears;
    /// For systems that take turns with the rules: answers the pending events, and calls a global function of
    /// the rules as `Rules::callGlobal` does.
    std::function<void()> answerEvents;
    std::function<Value(const std::string&, const Value::List&)> callGlobal;
    /// That by which play has come to this level.
    Transition transition = Transition::None;
    /// The effects that have not been taken yet.
    std::vector<Effect> effects;
    /// See Transaction.
    UndoLog undo;

private:
    mutable TypeMap m_caches;
    mutable std::shared_ptr<const AwakeArea> m_awakeArea;
    std::set<std::string, std::less<>> m_refused;
};

/// Spawns a prefab. It allocates nothing while there are free slots of earlier entities. Past the limit it
/// makes none.
Entity spawn(World& world, const Prefab& prefab, const Vec3& position);
/// The same, with `components` in place of the prefab's own.
Entity spawn(World& world, const Identity& identity, const Vec3& position, const ComponentValues& components);

/// Raises the events of leaving one phase and entering another.
void announcePhase(World& world, const std::string& from, const std::string& to);
/// For one of the shell's phases, this only asks the shell.
void changePhase(World& world, std::size_t phase);

} // namespace lapidary
