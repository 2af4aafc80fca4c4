#include "sim/Feature.h"
#include "sim/PlaceIndex.h"
#include "sim/Players.h"
#include "sim/rules/Arguments.h"

#include <glm/geometric.hpp>

namespace lapidary {
namespace {

constexpr const char* queryOptions = "prefab:string with:any near:Vector within:number";

/// The working memory of `game.query`.
struct NearEntities {
    IndexSet indices;
};

int player(lua_State* lua)
{
    // A rule may ask for any number that some game could have.
    const lua_Integer number = luaL_optinteger(lua, 1, 1);
    if (number < 1 || number > maxPlayers)
        throw Error("a player's number is from 1 to " + std::to_string(maxPlayers));
    return answer(lua, worldToRead(lua, {Input::Kind::Level}).playerAt(static_cast<int>(number)));
}

int allPlayers(lua_State* lua)
{
    const PlayerList all = worldToRead(lua, {Input::Kind::Level}).players();
    return answer(lua, Value::List(all.begin(), all.end()));
}

int playerOf(lua_State* lua)
{
    const int number = worldToRead(lua, {Input::Kind::Level})
                           .numberOf(lua_isnoneornil(lua, 1) ? Entity{} : takeEntity(lua, 1));
    return answer(lua, number == 0 ? Value() : Value(number));
}

int find(lua_State* lua)
{
    const World& world = worldToRead(lua, {Input::Kind::Population});
    Sandbox::spend(lua, 20);
    for (const std::uint32_t index : world.entities.names().called(takeText(lua, 1, "the name"))) {
        if (!world.removed.contains(world.entities.at(index)))
            return answer(lua, world.entities.at(index));
        Sandbox::spend(lua, 1);
    }
    return answer(lua, {});
}

/// The sets that a filter's entities are all in.
std::vector<const IndexSet*> setsOf(const Value& filter, const World& world)
{
    const Game& game = *world.game;
    std::vector<const IndexSet*> sets{&world.entities.ownersOf(Identity::id)};
    if (const Value& prefab = filter["prefab"]; !prefab.isNothing())
        sets.push_back(&world.entities.names().ofPrefab(
            game.prefabs[game.prefabs.require(prefab.text(), "prefab")].name));
    const Value& with = filter["with"];
    for (const Value& name : with.isList() || with.isNothing() ? with.list() : Value::List{with}) {
        if (!name.as<std::string>())
            throw Error("the option \"with\" must be a component's name or a list of them, not " +
                        name.describe());
        sets.push_back(&world.entities.ownersOf(poolOf(game.components.require(name.text(), "component"))));
    }
    return sets;
}

int query(lua_State* lua)
{
    const Value filter = takeOptions(lua, 1, queryOptions);
    const bool isNear = !filter["near"].isNothing();
    const bool isBounded = !filter["within"].isNothing();
    if (isBounded && !isNear)
        throw Error(R"(the option "within" needs the option "near")");
    const World& world = worldToRead(lua, {isNear ? Input::Kind::Unknown : Input::Kind::Population});
    const Vec3 centre = isNear ? vectorOf(filter["near"], *world.game, "near") : Vec3();
    const double reach = isBounded ? filter["within"].number() : std::numeric_limits<double>::infinity();

    // It walks the smallest set. Few of a kind are quicker to measure than a crowded place is to list.
    constexpr std::size_t few = 32;
    std::vector sets = setsOf(filter, world);
    const auto smallest = [&] { return std::ranges::min(sets, {}, &IndexSet::size); };
    if (isBounded && smallest()->size() > few) {
        IndexSet& near = world.cache<NearEntities>().indices;
        near.clear();
        world.cache<PlaceIndex>().update(world.entities).collectNear(centre, std::max(0.0, reach), near);
        Sandbox::spend(lua, static_cast<std::int64_t>(near.size()));
        sets.push_back(&near);
    }
    Sandbox::spend(lua, 20 + static_cast<std::int64_t>(smallest()->size()));

    std::vector<std::pair<double, Entity>> found;
    smallest()->forEach([&](std::uint32_t index) {
        const Entity entity = world.entities.at(index);
        if (!std::ranges::all_of(sets, [&](const IndexSet* set) { return set->contains(index); }) ||
            world.removed.contains(entity))
            return;
        const double distance =
            isNear ? glm::distance(world.entities.get<Transform>(entity).position, centre) : 0;
        if (distance <= reach)
            found.emplace_back(distance, entity);
    });
    if (isNear)
        std::ranges::sort(found);
    Sandbox::spend(lua, 2 * std::ssize(found));
    lua_createtable(lua, static_cast<int>(found.size()), 0);
    for (lua_Integer place = 0; const auto& entry : found) {
        pushEntity(lua, entry.second);
        lua_rawseti(lua, -2, ++place);
    }
    return 1;
}

int spawnPrefab(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const Prefab& prefab = game.prefabs[game.prefabs.require(takeText(lua, 1, "the prefab"), "prefab")];
    const Vec3 position = takeVector(lua, 2);
    const Value changes = takeRecord(lua, 3, "the changes");
    Sandbox::spend(lua, 100);
    if (changes.isNothing())
        return answer(lua, spawn(world, prefab, position));
    if (!changes["name"].isNothing() && !changes["name"].as<std::string>())
        throw Error("an entity's name must be text, not " + changes["name"].describe());
    ComponentValues components = prefab.components;
    for (const auto& [name, fields] : changes.record()) {
        if (name == "name")
            continue;
        const std::size_t index = componentNamed(name, game);
        Value& value = components.try_emplace(index, game.components[index].initial).first->second;
        value = conform(game.components[index], fields, value, game);
    }
    return answer(lua, spawn(world, {prefab.name, changes["name"].text()}, position, components));
}

int readPrefab(lua_State* lua)
{
    const Game& game = gameOf(lua);
    const Prefab& prefab = game.prefabs[game.prefabs.require(takeText(lua, 1, "the prefab"), "prefab")];
    Sandbox::spend(lua, 100 * std::ssize(prefab.components));
    Value::Record components;
    for (const auto& [component, fields] : prefab.components)
        components.emplace_back(game.components[component].name, fields);
    return answer(lua, components);
}

int remove(lua_State* lua)
{
    World& world = worldToChange(lua);
    if (takeEntity(lua, 1) == world.player)
        throw Error("the player cannot be removed");
    notify(&Hooks::checkRemoval, world, takeEntity(lua, 1));
    if (const int number = world.numberOf(takeEntity(lua, 1)))
        removePlayer(world, number);
    world.removed.insert(takeEntity(lua, 1));
    return 0;
}

int exists(lua_State* lua)
{
    const Entity entity = lua_isnoneornil(lua, 1) ? Entity{} : takeEntity(lua, 1);
    const World& world = worldToRead(lua, {Input::Kind::Existence, entity});
    return answer(lua, world.entities.find<Identity>(entity) != nullptr && !world.removed.contains(entity));
}

} // namespace

std::span<const ApiFunction> entityFunctions()
{
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"player", guarded<player>, "number:integer?", "Entity",
         "The player with that number, which is 1 at first, or `nil` for one who has not joined."},
        {"players", guarded<allPlayers>, "", "Entity[]", "All who have joined, by their numbers."},
        {"playerOf", guarded<playerOf>, "entity:Entity?", "integer?",
         "The number of the player that an entity is, or `nil`."},
        {"find", guarded<find>, "name:string", "Entity?", "The first entity with this name."},
        {"query", guarded<query>, "filter:Filter?", "Entity[]",
         "The entities of a `prefab`, `with` a component or a list of them, or `near` a position (nearest "
         "first) and `within` a distance of it.",
         ApiFunction::Names::Nothing, queryOptions},
        {"exists", guarded<exists>, "entity:Entity?", "boolean",
         "Whether the entity exists and has not been removed."},
        {"spawn", guarded<spawnPrefab>, "prefab:string position:Vector changes:table?", "Entity?",
         "Makes an entity, unless the world is full. `changes` may hold its `name`, and components with the "
         "fields to change.",
         ApiFunction::Names::Prefab},
        {"prefab", guarded<readPrefab>, "prefab:string", "table",
         "A copy of a prefab's components with all their fields, such as a price to show before one is made.",
         ApiFunction::Names::Prefab},
        {"remove", guarded<remove>, "entity:Entity", "",
         "Removes an entity when this tick ends. Until then it can be read. A player other than the first "
         "leaves the game."},
    });
    return functions;
}

} // namespace lapidary
