#pragma once

#include "facets/ListFacet.h"
#include "facets/game/StackFields.h"
#include "gameplay/survival/PlayerStatus.h"

#define LAPIDARY_HOTBAR_SLOTS(FIELD)                                 \
    FIELD(int, key, 0, "The slot, from 0.")                          \
    FIELD(QString, item, {}, "The item's name, or empty.")           \
    FIELD(QString, label, {}, "Its display name.")                   \
    FIELD(QString, icon, {}, "An image URL, or empty.")              \
    FIELD(int, count, 0, "How many there are.")                      \
    FIELD(bool, selected, false, "Whether it is the selected slot.") \
    FIELD(double, wear, 0, "How worn a tool is, from 0 to 1.")

namespace lapidary {

class HotbarSlots : public lapidary::PlayerListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the places in the hotbar.")
    LAPIDARY_LIST(HotbarSlots, LAPIDARY_HOTBAR_SLOTS)

public:
    static const SharedList<SlotView>& source(const FacetInput& in)
    {
        return statusIn(*in.snapshot, in.player).hotbar;
    }
    static int keyOf(const SlotView& slot) { return slot.place; }

    static void project(const FacetInput& in, const SlotView& slot, Writer& out)
    {
        writeStack(in, slot.stack, out);
        out.selected(slot.selected);
    }
};

} // namespace lapidary
