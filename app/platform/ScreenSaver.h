#pragma once

#include <QDBusConnection>
#include <QDBusPendingReply>

#include <optional>

namespace lapidary {

/// Holds off the desktop's screen saver, which does not notice gamepads, through org.freedesktop.ScreenSaver.
/// It does not wait for the desktop.
class ScreenSaver {
public:
    /// Without a connection, it takes the session bus once it is first needed.
    explicit ScreenSaver(std::optional<QDBusConnection> bus = std::nullopt) : m_bus(std::move(bus)) {}
    ScreenSaver(const ScreenSaver&) = delete;
    ScreenSaver& operator=(const ScreenSaver&) = delete;
    ~ScreenSaver() { setInhibited(false); }

    /// Call it often, since letting go has to wait for the desktop's answer to holding.
    void setInhibited(bool inhibited);

private:
    std::optional<QDBusConnection> m_bus;
    std::optional<QDBusPendingReply<uint>> m_cookie;
};

} // namespace lapidary
