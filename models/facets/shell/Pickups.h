#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_PICKUPS(FIELD)                    \
    FIELD(int, key, 0, "A serial number.")         \
    FIELD(QString, item, {}, "The item's name.")   \
    FIELD(QString, label, {}, "Its display name.") \
    FIELD(QString, icon, {}, "An image URL.")      \
    FIELD(int, count, 0, "How many. It grows while more of the same come.")

namespace lapidary {

class Pickups : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of what the player has gained in the last few seconds.")
    LAPIDARY_LIST(Pickups, LAPIDARY_PICKUPS)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

} // namespace lapidary
