#pragma once

#include "facets/Facet.h"

#define LAPIDARY_POINTER(FIELD)                                                                       \
    FIELD(bool, found, false, "Whether the player has a pointer in the world.")                       \
    FIELD(QVariant, position, {}, "Where it is in the world, as `x`, `y` and `z`.")                   \
    FIELD(QVariant, cell, {}, "The block or the map's cell that it is on, likewise, or `undefined`.") \
    FIELD(QVariant, entity, {}, "The id of the entity that it is on, or `undefined`.")                \
    FIELD(double, x, 0, "Its place on the screen.")                                                   \
    FIELD(double, y, 0, "Its place on the screen.")                                                   \
    FIELD(bool, steered, false, "Whether a stick moves it, so that the shell draws a cursor.")

/// The editors' input has the same name.
namespace lapidary::facets {

class Pointer : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "What a player's [pointer](pointer.md) is on.")
    LAPIDARY_FACET(Pointer, LAPIDARY_POINTER)

public:
    static void project(const FacetInput& in, Writer& out);
};

} // namespace lapidary::facets
