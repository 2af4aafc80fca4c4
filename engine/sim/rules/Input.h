#pragma once

#include "core/Entity.h"

#include <cstddef>

namespace lapidary {

/// A part of the state that an expression has read. While none of them changes, neither does its value.
struct Input {
    enum class Kind : std::uint8_t {
        /// Anything at all, so it counts as changed in each tick.
        Unknown,
        /// The variable at `index`.
        Variable,
        Phase,
        Level,
        /// The time played.
        Clock,
        Blocks,
        /// Which entities there are, and which components they have.
        Population,
        /// Whether `entity` is there, and whether it has been removed.
        Existence,
        /// Whether `entity` has the component at `index`, all that it holds, and one `field` of it.
        Presence,
        Component,
        Field
    };

    [[nodiscard]] static Input ofComponent(Entity entity, std::size_t component)
    {
        return {Kind::Component, entity, component};
    }
    [[nodiscard]] bool isOfEntity() const { return kind >= Kind::Existence; }

    Kind kind = Kind::Unknown;
    Entity entity = {};
    std::size_t index = 0;
    std::size_t field = 0;

    auto operator<=>(const Input&) const = default;
};

} // namespace lapidary
