#pragma once

#include <compare>
#include <cstdint>

namespace lapidary {

/// A handle to an entity. It never refers to a later entity that reuses the index. The default is no entity.
struct Entity {
    static constexpr unsigned indexBits = 20;

    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    /// One number, which a double holds exactly. It is 0 for no entity.
    [[nodiscard]] constexpr std::uint64_t id() const
    {
        return std::uint64_t{generation} << indexBits | index;
    }
    [[nodiscard]] static constexpr Entity fromId(std::uint64_t id)
    {
        return {static_cast<std::uint32_t>(id % (1U << indexBits)),
                static_cast<std::uint32_t>(id >> indexBits)};
    }

    auto operator<=>(const Entity&) const = default;
};

} // namespace lapidary
