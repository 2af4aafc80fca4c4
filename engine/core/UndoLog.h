#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

namespace lapidary {

/// Remembers how to take back the changes of a transaction. Outside one, it does nothing. What it is told of
/// must stay where it is until the transaction ends.
class UndoLog {
public:
    void begin() { m_isOpen = true; }
    void commit()
    {
        m_isOpen = false;
        m_steps.clear();
        m_kept.clear();
    }
    void rollBack()
    {
        m_isOpen = false;
        for (const auto& step : std::views::reverse(m_steps))
            step();
        commit();
    }

    /// Call it with what takes back the change that is being made.
    template <typename Step>
    void add(Step step)
    {
        if (m_isOpen)
            m_steps.emplace_back(std::move(step));
    }

    /// Returns a part for changing, after copying it if this transaction has not yet done so.
    template <typename T>
    T& edit(T& part)
    {
        if (m_isOpen && std::ranges::find(m_kept, &part) == m_kept.end()) {
            m_kept.push_back(&part);
            add([&part, before = part] { part = before; });
        }
        return part;
    }

    /// Adds an entry to a vector, and does not copy the rest.
    template <typename T>
    void append(std::vector<T>& list, T entry)
    {
        list.push_back(std::move(entry));
        add([&list] { list.pop_back(); });
    }

private:
    bool m_isOpen = false;
    std::vector<std::function<void()>> m_steps;
    std::vector<const void*> m_kept;
};

} // namespace lapidary
