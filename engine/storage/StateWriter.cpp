#include "storage/StateWriter.h"

#include "content/Reflect.h"
#include "gameplay/timelines/TimelinePlayer.h"
#include "sim/ComponentType.h"
#include "storage/KeptLevelFormat.h"
#include "storage/PackedRows.h"
#include "storage/StoredState.h"
#include "storage/TileFormat.h"
#include "storage/updates/Baselines.h"
#include "storage/updates/Unseen.h"

namespace lapidary {
namespace {

/// Adds the prefabs that they were made from to `prefabs`.
Value entitiesToValue(const Keyframe& keyframe, std::set<std::string>& prefabs)
{
    RowWriter rows;
    for (std::uint32_t index = 0; index < keyframe.slots.generations.size(); ++index) {
        const Entity entity{index, keyframe.slots.generations[index]};
        Value::Record components;
        for (const ComponentType& type : componentTypes()) {
            if (const void* component = type.findFrozen(keyframe.entities, entity))
                components.emplace_back(type.name, type.toValue(component, *keyframe.game));
        }
        if (Value::Record own = ownComponentsOf(keyframe.entities, entity, *keyframe.game); !own.empty())
            components.emplace_back(ownComponentsKey, Value::Record{{"values", std::move(own)}});
        if (const auto* identity = keyframe.entities.find<Identity>(entity))
            prefabs.insert(identity->prefab);
        if (!components.empty())
            rows.add(Value::Record{{"entity", entity}, {"components", std::move(components)}});
    }
    return rows.finish();
}

/// Adds the level with its entities, and their baselines. Those that the game no longer has come from `kept`.
void addLevel(const Keyframe& keyframe, const Value& kept, Value::Record& state)
{
    const Game& game = *keyframe.game;
    Baselines baselines(game);
    std::set<std::string> used;
    Value::Record level{{"ground", toValue(keyframe.source->ground(), game)},
                        {"entities", entitiesToValue(keyframe, used)},
                        {"tiles", tilesToValue(*keyframe.source)}};
    if (const Level* placing = keyframe.globals.entering ? nullptr : game.findLevel(keyframe.globals.level)) {
        Value::List placements;
        for (const Level::Placement& placement : placing->entities) {
            placements.push_back(baselines.describe(placement));
            used.insert(game.prefabs[placement.prefab].name);
        }
        level.emplace_back("placements", std::move(placements));
    } else {
        level.emplace_back("placements", kept["placements"]);
    }
    state.emplace_back("levels", Value::List{std::move(level)});

    Value::Record prefabs;
    for (const std::string& name : used)
        prefabs.emplace_back(name,
                             game.prefabs.find(name) ? baselines.ofPrefab(name) : kept["prefabs"][name]);
    state.emplace_back("prefabs", std::move(prefabs));
    Value::Record initials;
    for (std::size_t index = engineComponentTypes().size(); index < game.components.size(); ++index)
        initials.emplace_back(game.components[index].name, game.components[index].initial);
    state.emplace_back("initials", std::move(initials));
}

void addVariables(const Keyframe& keyframe, Value::Record& state)
{
    Value::Record variables;
    Value::List ofProfile;
    Value::List ofLevel;
    for (const Variable& variable : keyframe.game->variables) {
        variables.emplace_back(variable.name, keyframe.variables[variables.size()]);
        if (variable.scope == Variable::Scope::Profile)
            ofProfile.emplace_back(variable.name);
        else if (variable.scope == Variable::Scope::Level)
            ofLevel.emplace_back(variable.name);
    }
    for (const auto& memo : keyframe.unseen["variables"].record()) {
        if (!keyframe.game->variables.find(memo.first))
            ofLevel.emplace_back(memo.first);
    }
    state.emplace_back("variables", std::move(variables));
    state.emplace_back("ofProfile", std::move(ofProfile));
    state.emplace_back("ofLevel", std::move(ofLevel));
}

void addFeatureStates(const Keyframe& keyframe, Value::Record& state)
{
    const Game& game = *keyframe.game;
    for (std::size_t index = 0; index < keyframe.states.size(); ++index) {
        Value::Record groups;
        for (const auto& [name, count] : keyframe.states[index]->groups(game)) {
            if (count > 0)
                groups.emplace_back(name, keyframe.states[index]->groupValue(name, game));
        }
        state.emplace_back(featureStateTypes()[index].name, std::move(groups));
    }
}

Value cuesToValue(const Keyframe& keyframe)
{
    Value::List timelines;
    for (const Playback& playback : keyframe.globals.timelines) {
        const CueCounts raised = cuesRaised(playback, *keyframe.game);
        timelines.emplace_back(Value::Record(raised.begin(), raised.end()));
    }
    return timelines;
}

/// Leaves out what belongs to entities that are gone, to another visit of a level, or to another tick.
Value stillKept(Value kept, const Keyframe& keyframe)
{
    const WorldGlobals& globals = keyframe.globals;
    const std::vector<std::uint32_t>& generations = keyframe.slots.generations;
    Value::List entities = kept["entities"].list();
    std::erase_if(entities, [&](const Value& entry) {
        const Entity entity = entry["entity"].entity();
        return entity.index >= generations.size() || generations[entity.index] != entity.generation;
    });
    if (kept["level"] != globals.level || kept["levelSince"] != static_cast<std::int64_t>(globals.levelSince))
        kept = kept.with("lost", {});
    if (kept["passing"]["tick"] != static_cast<std::int64_t>(globals.tick))
        kept = kept.with("passing", {});
    return kept.with("entities", std::move(entities));
}

} // namespace

StoredWorld storeWorld(const Keyframe& keyframe)
{
    StoredWorld stored{stateToValue(keyframe, {})};
    keyframe.edited.forEachChange({}, [&](ColumnPos pos, const EditedColumn*, const EditedColumn* column) {
        stored.columns.push_back(packColumn(pos, *column, *keyframe.source, !keyframe.globals.level.empty()));
    });
    for (const auto& [key, level] : keptLevelsByKey(keyframe))
        stored.levels[key] = packKeptLevel(*level);
    return stored;
}

Value stateToValue(const Keyframe& keyframe, const Value& kept)
{
    const Game& game = *keyframe.game;
    const Value current = stillKept(Unseen{kept, keyframe.unseen}.joined(), keyframe);
    Value::List players{keyframe.globals.player};
    players.insert(players.end(), keyframe.globals.guests.begin(), keyframe.globals.guests.end());
    Value::Record state{
        {"format", stateFormat},
        {"game", game.id},
        {"digest", digestOf(game, keyframe.rules)},
        {"renamed", kept["renamed"].isNothing() ? StoredNames({}, game).applied() : kept["renamed"]},
        {"generator", generatorVersion},
        {"settings", game.world.biomes.empty() ? Value() : toValue(game.world, game)},
        {"progress", toValue(keyframe.globals, game).with("player", {}).with("guests", {})},
        {"players", players},
        {"cues", cuesToValue(keyframe)},
        {"sequel", toValue(keyframe.inputTail, game)},
        {"slots", toValue(keyframe.slots, game)},
        {"keptLevels", listKeptLevels(keyframe)},
        {"kept", current.with("renamed", {})},
    };
    addLevel(keyframe, current, state);
    addVariables(keyframe, state);
    addFeatureStates(keyframe, state);
    return state;
}

} // namespace lapidary
