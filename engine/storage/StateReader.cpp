#include "storage/StateReader.h"

#include "content/Reflect.h"
#include "gameplay/timelines/TimelinePlayer.h"
#include "sim/ComponentType.h"
#include "sim/Feature.h"
#include "sim/Timers.h"
#include "storage/PackedRows.h"
#include "storage/StoredState.h"

#include <glm/vector_relational.hpp>
#include <ranges>

namespace lapidary {
namespace {

void require(bool holds, const char* what)
{
    if (!holds)
        throw Error(std::string(what) + " out of range");
}

bool isInRange(BlockPos pos)
{
    return pos.inWorld() &&
           std::max(std::abs(cornerOf(pos).x), std::abs(cornerOf(pos).z)) <= coordinateLimit + 1024.0;
}

class StateReader {
public:
    StateReader(SavedWorld& world, const UpdateContext& context)
        : m_context(context), m_game(context.game), m_names(context.placeholders), m_world(world)
    {
    }

    void read(const Value& state)
    {
        readEntities(state);
        readGlobals(state);
        m_world.states = makeFeatureStates(m_game);
        for (std::size_t index = 0; index < m_world.states.size(); ++index)
            m_world.states[index]->load(state[featureStateTypes()[index].name], m_game, m_names,
                                        m_context.notices);
        notify(&Hooks::checkSave, m_world);
        fromValue(state["sequel"], m_world.inputTail, m_names);
        require(m_world.inputTail.ticks < ticksBetweenKeyframes &&
                    std::ranges::is_sorted(m_world.inputTail.actions, {}, &Action::tick),
                "the ticks after the keyframe are");
        readVariables(state["variables"]);
    }

private:
    /// Returns false, and takes its actors away, if the game has lost its timeline. `raised` is nothing
    /// unless the timeline may have changed.
    bool fitPlayback(Playback& playback, const Value& raised)
    {
        require(playback.tick >= 0 && playback.tick < 1'000'000'000 && std::isfinite(playback.landed) &&
                    glm::all(glm::lessThanEqual(glm::abs(playback.origin), Vec3(coordinateLimit))) &&
                    std::ranges::none_of(playback.actors,
                                         [this](const Playback::Actor& actor) {
                                             return m_world.entities.find<Identity>(actor.entity) != nullptr;
                                         }),
                "a timeline is");
        if (const TimelineAsset* known = m_game.timelines.find(playback.timeline)) {
            playback.timeline = known->name;
            CueCounts counts;
            for (const auto& [name, count] : raised.record())
                counts[name] = std::max<std::int64_t>(0, count.integer());
            if (!raised.isNothing())
                retime(playback, std::move(counts), m_game);
            return true;
        }
        m_context.tellMissing(Catalog::Timeline, playback.timeline, "it has been stopped");
        for (const Playback::Actor& actor : playback.actors)
            m_world.entities.destroy(actor.entity);
        return false;
    }

    void readGlobals(const Value& state)
    {
        WorldGlobals& globals = m_world.globals;
        fromValue(state["progress"], globals, m_names);
        const Value::List& players = state["players"].list();
        require(!players.empty() && std::ssize(players) <= maxPlayers, "the number of players is");
        globals.player = players.front().entity();
        globals.guests.clear();
        for (const Value& guest : players | std::views::drop(1))
            globals.guests.push_back(guest.entity());
        const Entities& entities = m_world.entities;
        require(entities.find<Identity>(globals.player) != nullptr, "the player is");
        for (const Entity player : globals.players())
            require(entities.find<Identity>(player) != nullptr &&
                        std::ranges::count(players, Value(player)) == 1,
                    "a player is");
        require(std::isfinite(globals.startDays) && std::ranges::is_sorted(globals.timers, {}, &Timer::due),
                "the time is");
        require(std::ranges::all_of(
                    globals.timers,
                    [](const Timer& timer) {
                        return timer.count >= 0 &&
                               timer.period * static_cast<double>(timer.count) < maxSafeInteger &&
                               (timer.period == 0 || (timer.period * highestTimerRate >= ticksPerSecond - 1 &&
                                                      timer.period <= longestTimer * ticksPerSecond));
                    }),
                "a timer is");
        require(globals.arrival.size() <= 1 && std::abs(globals.startDays) < 1e9, "the visit is");
        require(std::ranges::all_of(globals.sounds, &SoundLoop::isValid), "a sound is");
        require(std::ranges::all_of(globals.unsettled, isInRange), "a cell that has yet to settle is");
        require(std::ranges::all_of(globals.undermined, isInRange, &UnderminedCell::pos),
                "an undermined cell is");
        Value::List cues = state["cues"].list();
        cues.resize(globals.timelines.size());
        for (std::size_t index = 0; Playback & playback : std::exchange(globals.timelines, {})) {
            if (fitPlayback(playback, cues[index++]))
                globals.timelines.push_back(std::move(playback));
        }
        const std::size_t phase = m_game.phases.indexOf(globals.phase).value_or(Phase::title);
        if (phase < Phase::playing)
            m_context.tellMissing(Catalog::Phase, globals.phase, "the world goes on in the first");
        globals.phase = m_game.phases[phase < Phase::playing ? m_game.firstPhase : phase].name;
    }

    void readComponent(const ComponentType& type, Entity entity, Value stored)
    {
        if (type.valueType)
            stored = conformStored(*std::ranges::find(engineComponentTypes(), type.name, &ValueType::name),
                                   stored, m_context);
        type.add(m_world.entities, entity, stored, m_names);
    }

    void readOwnComponents(Entity entity, const Value& stored)
    {
        for (const auto& [name, fields] : stored.record()) {
            if (const auto index = m_game.components.indexOf(name);
                index && index >= engineComponentTypes().size())
                writeComponent(m_world.entities, entity, *index,
                               conformStored(m_game.components[*index], fields, m_context), m_game);
        }
    }

    void readEntities(const Value& state)
    {
        EntitySlots slots;
        fromValue(state["slots"], slots, m_names);
        std::ranges::sort(slots.unused);
        require(slots.generations.size() <= 1U << Entity::indexBits &&
                    (slots.unused.empty() || slots.unused.back() < slots.generations.size()) &&
                    std::ranges::adjacent_find(slots.unused) == slots.unused.end(),
                "the entities are");
        Entities& entities = m_world.entities = Entities(slots);
        std::map<std::string, const ComponentType*> types;
        for (const ComponentType& type : componentTypes())
            types[type.name] = &type;
        forEachRow(currentLevelOf(state)["entities"], [&](const Value& row) {
            const Entity entity = row["entity"].entity();
            require(entities.isAlive(entity) && !std::ranges::binary_search(slots.unused, entity.index),
                    "an entity is");
            for (const auto& [name, fields] : row["components"].record()) {
                if (const auto type = types.find(name); type != types.end())
                    readComponent(*type->second, entity, fields);
            }
            readOwnComponents(entity, row["components"][ownComponentsKey]["values"]);
        });
        for (const Entity entity : entities.with<Identity>())
            require(entities.find<Transform>(entity) != nullptr, "an entity is");
    }

    void readVariables(const Value& stored)
    {
        for (const Variable& variable : m_game.variables)
            m_world.variables.push_back(variable.initial);
        for (const auto& [name, value] : stored.record()) {
            if (const auto index = m_game.variables.indexOf(name))
                m_world.variables[*index] = conformStored(m_game.variables[*index], value, m_context);
        }
    }

    const UpdateContext& m_context;
    const Game& m_game;
    Placeholders& m_names;
    SavedWorld& m_world;
};

} // namespace

void readGeneratorSettings(const Value& settings, Game& game, const UpdateContext& context)
{
    if (settings.isNothing())
        return;
    game.world = {};
    fromValue(settings, game.world, context.placeholders);
    for (const Structure& structure : game.world.structures)
        std::ranges::for_each(structure.patches, &VoxelPatch::check);
    require(game.world.isValid(), "the generator's settings are");
    for (Biome& biome : game.world.biomes)
        biome.name = context.names.current(Catalog::Biome, biome.name);
}

Ground readGround(const Value& ground, Placeholders& names)
{
    Ground read;
    fromValue(ground, read, names);
    for (const Fill& fill : read.fills)
        require(isInRange(fill.low) && isInRange(fill.high), "a box of the level is");
    for (const VoxelPatch& patch : read.patches)
        patch.check();
    require(std::ranges::is_sorted(read.patches, {}, orderOfPatch), "the blocks of the level are");
    return read;
}

void readState(const Value& state, SavedWorld& world, const UpdateContext& context)
{
    StateReader(world, context).read(state);
}

Value conformStored(const ValueType& type, const Value& stored, const UpdateContext& context)
{
    context.placeholders.keepItems(type, stored);
    std::vector<TypeMismatch> mismatches;
    Value value = conform(type, stored, type.initial, context.game, mismatches);
    for (const TypeMismatch& mismatch : mismatches)
        context.tell("a stored value no longer fits the game: " + mismatch.cause);
    return value;
}

} // namespace lapidary
