#pragma once

#include "input/Bindings.h"

#include <QMargins>
#include <QRectF>
#include <QSize>

namespace lapidary {

/// A display that a game can be previewed on.
struct Display {
    /// Its name on the command line, and its label in the editor.
    const char* name;
    const char* label;
    QSize size;
    QMargins unsafe;
    /// Its place in the side-by-side layout, in row heights.
    QRectF cell;
};

inline constexpr std::array displays{
    Display{"desktop", "Desktop", {1280, 720}, {}, {0, 0, 16.0 / 9, 1}},
    Display{"tv", "TV", {1920, 1080}, {96, 54, 96, 54}, {1.9, 0, 16.0 / 9, 1}},
    Display{"handheld", "Handheld", {1280, 800}, {}, {0, 1.2, 1.6, 1}},
    Display{"phone", "Phone", {900, 414}, {44, 0, 44, 20}, {1.72, 1.2, 1.375, 1.375 * 0.46}},
    Display{"portrait", "Phone, upright", {414, 900}, {0, 44, 0, 32}, {3.218, 1.2, 0.46, 1}}};

/// By Device.
inline constexpr std::array inputDevices{"keyboard", "gamepad", "touch"};

/// The display, input device, language and accessibility settings that a screen is previewed with.
struct ViewOptions {
    /// An index into `displays`, or nothing for all side by side.
    std::optional<std::size_t> display = 0;
    /// Overrides that display's size.
    std::optional<QSize> size = std::nullopt;
    Device input = Device::Keyboard;
    QString language = QStringLiteral("en");
    double uiScale = 1;
    bool highContrast = false;

    bool operator==(const ViewOptions&) const = default;
};

} // namespace lapidary
