#pragma once

#include <compare>
#include <cstdint>

namespace lapidary {

/// A handle to an entity. It never refers to a later entity that reuses the index. The default is no entity.
struct Entity {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    auto operator<=>(const Entity&) const = default;
};

} // namespace lapidary
