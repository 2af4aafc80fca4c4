#include "sim/rules/Arguments.h"

#include "content/Reflect.h"
#include "core/TypedNames.h"
#include "sim/TileEdits.h"
#include "sim/rules/LuaVectors.h"

namespace lapidary {
namespace {

/// Throws Error. A Vector is checked as it is read.
void checkOption(const std::string& name, std::string_view type, const Value& value)
{
    const auto require = [&](std::string_view ofType, bool fits, const char* wanted) {
        if (type == ofType && !fits)
            throw Error("the option " + inQuotes(name) + " must be " + wanted + ", not " + value.describe());
    };
    require("boolean", value.as<bool>() != nullptr, "true or false");
    require("number", value.as<double>() || value.as<std::int64_t>(), "a number");
    require("string", value.as<std::string>() != nullptr, "text");
    require("Entity", value.as<Entity>() || value == false, "an entity");
}

bool isNearPlay(const World& world, ColumnPos pos)
{
    // The area has yet to follow a player whom a rule has just moved.
    return world.awakeArea().contains(pos) ||
           ColumnRange::around(world.positionOf(world.player), awakeDistance).contains(pos);
}

} // namespace

int answer(lua_State* lua, const Value& value)
{
    pushValue(lua, value);
    return 1;
}

Vec3 vectorOf(const Value& value, const Game& game, const char* what)
{
    ValueType type = typeOf(Vec3(), -coordinateLimit, coordinateLimit);
    type.name = what;
    Vec3 vector{};
    KnownNames names{game};
    fromValue(conform(type, value, type.initial, game), vector, names);
    return vector;
}

Vec3 takeVector(lua_State* lua, int index, const char* what)
{
    if (const std::optional vector = vectorAt(lua, index);
        vector && std::isfinite(vector->x + vector->y + vector->z))
        return glm::clamp(*vector, -double{coordinateLimit}, double{coordinateLimit}) + 0.0;
    return vectorOf(takeValue(lua, index), gameOf(lua), what);
}

World& groundToRead(lua_State* lua)
{
    constexpr int stepsForColumn = 50;
    World& world = worldToRead(lua, {Input::Kind::Blocks});
    Sandbox::spend(lua, stepsForColumn * static_cast<std::int64_t>(applyTileEdits(world)));
    return world;
}

void spendOnColumns(lua_State* lua, const ColumnRange& columns)
{
    constexpr int stepsForFarColumn = 2500;
    const World& world = groundToRead(lua);
    columns.forEach([&](ColumnPos pos) {
        const bool isKnown = isNearPlay(world, pos) || !Sandbox::contextOf(lua).farColumns.insert(pos).second;
        Sandbox::spend(lua, isKnown ? 20 : stepsForFarColumn);
    });
}

BlockPos takeUnlitCell(lua_State* lua, int index)
{
    const BlockPos cell = blockAt(takeVector(lua, index));
    spendOnColumns(lua, {cell.column(), cell.column()});
    return cell;
}

BlockPos takeCell(lua_State* lua, int index)
{
    constexpr int stepsForFarColumn = 20'000;
    const World& world = groundToRead(lua);
    const BlockPos cell = blockAt(takeVector(lua, index));
    Sandbox::spend(lua, isNearPlay(world, cell.column()) ? 20 : stepsForFarColumn);
    return cell;
}

Value takeRecord(lua_State* lua, int index, const char* what)
{
    Value record = takeValue(lua, index);
    if (!record.isNothing() && !record.isRecord() && record != Value::List())
        throw Error(std::string(what) + " must be a table with names, not " + record.describe());
    return record;
}

Value takeOptions(lua_State* lua, int index, const char* known)
{
    Value options = takeRecord(lua, index, "the options");
    if (options.record().empty())
        return options;
    const std::vector declared = parseTypedNames(known);
    for (const auto& [name, value] : options.record()) {
        const auto found = std::ranges::find(declared, name, &TypedName::name);
        if (found == declared.end())
            throw Error(noSuch("option", name, namesOfTyped(known)));
        checkOption(name, found->type, value);
    }
    return options;
}

double numberOption(const Value& options, const char* name, double fallback, std::pair<double, double> bounds,
                    const Game& game)
{
    ValueType type = ValueType::of(ValueType::Kind::Number, bounds.first, bounds.second);
    type.name = name;
    return options[name].isNothing() ? fallback : conform(type, options[name], type.initial, game).number();
}

void requireAlive(const World& world, Entity entity)
{
    if (!world.entities.find<Identity>(entity))
        throw Error("this entity is gone; game.exists tells whether one still is there");
}

double takeSeconds(lua_State* lua, int index, double most, const char* whose)
{
    const double seconds = luaL_checknumber(lua, index);
    if (std::isnan(seconds) || seconds < 0 || seconds > most)
        throw Error(std::string(whose) + " seconds must be from 0 to " + numberText(most));
    return seconds;
}

int takePlayer(lua_State* lua, int index)
{
    if (lua_isnoneornil(lua, index))
        return 1;
    const Value given = takeValue(lua, index);
    const int most = gameOf(lua).players;
    if (const double number = given.number(); number >= 1 && number <= most && number == std::floor(number))
        return static_cast<int>(number);
    throw Error("argument " + std::to_string(index) + " is a player's number, and this game has " +
                (most == 1 ? R"(only player 1; "players" in game.json lets more join)"
                           : "players 1 to " + std::to_string(most) + ", not " + given.describe()));
}

std::size_t componentNamed(std::string_view name, const Game& game)
{
    if (const std::optional index = game.components.indexOf(name))
        return *index;
    for (const ValueType& component : game.components) {
        if (std::ranges::count(component.parts, name, &ValueType::name) > 0)
            throw Error("there is no component " + inQuotes(name) + "; it is a field of " +
                        inQuotes(component.name));
    }
    return game.components.require(name, "component");
}

int takeCount(lua_State* lua, int index)
{
    constexpr int maxCount = 1'000'000;
    return static_cast<int>(std::clamp<lua_Integer>(luaL_optinteger(lua, index, 1), 0, maxCount));
}

ItemId takeItem(lua_State* lua, int index)
{
    return static_cast<ItemId>(gameOf(lua).items.require(takeText(lua, index, "the item"), "item"));
}

} // namespace lapidary
