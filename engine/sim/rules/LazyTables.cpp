#include "sim/rules/LazyTables.h"

#include "core/Error.h"

#include <set>

namespace lapidary {
namespace {

/// Their addresses are keys: of two metatables in the registry, and of a lazy table's Backing within it.
constexpr char lazyTableKey = 0;
constexpr char backingTypeKey = 0;
constexpr char backingKey = 0;

/// The value behind a lazy table, and the keys that the table itself now answers for, even with nil.
struct Backing {
    Value source;
    Frozen frozen = Frozen::No;
    std::set<lua_Integer> places = {};
    std::set<std::string, std::less<>> names = {};

    [[nodiscard]] const Value& entryAt(lua_Integer place) const
    {
        return source.at(place < 1 || places.contains(place) ? source.size()
                                                             : static_cast<std::size_t>(place - 1));
    }
};

/// Null unless it is a lazy table.
Backing* backingOf(lua_State* lua, int index)
{
    if (lua_type(lua, index) != LUA_TTABLE)
        return nullptr;
    lua_rawgetp(lua, index, &backingKey);
    auto* backing = static_cast<Backing*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    return backing;
}

/// The key of a list, if the second argument is one. Like Lua, it takes 2.0 for 2.
std::optional<lua_Integer> placeArgument(lua_State* lua)
{
    int isWhole = 0;
    const lua_Integer place = lua_type(lua, 2) == LUA_TNUMBER ? lua_tointegerx(lua, 2, &isWhole) : 0;
    return isWhole != 0 && place > 0 ? std::optional(place) : std::nullopt;
}

/// Notes that the table answers for the key that is the second argument. Returns false if that is no key of
/// its kind.
bool claim(lua_State* lua, Backing& backing)
{
    Sandbox::spend(lua, stepsForValue);
    if (const std::optional place = placeArgument(lua); place && backing.source.isList())
        backing.places.insert(*place);
    else if (lua_type(lua, 2) == LUA_TSTRING && backing.source.isRecord())
        backing.names.insert(takeText(lua, 2, ""));
    else
        return false;
    return true;
}

int readEntry(lua_State* lua)
{
    Backing& backing = *backingOf(lua, 1);
    Value entry = backing.entryAt(placeArgument(lua).value_or(0));
    if (lua_type(lua, 2) == LUA_TSTRING && backing.source.isRecord()) {
        const std::string name = takeText(lua, 2, "");
        entry = backing.names.contains(name) ? Value() : backing.source.entry(name);
    }
    pushValue(lua, entry, backing.frozen);
    // Only a table must stay the same object, and may be changed unseen.
    if (backing.frozen == Frozen::No && lua_istable(lua, -1) && claim(lua, backing)) {
        lua_pushvalue(lua, 2);
        lua_pushvalue(lua, -2);
        lua_rawset(lua, 1);
    }
    return 1;
}

/// The metafield `contents`. A table that can be changed takes in all its entries, and is plain from then on.
int fillIn(lua_State* lua)
{
    const Backing& backing = *backingOf(lua, 1);
    if (backing.frozen != Frozen::No) {
        pushPlainTable(lua, backing.source, backing.frozen);
        return 1;
    }
    const Value& source = backing.source;
    Sandbox::spend(lua, stepsForValue * static_cast<std::int64_t>(source.size()));
    if (source.isList()) {
        for (lua_Integer place = 1; place <= static_cast<lua_Integer>(source.size()); ++place) {
            if (backing.places.contains(place))
                continue;
            pushValue(lua, backing.entryAt(place));
            lua_rawseti(lua, 1, place);
        }
    } else {
        for (const auto& [name, entry] : source.record()) {
            if (backing.names.contains(name))
                continue;
            lua_pushlstring(lua, name.data(), name.size());
            pushValue(lua, entry);
            lua_rawset(lua, 1);
        }
    }
    lua_pushnil(lua);
    lua_rawsetp(lua, 1, &backingKey);
    lua_pushnil(lua);
    lua_setmetatable(lua, 1);
    lua_pushvalue(lua, 1);
    return 1;
}

int writeEntry(lua_State* lua)
{
    Backing& backing = *backingOf(lua, 1);
    if (backing.frozen != Frozen::No)
        refuseWrite(lua, backing.frozen);
    if (!claim(lua, backing))
        fillIn(lua);
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 0;
}

int destroyBacking(lua_State* lua)
{
    std::destroy_at(static_cast<Backing*>(lua_touserdata(lua, 1)));
    return 0;
}

Value takeTop(lua_State* lua, const Value& before, int depth)
{
    Sandbox::spend(lua, stepsForValue);
    Value value = takeEdit(lua, -1, before, depth + 1);
    lua_pop(lua, 1);
    return value;
}

std::optional<Value> takeList(lua_State* lua, int table, const Backing& backing, int depth)
{
    const std::size_t before = backing.source.size();
    std::size_t size = before;
    Value::ListEdits edits;
    std::vector<std::size_t> cleared;
    for (const lua_Integer place : backing.places) {
        lua_rawgeti(lua, table, place);
        const auto index = static_cast<std::size_t>(place - 1);
        if (Value entry = takeTop(lua, backing.source.at(index), depth); !entry.isNothing()) {
            size += index < before ? 0 : 1;
            edits.emplace_back(index, std::move(entry));
        } else if (index < before) {
            --size;
            cleared.push_back(index);
        }
    }
    const bool hasGaps =
        (!edits.empty() && edits.back().first >= size) || (!cleared.empty() && cleared.front() < size);
    return hasGaps ? std::nullopt : std::optional(backing.source.withEntries(size, edits));
}

Value takeMap(lua_State* lua, int table, const Backing& backing, int depth)
{
    Value::Record edits;
    for (const std::string& name : backing.names) {
        lua_pushlstring(lua, name.data(), name.size());
        lua_rawget(lua, table);
        if (Value entry = takeTop(lua, backing.source.entry(name), depth);
            entry != backing.source.entry(name))
            edits.emplace_back(name, std::move(entry));
    }
    return edits.empty() ? backing.source : backing.source.withKeys(edits);
}

} // namespace

void openLazyTables(lua_State* lua)
{
    static constexpr auto methods = std::to_array<luaL_Reg>({{"__index", guarded<readEntry>},
                                                             {"__newindex", guarded<writeEntry>},
                                                             {"contents", guarded<fillIn>},
                                                             {nullptr, nullptr}});
    lua_newtable(lua);
    luaL_setfuncs(lua, methods.data(), 0);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &lazyTableKey);
    lua_newtable(lua);
    lua_pushcfunction(lua, destroyBacking);
    lua_setfield(lua, -2, "__gc");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &backingTypeKey);
}

bool pushIfLazy(lua_State* lua, const Value& value, Frozen frozen)
{
    constexpr std::size_t mostToCopy = 8;
    // A long record that is no tree has no quick way to a key.
    if (value.size() <= mostToCopy || (value.isRecord() && !value.isTree() && value.size() > Value::maxShort))
        return false;
    Sandbox::spend(lua, std::int64_t{4} * stepsForValue);
    lua_createtable(lua, 0, 2);
    new (lua_newuserdatauv(lua, sizeof(Backing), 0)) Backing{value, frozen};
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &backingTypeKey);
    lua_setmetatable(lua, -2);
    lua_rawsetp(lua, -2, &backingKey);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &lazyTableKey);
    lua_setmetatable(lua, -2);
    return true;
}

std::optional<Value> takeIfLazy(lua_State* lua, int index, const Value& before, int depth)
{
    const Backing* backing = backingOf(lua, index);
    if (!backing || !backing->source.isIdenticalTo(before))
        return std::nullopt;
    // Taking an entry that holds this table again may make it plain, and so must not free the backing.
    const int table = lua_absindex(lua, index);
    lua_rawgetp(lua, table, &backingKey);
    std::optional value = backing->source.isList() ? takeList(lua, table, *backing, depth)
                                                   : takeMap(lua, table, *backing, depth);
    lua_pop(lua, 1);
    return value;
}

std::optional<lua_Integer> lengthOf(lua_State* lua, int index)
{
    const Backing* backing = backingOf(lua, index);
    if (backing)
        lua_pushvalue(lua, index);
    else if (!pushContents(lua, index))
        return std::nullopt;
    const auto isFilled = [&](lua_Integer place) {
        const int type = lua_rawgeti(lua, -1, place);
        lua_pop(lua, 1);
        return type != LUA_TNIL || (backing && !backing->entryAt(place).isNothing());
    };
    lua_Integer filled = 0;
    lua_Integer gap = 1;
    for (; gap < LUA_MAXINTEGER / 2 && isFilled(gap); gap *= 2)
        filled = gap;
    while (gap - filled > 1) {
        const lua_Integer middle = filled + (gap - filled) / 2;
        (isFilled(middle) ? filled : gap) = middle;
    }
    lua_pop(lua, 1);
    return filled;
}

} // namespace lapidary
