#include "sim/rules/Arguments.h"

#include "content/Reflect.h"

namespace lapidary {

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
    return vectorOf(takeValue(lua, index), *Sandbox::contextOf(lua).game, what);
}

BlockPos takeCell(lua_State* lua, int index)
{
    constexpr int stepsForFarColumn = 20'000;
    const World& world = worldToRead(lua);
    const BlockPos cell = blockAt(takeVector(lua, index));
    Sandbox::spend(lua, world.awakeArea().contains(cell.column()) ? 20 : stepsForFarColumn);
    return cell;
}

Value takeOptions(lua_State* lua, int index, const char* known)
{
    Value options = takeValue(lua, index);
    if (!options.isNothing() && !options.as<Value::Record>() && options != Value::List())
        throw Error("the options must be a table with names, not " + options.describe());
    const std::vector names = splitWords(known);
    for (const auto& option : options.record()) {
        if (std::ranges::find(names, option.first) == names.end())
            throw Error(noSuch("option", option.first, names));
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

int takeCount(lua_State* lua, int index)
{
    constexpr int maxCount = 1'000'000;
    return static_cast<int>(std::clamp<lua_Integer>(luaL_optinteger(lua, index, 1), 0, maxCount));
}

ItemId takeItem(lua_State* lua, int index)
{
    return static_cast<ItemId>(
        worldToRead(lua).game->items.require(takeText(lua, index, "the item"), "item"));
}

} // namespace lapidary
