#include "storage/StoredState.h"

#include "core/Version.h"
#include "storage/PackedRows.h"

namespace lapidary {

Value storedWorldToValue(const StoredWorld& stored)
{
    Value::List levels;
    for (const auto& [key, bytes] : stored.levels)
        levels.emplace_back(Value::Record{{"key", key}, {"bytes", bytes}});
    return Value::Record{
        {"state", stored.state}, {"columns", columnsToValue(stored.columns)}, {"levels", std::move(levels)}};
}

StoredWorld storedWorldFromValue(const Value& value)
{
    StoredWorld stored{value["state"], columnsFromValue(value["columns"])};
    for (const Value& level : value["levels"].list())
        stored.levels[level["key"].integer()] = level["bytes"];
    return stored;
}

const Value& currentLevelOf(const Value& state)
{
    static const Value none;
    const Value::List& levels = state["levels"].list();
    return levels.empty() ? none : levels.front();
}

Value withCurrentLevel(const Value& state, const Value& level)
{
    Value::List levels = state["levels"].list();
    levels.resize(std::max<std::size_t>(1, levels.size()));
    levels.front() = level;
    return state.with("levels", std::move(levels));
}

std::int64_t digestOf(const Game& game, const Value& rules)
{
    Hasher hasher;
    hasher.add(std::string(programVersion()));
    hasher.add(rules);
    for (const auto& [name, digest] : game.digests)
        hasher.add(Hasher::of(name, digest));
    hasher.add(game.models.names());
    hasher.add(game.sounds.names());
    hasher.add(game.sprites.names());
    return static_cast<std::int64_t>(hasher.result());
}

Value migrateState(const Value& state)
{
    if (state["format"].integer() >= stateFormat)
        return state;
    // Format 1 has a list of rows for each component, one player, and neither baselines nor a digest.
    std::map<Entity, Value::Record> entities;
    for (const auto& [name, rows] : state["components"].record()) {
        for (const Value& row : rows.list())
            entities[row["entity"].entity()].emplace_back(name, row["fields"]);
    }
    RowWriter rows;
    for (auto& [entity, components] : entities)
        rows.add(Value::Record{{"entity", entity}, {"components", std::move(components)}});
    return withCurrentLevel(state, Value::Record{{"ground", state["ground"]}, {"entities", rows.finish()}})
        .with("players", Value::List{state["progress"]["player"]})
        .with("components", {})
        .with("ground", {})
        .with("format", 1);
}

} // namespace lapidary
