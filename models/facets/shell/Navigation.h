#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_ROUTE(FIELD)                                                                         \
    FIELD(QString, phase, {}, "`launcher`, `title`, `loading`, `paused`, or the phase of the world.") \
    FIELD(QString, screen, {}, "The name of the screen on top.")                                      \
    FIELD(int, depth, 0, "How many screens were opened over those of the phase.")                     \
    FIELD(bool, canGoBack, false, "Whether `Shell.back()` leads anywhere.")                           \
    FIELD(bool, steering, false, "Whether the controls move the player and not the focus.")

#define LAPIDARY_ROUTE_SCREENS(FIELD)                                              \
    FIELD(QString, key, {}, "An id that stays the same while the screen is open.") \
    FIELD(QString, name, {}, "Such as `Pause`.")                                   \
    FIELD(QString, source, {}, "The URL of its file.")                             \
    FIELD(QVariant, properties, QVariantMap(), "What it was opened with.")         \
    FIELD(bool, shown, false, "Whether it is drawn.")                              \
    FIELD(bool, active, false, "Whether it takes input.")                          \
    FIELD(bool, topmost, false, "Whether it has the focus.")                       \
    FIELD(bool, byRule, false, "Whether a rule opened it.")

#define LAPIDARY_TOASTS(FIELD)               \
    FIELD(int, key, 0, "A serial number.")   \
    FIELD(QString, text, {}, "The message.") \
    FIELD(bool, warning, false, "Whether something went wrong.")

namespace lapidary {

class Route : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "Where in the program the player is.")
    LAPIDARY_FACET(Route, LAPIDARY_ROUTE)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class RouteScreens : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the open screens, from the bottom up.")
    LAPIDARY_LIST(RouteScreens, LAPIDARY_ROUTE_SCREENS)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class Toasts : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the short messages that show now.")
    LAPIDARY_LIST(Toasts, LAPIDARY_TOASTS)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

} // namespace lapidary
