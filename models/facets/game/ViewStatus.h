#pragma once

#include "facets/Facet.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/pointer/Pointing.h"

#define LAPIDARY_VIEW_STATUS(FIELD)                                                                          \
    FIELD(QString, title, {}, "The game's name.")                                                            \
    FIELD(double, loaded, 0, "How much of the ground nearby is ready, 0 to 1.")                              \
    FIELD(bool, fromAbove, false, "Whether the mouse points, as on a tile map, and does not turn the view.") \
    FIELD(bool, aims, false, "Whether the look actions turn the view or aim for the first player.")          \
    FIELD(bool, steersCursor, false, "Whether any player moves their pointer with a stick.")                 \
    FIELD(QString, view, {}, "The `view` of the camera in use, or the level's own.")                         \
    FIELD(double, curtain, 0, "How far the transition between two levels covers the view, 0 to 1.")          \
    FIELD(QString, transition, {}, "The latest such transition: `fade`, `iris` or `none`.")                  \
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
        out.view(QString::fromStdString(
            choicesOf(CameraView{})[static_cast<std::size_t>(cameraIn(*in.snapshot).shot.view)]));
        out.steersCursor(std::ranges::any_of(in.view->pointers, &ViewState::Cursor::isSteered));
        out.aims(!in.view->fromAbove || aimsWithPointer(in.snapshot->entities, in.snapshot->player.entity,
                                                        in.snapshot->source && in.snapshot->source->map()));
        out.curtain(in.view->curtain);
        out.transition(
            QString::fromStdString(choicesOf(Transition())[static_cast<std::size_t>(in.view->transition)]));
        out.awaitingClick(in.view->awaitingClick);
    }
};

} // namespace lapidary
