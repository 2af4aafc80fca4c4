#include "storage/updates/LostLevel.h"

#include "gameplay/combat/Health.h"
#include "storage/PackedRows.h"
#include "storage/updates/HandleTable.h"

namespace lapidary {
namespace {

/// The `progress` of the lost state, at the present time.
Value resumedProgress(const Value& lost, const Value& present)
{
    const auto later = [&](const Value& ticks) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(ticks.integer()) +
                                         static_cast<std::uint64_t>(present["played"].integer()) -
                                         static_cast<std::uint64_t>(lost["played"].integer()));
    };
    Value::List timers;
    for (const Value& timer : lost["timers"].list())
        timers.push_back(timer.with("due", later(timer["due"])));
    Value progress = present.with("timers", timers).with("levelSince", later(lost["levelSince"]));
    for (const char* key : {"level", "entering", "arriving", "arrival", "startDays", "unsettled", "timelines",
                            "music", "ambience"})
        progress = progress.with(key, lost[key]);
    return progress;
}

/// The player as they are now, where they were then.
Value returnedPlayer(const Value& then, Value components)
{
    for (const char* name : {Transform::name, Respawn::name, "#touching", "#digging"})
        components = components.with(name, then[name]);
    if (components[playerComponent].isNothing())
        return components;
    for (const char* field : {"velocity", "fallFrom"})
        components = components.with(playerComponent,
                                     components[playerComponent].with(field, then[playerComponent][field]));
    return components;
}

/// The present values of variables, or their memos, with the lost level's own in place of its stand-in's.
Value withLostLevelVariables(Value present, const Value& lost, const Value& lostState,
                             const UpdateContext& context)
{
    for (const auto& [name, value] : lostState["variables"].record()) {
        const Variable* variable =
            context.game.variables.find(context.names.current(Catalog::Variable, name));
        if (variable && variable->scope == Variable::Scope::Level)
            present = present.with(name, lost[name]);
    }
    for (const Value& name : lostState["ofLevel"].list()) {
        if (!context.game.variables.find(context.names.current(Catalog::Variable, name.text())))
            present = present.with(name.text(), lost[name.text()]);
    }
    return present;
}

} // namespace

bool lacksMap(const Value& state, const StoredNames& names, const Game& game)
{
    return !currentLevelOf(state)["ground"]["map"].text().empty() &&
           !game.levels.find(names.current(Catalog::Level, state["progress"]["level"].text()));
}

bool hasLostLevelBack(const Value& state, const StoredNames& names, const Game& game)
{
    const std::string& lost = state["kept"]["lost"]["state"]["progress"]["level"].text();
    return game.levels.find(names.current(Catalog::Level, lost)) != nullptr;
}

void returnToLostLevel(StoredWorld& stored, const UpdateContext& context)
{
    const Value present = stored.state;
    const Value& lost = present["kept"]["lost"]["state"];
    if (!hasLostLevelBack(present, context.names, context.game))
        return;
    HandleTable handles(present["slots"]);
    // The level comes back with the guests that it had.
    const auto isPlayer = [&](const Value& row) {
        return std::ranges::count(present["players"].list(), row["entity"]) > 0 &&
               std::ranges::count(lost["players"].list(), row["entity"]) > 0;
    };
    std::map<Entity, Value> players;
    Value prefabs = lost["prefabs"];
    forEachRow(currentLevelOf(present)["entities"], [&](const Value& row) {
        if (!isPlayer(row))
            return handles.release(row["entity"].entity());
        players[row["entity"].entity()] = row["components"];
        const std::string& prefab = row["components"][Identity::name]["prefab"].text();
        prefabs = prefabs.with(prefab, present["prefabs"][prefab]);
    });
    forEachRow(currentLevelOf(lost)["entities"], [&](const Value& row) {
        if (!isPlayer(row))
            handles.reclaim(row["entity"].entity());
    });
    RowWriter rows;
    forEachRow(currentLevelOf(lost)["entities"], [&](const Value& row) {
        rows.add(handles.remapped(
            isPlayer(row)
                ? row.with("components", returnedPlayer(row["components"], players[row["entity"].entity()]))
                : row));
    });

    Value::List memos = lost["kept"]["entities"].list();
    std::map<Entity, Value> places;
    for (const Value& entry : memos)
        places[entry["entity"].entity()] = entry["memos"][Transform::name];
    std::erase_if(memos, isPlayer);
    for (const Value& entry : present["kept"]["entities"].list()) {
        if (isPlayer(entry))
            memos.push_back(
                entry.with("memos", entry["memos"].with(Transform::name, places[entry["entity"].entity()])));
    }
    Value progress = resumedProgress(lost["progress"], present["progress"]);
    if (const Value& phase = present["kept"]["passing"]["phase"]; !phase.isNothing())
        progress = progress.with("phase", phase);
    const Value variableMemos =
        withLostLevelVariables(present["kept"]["variables"], lost["kept"]["variables"], lost, context);
    Value state =
        withCurrentLevel(lost, currentLevelOf(lost).with("entities", rows.finish()))
            .with("progress", progress)
            .with("slots", handles.slots())
            .with("prefabs", prefabs)
            .with("sequel", {})
            .with("variables", withLostLevelVariables(present["variables"], lost["variables"], lost, context))
            .with("kept", lost["kept"].with("variables", variableMemos).with("entities", memos));
    for (const char* key : {"ofProfile", "renamed", "keptLevels", "dialogue"})
        state = state.with(key, present[key]);
    stored = {handles.remapped(state), columnsFromValue(present["kept"]["lost"]["columns"])};
}

bool findLevel(StoredWorld& stored, const UpdateContext& context)
{
    const Value before = stored.state;
    const std::string& was = before["progress"]["level"].text();
    if (was.empty())
        return false;
    const std::string name = context.names.current(Catalog::Level, was);
    stored.state = before.with("progress", before["progress"].with("level", name));
    if (context.game.levels.find(name))
        return false;
    if (!lacksMap(before, context.names, context.game)) {
        context.tellMissing(Catalog::Level, name,
                            "the world goes on in it as it was, but rules do not know it");
        return false;
    }
    context.tellMissing(Catalog::Level, name, "the world goes on at the game's start");
    Value kept = before["kept"].with("dormant", {}).with("history", {});
    if (kept["lost"].isNothing())
        kept =
            kept.with("lost", Value::Record{{"state", before}, {"columns", columnsToValue(stored.columns)}});
    const Value level = currentLevelOf(before)
                            .with("ground", Value::Record{{"generated", false}})
                            .with("placements", {})
                            .with("tiles", {});
    stored = {withCurrentLevel(stored.state, level).with("sequel", {}).with("kept", kept), {}};
    return true;
}

} // namespace lapidary
