#pragma once

#include "sim/rules/Sandbox.h"

#include <vector>

namespace lapidary {

/// Resolves each name of a variable, a component or a field once. Lua keeps one copy of every short text, so
/// its address stands for it as long as the cache keeps it alive.
class NameCache {
public:
    /// The number that the text at a place of the stack has among the names of a `scope`. If it is not known,
    /// `resolve(text)` gives that number and the name as it was declared.
    template <typename Resolve>
    [[nodiscard]] std::size_t find(lua_State* lua, int index, std::size_t scope, Resolve&& resolve)
    {
        const void* text = lua_topointer(lua, index);
        if (const Slot& slot = m_slots[placeOf(text, scope)]; slot.text)
            return slot.number;
        const std::string_view name = nameAt(lua, index);
        const auto [number, declared] = resolve(name);
        // Other spellings are not kept, since a rule could make any number of them.
        if (name == declared)
            add(lua, index, {text, scope, number});
        return number;
    }

private:
    struct Slot {
        const void* text = nullptr;
        std::size_t scope = 0;
        std::size_t number = 0;
    };

    /// Open addressing: the slot that holds it, or the empty one that would.
    [[nodiscard]] std::size_t placeOf(const void* text, std::size_t scope) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t place = (std::hash<const void*>()(text) + scope) * 0x9E3779B97F4A7C15 >> 40 & mask;
        while (m_slots[place].text && (m_slots[place].text != text || m_slots[place].scope != scope))
            place = (place + 1) & mask;
        return place;
    }
    /// Throws Error unless it is text. It costs no steps, which must not depend on what is cached.
    [[nodiscard]] static std::string_view nameAt(lua_State* lua, int index);
    void add(lua_State* lua, int index, const Slot& slot);

    std::vector<Slot> m_slots{64};
    std::size_t m_count = 0;
};

} // namespace lapidary
