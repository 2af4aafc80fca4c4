#pragma once

#include <optional>
#include <set>

namespace lapidary {

/// The things that are selected in an editor, by whatever identifies them there.
template <typename Key>
class Selection : public std::set<Key> {
public:
    using std::set<Key>::set;
    Selection(std::set<Key> keys) : std::set<Key>(std::move(keys)) {}

    /// Nothing unless exactly one is selected.
    [[nodiscard]] std::optional<Key> single() const
    {
        return this->size() == 1 ? std::optional(*this->begin()) : std::nullopt;
    }

    /// Selects only this one, or nothing.
    void selectOnly(const std::optional<Key>& key)
    {
        this->clear();
        if (key)
            this->insert(*key);
    }

    /// What a click on some things does. With `toggles`, as with Shift, each joins or leaves the selection.
    /// Without, they replace it, unless they are in it already: then it stays, so that all of it can be
    /// dragged.
    void click(const std::set<Key>& hit, bool toggles)
    {
        if (!toggles && (hit.empty() || !this->contains(*hit.begin())))
            this->clear();
        for (const Key& key : hit) {
            if (!this->insert(key).second && toggles)
                this->erase(key);
        }
    }
};

} // namespace lapidary
