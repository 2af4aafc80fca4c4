#pragma once

#include "core/Value.h"

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace lapidary {

class NameResolver;
struct Game;

/// State that a feature keeps outside of components, as named groups of things. The kernel hashes, saves,
/// rewinds and inspects it with the rest.
class FeatureState {
public:
    struct Group {
        std::string name;
        std::size_t count = 0;
    };

    virtual ~FeatureState() = default;

    [[nodiscard]] virtual std::unique_ptr<FeatureState> clone() const = 0;
    /// Copies another of the same class.
    virtual void assign(const FeatureState& other) = 0;
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    [[nodiscard]] virtual std::size_t heapBytes() const = 0;

    /// All the groups that the game can have, the empty ones too.
    [[nodiscard]] virtual std::vector<Group> groups(const Game& game) const = 0;
    /// One group, as it is saved and inspected. Nothing if there is none of that name.
    [[nodiscard]] virtual Value groupValue(const std::string& name, const Game& game) const = 0;
    /// Takes a record of saved groups, and adds a notice for each that the game no longer has. Throws Error
    /// for values that no save could hold.
    virtual void load(const Value& groups, const Game& game, NameResolver& names,
                      std::vector<std::string>& notices) = 0;
};

struct FeatureStateType {
    /// Its key in saves, in the inspector and among the parts of a Fingerprint.
    const char* name;
    std::unique_ptr<FeatureState> (*make)(const Game&);
    /// Whether it stays with a kept level, and starts afresh in any other.
    bool belongsToLevel = false;
};

/// The state types of all features. Worlds and keyframes hold their states in this order.
[[nodiscard]] std::span<const FeatureStateType> featureStateTypes();
/// The index of the state type with a name, or their count if there is none.
[[nodiscard]] std::size_t featureStateIndex(std::string_view name);
/// One of each, as a new world has them.
[[nodiscard]] std::vector<std::unique_ptr<FeatureState>> makeFeatureStates(const Game& game);

} // namespace lapidary
