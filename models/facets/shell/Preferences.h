#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_USER_SETTINGS(FIELD)                                                                 \
    FIELD(int, viewRadius, defaultViewRadius, "The view distance in columns, 2 to 64.")               \
    FIELD(int, detailRadius, defaultViewRadius,                                                       \
          "The distance in columns beyond which the ground is simplified, 2 to 32.")                  \
    FIELD(QString, quality, {}, "`low`, `medium` or `high`.")                                         \
    FIELD(int, fieldOfView, 70, "In degrees from top to bottom, 40 to 110.")                          \
    FIELD(double, sensitivity, 1, "Look sensitivity on every device, 0.1 to 4.")                      \
    FIELD(bool, invertLook, false, "Whether the vertical look axis is inverted.")                     \
    FIELD(double, deadZone, 0.2, "The share of a stick's travel that does nothing, 0 to 0.6.")        \
    FIELD(double, masterVolume, 0.8, "0 to 1.")                                                       \
    FIELD(double, effectsVolume, 1, "0 to 1.")                                                        \
    FIELD(double, musicVolume, 0.6, "0 to 1.")                                                        \
    FIELD(double, uiScale, 1, "0.75 to 1.5.")                                                         \
    FIELD(double, screenMargin, 0, "The share of each edge that is outside the safe area, 0 to 0.1.") \
    FIELD(bool, fullScreen, false, "Whether the window fills the screen.")                            \
    FIELD(bool, highContrast, false, "Whether the theme gives way to black, white and yellow.")       \
    FIELD(bool, reducedMotion, false, "Whether screens and the camera do without animation.")         \
    FIELD(QString, language, {}, "Such as `de`, or empty for the system's.")

#define LAPIDARY_USER_LOCALE(FIELD)                                                        \
    FIELD(QString, language, QStringLiteral("en"), "The one in use, such as `de`.")        \
    FIELD(QString, name, QStringLiteral("en_US"), "The locale's name, for `Qt.locale()`.") \
    FIELD(QString, decimalPoint, QStringLiteral("."), "Its decimal separator.")            \
    FIELD(bool, rightToLeft, false, "Whether it is written from right to left.")

#define LAPIDARY_LANGUAGES(FIELD)                        \
    FIELD(QString, key, {}, "The value of the setting.") \
    FIELD(QString, label, {}, "Its name in that language.")

namespace lapidary {

class UserSettings : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The settings. `Shell.setSetting` changes one.")
    LAPIDARY_FACET(UserSettings, LAPIDARY_USER_SETTINGS)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class UserLocale : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The language of the screens.")
    LAPIDARY_FACET(UserLocale, LAPIDARY_USER_LOCALE)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

class Languages : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the languages that the shell or the game has.")
    LAPIDARY_LIST(Languages, LAPIDARY_LANGUAGES)

public:
    static constexpr auto from = FacetSlot::Source::Shell;
};

} // namespace lapidary
