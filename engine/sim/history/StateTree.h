#pragma once

#include "sim/Keyframe.h"

/// A state as a tree of values, for people to read. Its top is `world`, `variables`, `entities`, the
/// name of each FeatureState, and `blocks`. An entity's key is its id, and a list counts from 1.

namespace lapidary {

using StatePath = std::vector<std::string>;

struct StateEntry {
    std::string key;
    /// The key as people read it.
    std::string label;
    /// Its value on one short line.
    std::string text;
    bool opens = false;
};

/// What lies directly under a path.
[[nodiscard]] std::vector<StateEntry> entriesAt(const Keyframe& state, std::span<const std::string> path);
/// The value at a path, or nothing if the state has none there. The path must lie under one of the top-level
/// entries.
[[nodiscard]] Value valueAt(const Keyframe& state, std::span<const std::string> path);
/// Such as `woolback #12.health.points`.
[[nodiscard]] std::string pathLabel(const Keyframe& state, std::span<const std::string> path);
/// The entity that a path lies in, if any.
[[nodiscard]] Entity entityOn(std::span<const std::string> path);
/// The part of a Fingerprint that covers a path, if one does.
[[nodiscard]] std::optional<std::size_t> partCovering(std::span<const std::string> path);

/// The topmost paths whose label and value hold all the words, in any letter case. It leaves out single
/// blocks and what lies within a FeatureState.
[[nodiscard]] std::vector<StatePath> searchState(const Keyframe& state, std::string_view words,
                                                 std::size_t most);

/// A value on one line, cut short if it is long.
[[nodiscard]] std::string valueText(const Value& value);

struct Difference {
    std::string what;
    std::string before;
    std::string after;

    bool operator==(const Difference&) const = default;
};

/// Compares two states value by value and block by block, except for the count of ticks. Past `most`
/// differences, a last one says how many are left out.
[[nodiscard]] std::vector<Difference> differencesBetween(const Keyframe& before, const Keyframe& after,
                                                         std::size_t most = 200);

} // namespace lapidary
