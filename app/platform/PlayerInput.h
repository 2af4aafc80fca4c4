#pragma once

#include "platform/MouseLook.h"
#include "sim/Action.h"

#include <functional>
#include <set>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace lapidary {

/// Turns a window's keys and mouse into actions.
///
/// It keeps the view's angles itself and sends them whole, so the camera turns in the frame of the movement
/// and does not wait for a tick.
class PlayerInput : public QObject {
public:
    using Send = std::function<void(const Action&)>;

    PlayerInput(QWindow& window, Send send, double yaw, double pitch);

    [[nodiscard]] bool hasMouse() const { return m_mouse.isCaptured(); }
    [[nodiscard]] double yaw() const { return m_yaw; }
    [[nodiscard]] double pitch() const { return m_pitch; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool onKey(const QKeyEvent& event);
    bool onButton(const QMouseEvent& event);
    bool onMove(const QMouseEvent& event);
    void onWheel(const QWheelEvent& event);
    void sendMove();
    void releaseMouse();
    void releaseKeys();

    Send m_send;
    MouseLook m_mouse;
    double m_yaw;
    double m_pitch;
    std::set<int> m_held;
    int m_wheel = 0;
};

} // namespace lapidary
