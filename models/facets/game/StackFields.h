#pragma once

#include "facets/FacetInput.h"
#include "gameplay/survival/Inventory.h"

namespace lapidary {

/// Writes the fields `item`, `label`, `icon` and `count`.
template <typename Writer>
void writeStack(const FacetInput& in, const Stack& stack, Writer& out)
{
    const GameNames::Item& item = in.names->item(stack.item);
    out.item(item.name);
    out.label(item.label);
    out.icon(item.icon);
    out.count(stack.count);
}

} // namespace lapidary
