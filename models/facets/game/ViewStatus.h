#pragma once

#include "facets/Facet.h"

#define LAPIDARY_VIEW_STATUS(FIELD)                                                   \
    FIELD(QString, title, {}, "The game's name.")                                     \
    FIELD(double, loaded, 0, "How much of the ground nearby is ready, 0 to 1.")       \
    FIELD(bool, fromAbove, false,                                                     \
          "Whether the level is a tile map, and not seen through the player's eyes.") \
    FIELD(bool, awaitingClick, false, "Whether a click is needed to steer with the mouse.")

namespace lapidary {

class ViewStatus : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The window that the game is in.")
    LAPIDARY_FACET(ViewStatus, LAPIDARY_VIEW_STATUS)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        out.title(in.names->title());
        out.loaded(in.view->loaded);
        out.fromAbove(in.view->fromAbove);
        out.awaitingClick(in.view->awaitingClick);
    }
};

} // namespace lapidary
