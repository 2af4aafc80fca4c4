#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_TIMELINE_STATUS(FIELD)                                           \
    FIELD(QString, name, {}, "The timeline's name, or empty if none is playing.") \
    FIELD(double, seconds, 0, "Its playback time.")                               \
    FIELD(double, length, 0, "Its length, in seconds.")                           \
    FIELD(bool, paused, false, "Whether it is paused.")                           \
    FIELD(bool, skippable, false, "Whether it has taken the controls, and can be skipped.")

#define LAPIDARY_TIMELINE_ELEMENTS(FIELD)                                                                 \
    FIELD(QString, key, {}, "An id that stays the same while the element shows.")                         \
    FIELD(QString, timeline, {}, "The name of the one that is playing.")                                  \
    FIELD(QString, element, {}, "Its name, after those of the elements that it is nested in.")            \
    FIELD(QString, kind, {}, "The name of the component that draws it, such as `text`.")                  \
    FIELD(QVariant, frame, {},                                                                            \
          "The fields of its frame on the whole stage, `stageWidth`, `stageHeight`, and if it is nested " \
          "the frame `clip`.")                                                                            \
    FIELD(QVariant, look, {},                                                                             \
          "The fields of that component, with its text translated and its `file` as a URL.")              \
    FIELD(double, seconds, 0, "The time since the element's start.")                                      \
    FIELD(bool, reacts, false, "Whether it reacts to a click or to the focus.")

namespace lapidary {

class TimelineStatus : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description",
                "The timeline that has taken the player's controls, or else the one that was started last.")
    LAPIDARY_FACET(TimelineStatus, LAPIDARY_TIMELINE_STATUS)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    static void project(const FacetInput& in, Writer& out);
};

class TimelineElements : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO(
        "description",
        "A list of the flat elements of timelines that show, from the back. `TimelineView` draws them.")
    LAPIDARY_LIST(TimelineElements, LAPIDARY_TIMELINE_ELEMENTS)

public:
    static constexpr auto from = FacetSlot::Source::Game;

    static std::uint64_t version(const FacetInput& in);
    static std::vector<Values> list(const FacetInput& in);
};

} // namespace lapidary
