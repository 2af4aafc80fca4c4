#pragma once

#include "core/Text.h"

#include <unordered_map>
#include <vector>

namespace lapidary {

/// A list of things that each have a `name`, by which they are found in any letter case.
template <typename T>
class Named {
public:
    /// If the name is taken, lookups keep finding the first.
    T& add(T entry)
    {
        const std::size_t first = m_indices.emplace(foldCase(entry.name), m_entries.size()).first->second;
        m_indices.emplace(entry.name, first);
        m_names.push_back(entry.name);
        return m_entries.emplace_back(std::move(entry));
    }

    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view name) const
    {
        auto found = m_indices.find(name);
        if (found == m_indices.end())
            found = m_indices.find(foldCase(name));
        return found == m_indices.end() ? std::nullopt : std::optional(found->second);
    }
    [[nodiscard]] const T* find(std::string_view name) const
    {
        const auto index = indexOf(name);
        return index ? &m_entries[*index] : nullptr;
    }
    /// Throws Error, with the nearest name, if there is none. `what` is what such a name stands for.
    [[nodiscard]] std::size_t require(std::string_view name, std::string_view what) const
    {
        if (const auto index = indexOf(name))
            return *index;
        throw Error(noSuch(what, name, m_names));
    }

    [[nodiscard]] std::span<const std::string> names() const { return m_names; }
    [[nodiscard]] std::size_t size() const { return m_entries.size(); }
    [[nodiscard]] const T& operator[](std::size_t index) const { return m_entries[index]; }
    /// The name must stay as it is.
    [[nodiscard]] T& operator[](std::size_t index) { return m_entries[index]; }
    [[nodiscard]] auto begin() const { return m_entries.begin(); }
    [[nodiscard]] auto end() const { return m_entries.end(); }

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::vector<T> m_entries;
    std::vector<std::string> m_names;
    /// By folded name, and by the name as it is spelt, which is how nearly all lookups ask.
    std::unordered_map<std::string, std::size_t, TextHash, std::equal_to<>> m_indices;
};

} // namespace lapidary
