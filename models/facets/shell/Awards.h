#pragma once

#include "facets/Facet.h"

#define LAPIDARY_ACHIEVEMENT_TOAST(FIELD)                                                 \
    FIELD(QString, achievement, {}, "The id of the one that shows, or that showed last.") \
    FIELD(bool, shown, false, "Whether the toast shows. It is false for a moment between two.")

#define LAPIDARY_ACHIEVEMENT_PIN(FIELD) \
    FIELD(QString, achievement, {}, "The id that `Shell.pin` was given, or empty.")

namespace lapidary {

class AchievementToast : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The achievements that have just been earned, one after another.")
    LAPIDARY_FACET(AchievementToast, LAPIDARY_ACHIEVEMENT_TOAST)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class AchievementPin : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The achievement that the player has pinned to the HUD.")
    LAPIDARY_FACET(AchievementPin, LAPIDARY_ACHIEVEMENT_PIN)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

} // namespace lapidary
