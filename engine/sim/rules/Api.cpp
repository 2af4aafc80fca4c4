#include "sim/rules/Api.h"

#include "content/Reflect.h"
#include "sim/Feature.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/StateAccess.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

constexpr double longestTimer = 1e9;

std::vector<Entity> livingEntities(lua_State* lua)
{
    const World& world = worldToRead(lua);
    std::vector<Entity> entities = world.entities.with<Identity, Transform>();
    Sandbox::spend(lua, std::ssize(entities));
    std::erase_if(entities, [&](Entity entity) { return world.removed.contains(entity); });
    return entities;
}

int find(lua_State* lua)
{
    const std::string name = takeText(lua, 1, "the name");
    for (const Entity entity : livingEntities(lua)) {
        if (!name.empty() && sameName(worldToRead(lua).entities.get<Identity>(entity).given, name))
            return answer(lua, entity);
    }
    return answer(lua, {});
}

int query(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const Game& game = *world.game;
    const Value filter = takeOptions(lua, 1, "prefab with near within");
    std::vector<Entity> found = livingEntities(lua);
    if (!filter["prefab"].isNothing()) {
        const std::string& prefab =
            game.prefabs[game.prefabs.require(filter["prefab"].text(), "prefab")].name;
        std::erase_if(found, [&](Entity entity) {
            return !sameName(world.entities.get<Identity>(entity).prefab, prefab);
        });
    }
    for (const Value& name :
         filter["with"].as<std::string>() ? Value::List{filter["with"]} : filter["with"].list()) {
        const std::size_t component = game.components.require(name.text(), "component");
        std::erase_if(found,
                      [&](Entity entity) { return !hasComponent(world.entities, entity, component, game); });
    }
    if (!filter["near"].isNothing()) {
        const Vec3 centre = vectorOf(filter["near"], game, "near");
        const auto distance = [&](Entity entity) {
            return glm::distance(world.entities.get<Transform>(entity).position, centre);
        };
        if (const Value& radius = filter["within"]; !radius.isNothing())
            std::erase_if(found, [&](Entity entity) { return distance(entity) > radius.number(); });
        std::ranges::stable_sort(found, {}, distance);
    }
    return answer(lua, Value::List(found.begin(), found.end()));
}

int spawnPrefab(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const Prefab& prefab = game.prefabs[game.prefabs.require(takeText(lua, 1, "the prefab"), "prefab")];
    const Vec3 position = takeVector(lua, 2);
    const Value changes = takeValue(lua, 3);
    Sandbox::spend(lua, 100);
    if (changes.isNothing())
        return answer(lua, spawn(world, prefab, position));
    ComponentValues components = prefab.components;
    for (const auto& [name, fields] : changes.record()) {
        if (name == "name")
            continue;
        const std::size_t index = game.components.require(name, "component");
        Value& value = components.try_emplace(index, game.components[index].initial).first->second;
        value = conform(game.components[index], fields, value, game);
    }
    return answer(lua, spawn(world, {prefab.name, changes["name"].text()}, position, components));
}

int remove(lua_State* lua)
{
    World& world = worldToChange(lua);
    if (takeEntity(lua, 1) == world.player)
        throw Error("the player cannot be removed");
    notify(&Hooks::checkRemoval, world, takeEntity(lua, 1));
    world.removed.insert(takeEntity(lua, 1));
    return 0;
}

int exists(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const Entity entity = lua_isnoneornil(lua, 1) ? Entity{} : takeEntity(lua, 1);
    return answer(lua, world.entities.find<Identity>(entity) != nullptr && !world.removed.contains(entity));
}

int block(lua_State* lua)
{
    World& world = worldToRead(lua);
    const BlockState state = world.terrain.block(takeCell(lua, 1));
    return answer(lua, world.blocks().type(state).name) + answer(lua, world.blocks().describe(state));
}

int playSound(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Asset& sound =
        world.game->sounds[world.game->sounds.require(takeText(lua, 1, "the sound"), "sound")];
    Sandbox::spend(lua, stepsForEffect);
    world.effects.push_back({Effect::Kind::Sound, sound.name,
                             lua_isnoneornil(lua, 2) ? std::nullopt : std::optional(takeVector(lua, 2))});
    return 0;
}

int toast(lua_State* lua)
{
    Sandbox::spend(lua, stepsForEffect);
    worldToChange(lua).effects.push_back({Effect::Kind::Toast, takeText(lua, 1, "the message")});
    return 0;
}

/// The approximate size of a value, in bytes.
std::size_t sizeOf(const Value& value)
{
    std::size_t size = 16 + value.text().size();
    for (const Value& entry : value.list())
        size += sizeOf(entry);
    for (const auto& [name, field] : value.record())
        size += name.size() + sizeOf(field);
    return size;
}

int timer(lua_State* lua)
{
    World& world = worldToChange(lua);
    const double seconds = luaL_checknumber(lua, 2);
    if (std::isnan(seconds) || seconds < 0 || seconds > longestTimer)
        throw Error("a timer's seconds must be from 0 to " + numberText(longestTimer));
    const auto ticks = static_cast<std::uint64_t>(std::max(1.0, std::round(seconds * ticksPerSecond)));
    const Value options = takeOptions(lua, 3, "repeats data");
    if (sizeOf(options["data"]) > ValueType::maxTextBytes)
        throw Error("a timer's data can be at most 4 KiB; keep more in a variable");
    Sandbox::spend(lua, std::ssize(world.timers));
    startTimer(world, {takeText(lua, 1, "the timer's name"), world.played + ticks,
                       options["repeats"].flag() ? ticks : 0, options["data"]});
    return 0;
}

int stopTimer(lua_State* lua)
{
    const std::string name = takeText(lua, 1, "the timer's name");
    std::erase_if(worldToChange(lua).timers,
                  [&](const Timer& running) { return sameName(running.name, name); });
    return 0;
}

int send(lua_State* lua)
{
    std::string name = takeText(lua, 1, "the message's name");
    Value::Record fields;
    fields.reserve(2);
    fields.emplace_back("name", name);
    fields.emplace_back("data", takeValue(lua, 2));
    worldToChange(lua).events.push_back({events::message, std::move(name), std::move(fields)});
    return 0;
}

int setPhase(lua_State* lua)
{
    World& world = worldToChange(lua);
    Sandbox::spend(lua, stepsForEffect);
    changePhase(world, world.game->phases.require(takeText(lua, 1, "the phase"), "phase"));
    return 0;
}

int setLevel(lua_State* lua)
{
    World& world = worldToChange(lua);
    if (world.level.empty())
        throw Error("an endless world cannot change level, since all that was built in it would be lost");
    world.nextLevel = world.game->levels.require(takeText(lua, 1, "the level"), "level");
    return 0;
}

int checkpoint(lua_State* lua)
{
    worldToChange(lua).wantsCheckpoint = true;
    return 0;
}

template <auto Member>
int worldGlobal(lua_State* lua)
{
    const World& world = worldToRead(lua);
    return answer(lua, toValue(world.*Member, *world.game));
}

int seconds(lua_State* lua)
{
    return answer(lua, static_cast<double>(worldToRead(lua).played) / ticksPerSecond);
}

int missing(lua_State* lua)
{
    throw Error(noSuch("function of game called", takeText(lua, 2, "a function's name"), namesIn(lua, 1)));
}

} // namespace

std::span<const ApiFunction> apiFunctions()
{
    using Names = ApiFunction::Names;
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"player", guarded<worldGlobal<&WorldGlobals::player>>, "", "Entity", "The player."},
        {"find", guarded<find>, "name:string", "Entity?", "The first entity with this name."},
        {"query", guarded<query>, "filter:Filter?", "Entity[]",
         "The entities of a `prefab`, `with` a component or a list of them, or `near` a position (nearest "
         "first) and "
         "`within` a distance of it."},
        {"exists", guarded<exists>, "entity:Entity?", "boolean",
         "Whether the entity exists and has not been removed."},
        {"spawn", guarded<spawnPrefab>, "prefab:string position:Vector changes:table?", "Entity?",
         "Makes an entity, unless the world is full. `changes` may hold its `name`, and components with the "
         "fields to change.",
         Names::Prefab},
        {"remove", guarded<remove>, "entity:Entity", "",
         "Removes an entity when this tick ends. Until then it can be read."},
        {"block", guarded<block>, "position:Vector", "string, string",
         "The block's name, and its name with its states, such as `door[open=true]`."},
        {"playSound", guarded<playSound>, "sound:string position:Vector?", "",
         "Plays a sound. With a position, it comes from there and fades with distance.", Names::Sound},
        {"toast", guarded<toast>, "text:string", "", "Shows a short message, translated."},
        {"startTimer", guarded<timer>, "name:string seconds:number options:TimerOptions?", "",
         "Starts a timer that raises the event `timer`. The options are `repeats` and `data`. It replaces a "
         "timer with the same name and data."},
        {"stopTimer", guarded<stopTimer>, "name:string", "", "Stops all timers of that name."},
        {"send", guarded<send>, "name:string data:any", "", "Raises a `message` event later in this tick."},
        {"phase", guarded<worldGlobal<&WorldGlobals::phase>>, "", "string", "The present phase."},
        {"setPhase", guarded<setPhase>, "phase:string", "",
         "Changes the phase at once. `paused` asks the shell to pause, and `title` to leave the world.",
         Names::Phase},
        {"level", guarded<worldGlobal<&WorldGlobals::level>>, "", "string",
         "The present level, or empty in an endless world."},
        {"setLevel", guarded<setLevel>, "level:string", "", "Starts a level afresh when this tick ends.",
         Names::Level},
        {"checkpoint", guarded<checkpoint>, "", "",
         "Sets a checkpoint: the state at the end of this tick is the one that the player can go back to."},
        {"tick", guarded<worldGlobal<&WorldGlobals::tick>>, "", "integer", "How many ticks have run."},
        {"seconds", guarded<seconds>, "", "number", "The time played, in the phases that run."},
    });
    static const std::vector<ApiFunction> all = [] {
        std::vector joined(functions.begin(), functions.end());
        std::ranges::copy(playFunctions(), std::back_inserter(joined));
        std::ranges::copy(mapFunctions(), std::back_inserter(joined));
        return collect(&Feature::functions, std::move(joined));
    }();
    return all;
}

void openApi(lua_State* lua)
{
    lua_newtable(lua);
    for (const ApiFunction& function : apiFunctions()) {
        lua_pushcfunction(lua, function.call);
        lua_setfield(lua, -2, function.name);
    }
    freezeTable(lua, Frozen::Kept, guarded<missing>);
    lua_setglobal(lua, "game");
}

} // namespace lapidary
