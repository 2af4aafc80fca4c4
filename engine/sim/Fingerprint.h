#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <string>

namespace lapidary {

struct World;

/// The hash of a state, and enough of the hash of each of its parts to tell in which two states differ.
struct Fingerprint {
    /// The parts are the world's globals with its kept levels, its blocks and variables, each FeatureState,
    /// the number of entities, each of the engine's pools of components, and the game's together. Those past
    /// `partNames().size()` stay zero.
    static constexpr std::size_t maxParts = 72;
    using PartSet = std::bitset<maxParts>;
    [[nodiscard]] static PartSet everyPart() { return PartSet().set(); }

    [[nodiscard]] static Fingerprint of(World& world);
    /// By part, such as `variables` or `transform`.
    [[nodiscard]] static std::span<const std::string> partNames();

    /// The index of the first pool of components.
    [[nodiscard]] static std::size_t firstComponentPart();

    /// Whether it is of the same state as a recorded one. A version with other parts has other hashes: for
    /// its fingerprints, `known` has a bit for each of our parts that it had too, and only those are
    /// compared.
    [[nodiscard]] bool matches(const Fingerprint& expected, const PartSet& known) const;
    /// The names of the parts in which it differs from another, with commas between them.
    [[nodiscard]] std::string differenceFrom(const Fingerprint& other,
                                             const PartSet& known = everyPart()) const;

    std::uint64_t hash = 0;
    std::array<std::uint16_t, maxParts> parts{};
};

/// As the tools and messages call one of the engine's components, whether or not games see it.
[[nodiscard]] std::string plainComponentName(std::string_view name);

} // namespace lapidary
