#pragma once

#include "facets/FacetInput.h"
#include "gameplay/survival/Inventory.h"

namespace lapidary {

/// Writes the fields `item`, `label`, `icon` and `count`, and `wear` if the facet has it.
template <typename Writer>
void writeStack(const FacetInput& in, const Stack& stack, Writer& out)
{
    const GameNames::Item& item = in.names->item(stack.item);
    out.item(item.name);
    out.label(item.label);
    out.icon(item.icon);
    out.count(stack.count);
    if constexpr (requires { out.wear(0.0); }) {
        const int durability = stack.wear > 0 ? in.snapshot->game->traitsOf(stack.item).durability : 0;
        out.wear(durability > 0 ? std::min(1.0, static_cast<double>(stack.wear) / durability) : 0);
    }
}

} // namespace lapidary
