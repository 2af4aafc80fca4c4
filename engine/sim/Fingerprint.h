#pragma once

#include "content/components/Components.h"

namespace lapidary {

struct World;

template <typename... Types>
using CountOf = std::integral_constant<std::size_t, sizeof...(Types)>;

/// The hash of a state, and enough of the hash of each of its parts to tell in which two states differ.
struct Fingerprint {
    /// The pools of the components follow these.
    enum Part : std::uint8_t { OfProgress, OfBlocks, OfVariables, OfBullets, OfEntities, OfComponents };
    static constexpr std::size_t partCount = OfComponents + WithComponents<CountOf>::value;

    [[nodiscard]] static Fingerprint of(World& world);
    /// By part, such as `variables` or `transform`.
    [[nodiscard]] static std::span<const std::string> partNames();

    /// The names of the parts in which it differs from another, with commas between them.
    [[nodiscard]] std::string differenceFrom(const Fingerprint& other) const;

    std::uint64_t hash = 0;
    std::array<std::uint16_t, partCount> parts{};
};

/// As the tools and messages call one of the engine's components, whether or not games see it.
[[nodiscard]] std::string plainComponentName(std::string_view name);

} // namespace lapidary
