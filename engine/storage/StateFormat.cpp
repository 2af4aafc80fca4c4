#include "storage/StateFormat.h"

#include "content/Reflect.h"
#include "gameplay/bodies/Bodies.h"
#include "sim/ComponentType.h"
#include "sim/Feature.h"

#include <glm/vector_relational.hpp>

namespace lapidary {
namespace {

void require(bool holds, const char* what)
{
    if (!holds)
        throw Error(std::string(what) + " out of range");
}

/// Gives each item that a value names a place in the game, so that the value still fits its type.
void keepItems(const ValueType& type, const Value& value, Placeholders& names)
{
    if (type.kind == ValueType::Kind::Item)
        static_cast<void>(names.item(value.text()));
    for (const ValueType& part : type.parts) {
        if (type.kind == ValueType::Kind::Record)
            keepItems(part, value[part.name], names);
        for (const Value& entry :
             type.kind == ValueType::Kind::List ? value.list() : std::span<const Value>())
            keepItems(part, entry, names);
    }
}

class StateReader {
public:
    StateReader(Game& game, Placeholders& names, SavedWorld& world, std::vector<std::string>& notices)
        : m_game(game), m_names(names), m_world(world), m_notices(notices)
    {
    }

    Value read(const Value& state)
    {
        fromValue(state["ground"], m_world.ground, m_names);
        if (!state["settings"].isNothing()) {
            m_game.world = {};
            fromValue(state["settings"], m_game.world, m_names);
            for (const Structure& structure : m_game.world.structures)
                std::ranges::for_each(structure.patches, &VoxelPatch::check);
            require(m_game.world.isValid(), "the generator's settings are");
        }
        for (const Fill& fill : m_world.ground.fills)
            require(isInRange(fill.low) && isInRange(fill.high), "a box of the level is");
        for (const VoxelPatch& patch : m_world.ground.patches)
            patch.check();
        require(std::ranges::is_sorted(m_world.ground.patches, {}, orderOfPatch),
                "the blocks of the level are");
        readEntities(state);
        readGlobals(state["progress"]);
        m_world.states = makeFeatureStates(m_game);
        for (std::size_t index = 0; index < m_world.states.size(); ++index)
            m_world.states[index]->load(state[featureStateTypes()[index].name], m_game, m_names, m_notices);
        notify(&Hooks::checkSave, m_world);
        fromValue(state["sequel"], m_world.inputTail, m_names);
        require(m_world.inputTail.ticks < ticksBetweenKeyframes &&
                    std::ranges::is_sorted(m_world.inputTail.actions, {}, &Action::tick),
                "the ticks after the keyframe are");
        return readVariables(state["variables"]);
    }

private:
    static bool isInRange(BlockPos pos)
    {
        return pos.inWorld() &&
               std::max(std::abs(cornerOf(pos).x), std::abs(cornerOf(pos).z)) <= coordinateLimit + 1024.0;
    }

    Value fitted(const ValueType& type, const Value& stored)
    {
        keepItems(type, stored, m_names);
        return conformStored(type, stored, m_game, m_notices);
    }

    /// Returns false, and takes its actors away, if the game has lost its timeline.
    bool fitPlayback(Playback& playback)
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
            return true;
        }
        m_notices.push_back("the game no longer has the timeline " + inQuotes(playback.timeline));
        for (const Playback::Actor& actor : playback.actors)
            m_world.entities.destroy(actor.entity);
        return false;
    }

    void readGlobals(const Value& value)
    {
        WorldGlobals& globals = m_world.globals;
        fromValue(value, globals, m_names);
        const Entities& entities = m_world.entities;
        require(entities.find<Identity>(globals.player) != nullptr, "the player is");
        require(std::isfinite(globals.startDays) && std::ranges::is_sorted(globals.timers, {}, &Timer::due),
                "the time is");
        require(std::ranges::all_of(globals.unsettled, isInRange), "a cell that has yet to settle is");
        std::erase_if(globals.timelines, [this](Playback& playback) { return !fitPlayback(playback); });
        const std::size_t phase = m_game.phases.indexOf(globals.phase).value_or(Phase::title);
        if (phase < Phase::playing)
            m_notices.push_back("the game no longer has the phase " + inQuotes(globals.phase));
        globals.phase = m_game.phases[phase < Phase::playing ? m_game.firstPhase : phase].name;
    }

    void readComponent(const ComponentType& type, Entity entity, Value stored)
    {
        if (type.valueType) {
            stored = fitted(*m_game.components.find(type.name), stored);
        } else if (type.id == OwnComponents::id) {
            Value values = stored["values"];
            for (const auto& [name, fields] : stored["values"].record()) {
                if (const ValueType* declared = m_game.components.find(name))
                    values = values.with(declared->name, fitted(*declared, fields));
            }
            stored = Value::Record{{"values", values}};
        }
        type.add(m_world.entities, entity, stored, m_names);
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
        for (const ComponentType& type : componentTypes()) {
            for (const Value& row : state["components"][type.name].list()) {
                const Entity entity = row["entity"].entity();
                require(entities.isAlive(entity) && !std::ranges::binary_search(slots.unused, entity.index),
                        "an entity is");
                readComponent(type, entity, row["fields"]);
            }
        }
        for (const Entity entity : entities.with<Identity>())
            require(entities.find<Transform>(entity) != nullptr, "an entity is");
    }

    Value readVariables(const Value& stored)
    {
        for (const Variable& variable : m_game.variables)
            m_world.variables.push_back(variable.initial);
        Value::Record orphans;
        for (const auto& [name, value] : stored.record()) {
            if (const auto index = m_game.variables.indexOf(name))
                m_world.variables[*index] = fitted(m_game.variables[*index], value);
            else
                orphans.emplace_back(name, value);
        }
        return orphans;
    }

    Game& m_game;
    Placeholders& m_names;
    SavedWorld& m_world;
    std::vector<std::string>& m_notices;
};

} // namespace

Value stateToValue(const Keyframe& keyframe, const Value& orphans)
{
    const Game& game = *keyframe.game;
    Value::Record components;
    for (const ComponentType& type : componentTypes()) {
        Value::List rows;
        type.forEachChange(keyframe.entities, {}, [&](Entity entity, const void* component) {
            rows.emplace_back(Value::Record{{"entity", entity}, {"fields", type.toValue(component, game)}});
        });
        components.emplace_back(type.name, std::move(rows));
    }
    Value::Record variables = orphans.record();
    for (std::size_t index = 0; index < game.variables.size(); ++index)
        variables.emplace_back(game.variables[index].name, keyframe.variables[index]);

    Value::Record state{
        {"generator", generatorVersion},
        {"settings", game.world.biomes.empty() ? Value() : toValue(game.world, game)},
        {"ground", toValue(keyframe.source->ground(), game)},
        {"progress", toValue(keyframe.globals, game)},
        {"sequel", toValue(keyframe.inputTail, game)},
        {"slots", toValue(keyframe.slots, game)},
        {"components", std::move(components)},
    };
    for (std::size_t index = 0; index < keyframe.states.size(); ++index) {
        Value::Record groups;
        for (const auto& [name, count] : keyframe.states[index]->groups(game)) {
            if (count > 0)
                groups.emplace_back(name, keyframe.states[index]->groupValue(name, game));
        }
        state.emplace_back(featureStateTypes()[index].name, std::move(groups));
    }
    state.emplace_back("variables", std::move(variables));
    return state;
}

Value stateFromValue(const Value& state, Game& game, Placeholders& names, SavedWorld& world,
                     std::vector<std::string>& notices)
{
    return StateReader(game, names, world, notices).read(state);
}

Value conformStored(const ValueType& type, const Value& stored, const Game& game,
                    std::vector<std::string>& notices)
{
    std::vector<TypeMismatch> mismatches;
    Value value = conform(type, stored, type.initial, game, mismatches);
    for (const TypeMismatch& mismatch : mismatches) {
        const std::string notice = "a stored value no longer fits the game: " + mismatch.cause;
        constexpr std::size_t maxNotices = 20;
        if (notices.size() < maxNotices && std::ranges::find(notices, notice) == notices.end())
            notices.push_back(notice);
    }
    return value;
}

} // namespace lapidary
