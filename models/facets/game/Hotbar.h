#pragma once

#include "facets/Facet.h"
#include "gameplay/survival/PlayerStatus.h"

#define LAPIDARY_HOTBAR(FIELD)                                   \
    FIELD(int, selected, 0, "The selected slot, from 0.")        \
    FIELD(int, row, 0, "The row that the hotbar shows, from 0.") \
    FIELD(int, rowCount, 0, "How many rows there are.")

namespace lapidary {

class Hotbar : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "What is selected in the inventory.")
    LAPIDARY_FACET(Hotbar, LAPIDARY_HOTBAR)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        out.selected(statusIn(*in.snapshot, in.player).selected % hotbarSize);
        out.row(statusIn(*in.snapshot, in.player).selected / hotbarSize);
        out.rowCount(statusIn(*in.snapshot, in.player).rows);
    }
};

} // namespace lapidary
