#pragma once

#include "core/Zones.h"

#include <QQuickWindow>

#include <optional>

namespace lapidary {

/// Times what Qt does with each frame of a window, on whichever thread it draws: `sync`, `render` and `swap`.
class FrameZones : public QObject {
public:
    /// The window must have stopped drawing before this goes.
    void watch(QQuickWindow& window);

private:
    /// Ends the current zone and begins another. Null begins none.
    void enter(const char* name);

    std::optional<Zone> m_zone;
};

} // namespace lapidary
