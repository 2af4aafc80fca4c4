#pragma once

#include "sim/Action.h"
#include "sim/Commands.h"
#include "sim/ComponentType.h"
#include "sim/Event.h"
#include "sim/FeatureState.h"
#include "sim/rules/Api.h"

#include <algorithm>
#include <stdexcept>

namespace lapidary {

class Faults;
struct CellRange;
struct ColumnRange;
struct ComponentChange;
struct SavedWorld;
struct Snapshot;
struct StartOptions;
struct World;
struct WorldGlobals;

/// The moments outside the table of systems at which the kernel calls a feature. Any may be null.
struct Hooks {
    /// Adds the faults of a game's files that only the feature can see.
    void (*checkGame)(const Game&, Faults&) = nullptr;
    /// Adds those that need the names of the rules' globals.
    void (*checkCalls)(const Game&, std::span<const std::string> globals, Faults&) = nullptr;
    /// Throws Error if a loaded save breaks what the feature's systems rely on.
    void (*checkSave)(const SavedWorld&) = nullptr;
    /// Throws Error if rules may not remove this entity.
    void (*checkRemoval)(const World&, Entity) = nullptr;

    /// A new world has its player.
    void (*worldStarted)(World&, const StartOptions&) = nullptr;
    /// The old level's entities are gone, those of a kept one are back, and the players stand where they
    /// arrive. `World::nextLevel` still says how they came.
    void (*levelChanged)(World&) = nullptr;
    /// Whether an entity goes from level to level with a player.
    bool (*isCarried)(const FrozenRegistry&, const WorldGlobals&, Entity) = nullptr;
    /// In the first tick of a visit, once the level has its entities.
    void (*levelPopulated)(World&) = nullptr;
    /// Tiles have changed the collision within some cells.
    void (*groundChanged)(World&, const CellRange&) = nullptr;
    /// The state was replaced by that of a save or a keyframe, so caches are stale.
    void (*restored)(World&) = nullptr;
    /// In both, `currentPhase()` is the phase in question.
    void (*phaseLeft)(World&) = nullptr;
    void (*phaseEntered)(World&) = nullptr;

    /// An entity has all the components of its prefab, and its position.
    void (*spawned)(World&, Entity) = nullptr;
    /// So have the children of its prefab, which are given in their order.
    void (*childrenSpawned)(World&, Entity, std::span<const Entity>) = nullptr;
    /// One of the engine's components was added, replaced or removed as a whole.
    void (*componentWritten)(Registry&, Entity) = nullptr;
    /// A rule, a binding or a timeline has assigned fields of one, whether or not they differ.
    void (*componentChanged)(Registry&, Entity, const ComponentChange&) = nullptr;

    /// For a solver whose inner state cannot be saved, such as a physics engine. Once any feature needs one,
    /// the kernel takes a keyframe and starts all solvers. It stops them before the next keyframe.
    bool (*needsSolver)(const World&) = nullptr;
    void (*startSolver)(World&) = nullptr;
    void (*stopSolver)(World&) = nullptr;
    /// The last call of a tick, before it is saved.
    void (*tickEnded)(World&) = nullptr;

    /// Adds columns that must be awake.
    void (*keepAwake)(const World&, std::vector<ColumnRange>&) = nullptr;
    /// Where a player's eye is, if not at their position.
    std::optional<Vec3> (*playerEye)(const World&, Entity) = nullptr;
    /// The yaw and the pitch that the first player's look actions turn, if not those of their Transform.
    std::optional<Vec2> (*look)(const World&) = nullptr;
    /// Where the camera is, if not with the player. Terrain is streamed round it.
    std::optional<Vec3> (*camera)(const World&) = nullptr;
    /// Adds what the feature shows to a snapshot that is being made.
    void (*publish)(const World&, Snapshot&) = nullptr;
};

/// All that a folder of gameplay/ adds to the kernel, except its rows in the table of systems.
struct Feature {
    std::vector<ComponentType> components = {};
    std::vector<ActionType> actions = {};
    std::vector<EventKind> events = {};
    std::vector<ApiFunction> functions = {};
    std::vector<ConsoleCommand> commands = {};
    std::vector<FeatureStateType> states = {};
    Hooks hooks = {};
};

/// The kernel only declares this. gameplay/Gameplay.cpp defines it.
[[nodiscard]] std::span<const Feature> features();

/// `all`, followed by one list of each feature.
template <typename T>
[[nodiscard]] std::vector<T> collect(std::vector<T> Feature::*list, std::vector<T> all = {})
{
    for (const Feature& feature : features())
        all.insert(all.end(), (feature.*list).begin(), (feature.*list).end());
    return all;
}

/// Throws std::logic_error if two have the same id.
template <typename T>
[[nodiscard]] std::vector<T> sortedById(std::vector<T> all)
{
    std::ranges::sort(all, {}, &T::id);
    if (const auto twin = std::ranges::adjacent_find(all, {}, &T::id); twin != all.end())
        throw std::logic_error(std::string(twin[0].name) + " and " + twin[1].name + " have the same id");
    return all;
}

/// Calls a hook of each feature that has it.
template <typename Hook, typename... Arguments>
void notify(Hook Hooks::*hook, Arguments&&... arguments)
{
    for (const Feature& feature : features()) {
        if (feature.hooks.*hook)
            (feature.hooks.*hook)(arguments...);
    }
}

/// The first answer to a hook that is neither false nor empty.
template <typename Result, typename... Arguments>
[[nodiscard]] Result firstAnswer(Result (*Hooks::*hook)(const World&, Arguments...), const World& world,
                                 Arguments... arguments)
{
    for (const Feature& feature : features()) {
        if (Result result = feature.hooks.*hook ? (feature.hooks.*hook)(world, arguments...) : Result())
            return result;
    }
    return {};
}

} // namespace lapidary
