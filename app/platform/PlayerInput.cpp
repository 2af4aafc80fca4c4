#include "platform/PlayerInput.h"

#include "content/Game.h"

#include <QKeyEvent>

#include <map>

namespace lapidary {
namespace {

constexpr double degreesPerPixel = 0.15;

const std::map<int, ActionKind>& heldKeys()
{
    static const std::map<int, ActionKind> keys{{Qt::Key_Space, ActionKind::Jump},
                                                {Qt::Key_Control, ActionKind::Sprint},
                                                {Qt::Key_Shift, ActionKind::Crouch}};
    return keys;
}

/// Letters and digits go by their place on the keyboard, so that they work in any layout and with Shift held.
int keyOf(const QKeyEvent& event)
{
#ifdef Q_OS_LINUX
    // X11 and Wayland number the keys alike.
    constexpr quint32 firstDigit = 10;
    static const std::map<quint32, int> places{
        {25, Qt::Key_W}, {38, Qt::Key_A}, {39, Qt::Key_S}, {40, Qt::Key_D}, {41, Qt::Key_F}};
    const quint32 code = event.nativeScanCode();
    if (code >= firstDigit && code < firstDigit + hotbarSize)
        return Qt::Key_1 + static_cast<int>(code - firstDigit);
    if (const auto found = places.find(code); found != places.end())
        return found->second;
    const bool elsewhere =
        std::ranges::any_of(places, [&](const auto& place) { return place.second == event.key(); });
    if (code != 0 && elsewhere)
        return Qt::Key_unknown;
#endif
    return event.key();
}

} // namespace

PlayerInput::PlayerInput(QWindow& window, Send send, double yaw, double pitch)
    : m_send(std::move(send)), m_mouse(window), m_yaw(yaw), m_pitch(pitch)
{
    window.installEventFilter(this);
}

bool PlayerInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return onKey(static_cast<QKeyEvent&>(*event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
        return onButton(static_cast<QMouseEvent&>(*event));
    case QEvent::MouseButtonDblClick:
        return hasMouse();
    case QEvent::MouseMove:
        return onMove(static_cast<QMouseEvent&>(*event));
    case QEvent::Wheel:
        onWheel(static_cast<QWheelEvent&>(*event));
        return true;
    case QEvent::FocusOut:
        releaseKeys();
        releaseMouse();
        return false;
    default:
        return false;
    }
}

bool PlayerInput::onKey(const QKeyEvent& event)
{
    const int key = keyOf(event);
    const bool down = event.type() == QEvent::KeyPress;
    if (event.isAutoRepeat())
        return false;
    if (const auto held = heldKeys().find(key); held != heldKeys().end()) {
        m_send({held->second, down ? 1.0 : 0.0});
        return true;
    }
    constexpr std::array moveKeys{Qt::Key_W,  Qt::Key_A,    Qt::Key_S,    Qt::Key_D,
                                  Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right};
    if (std::ranges::find(moveKeys, key) != moveKeys.end()) {
        if (down)
            m_held.insert(key);
        else
            m_held.erase(key);
        sendMove();
        return true;
    }
    if (!down)
        return false;

    if (key >= Qt::Key_1 && key < Qt::Key_1 + hotbarSize)
        m_send({ActionKind::SelectSlot, static_cast<double>(key - Qt::Key_1)});
    else if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        m_send({ActionKind::CycleRow, key == Qt::Key_Tab ? 1.0 : -1.0});
    else if (key == Qt::Key_F)
        m_send({ActionKind::ToggleFlight});
    else if (key == Qt::Key_Escape)
        releaseMouse();
    else
        return false;
    return true;
}

void PlayerInput::sendMove()
{
    const auto held = [this](int letter, int arrow) {
        return m_held.contains(letter) || m_held.contains(arrow) ? 1.0 : 0.0;
    };
    m_send({ActionKind::Move, held(Qt::Key_D, Qt::Key_Right) - held(Qt::Key_A, Qt::Key_Left),
            held(Qt::Key_W, Qt::Key_Up) - held(Qt::Key_S, Qt::Key_Down)});
}

bool PlayerInput::onButton(const QMouseEvent& event)
{
    const bool down = event.type() == QEvent::MouseButtonPress;
    if (!hasMouse()) {
        // The HUD gets this click too. Capturing on its release lets a button there finish.
        if (!down)
            m_mouse.capture(event.globalPosition());
        return false;
    }
    if (event.button() == Qt::LeftButton)
        m_send({ActionKind::Dig, down ? 1.0 : 0.0});
    else if (event.button() == Qt::RightButton)
        m_send({ActionKind::Use, down ? 1.0 : 0.0});
    else if (event.button() == Qt::MiddleButton && down)
        m_send({ActionKind::Pick});
    return true;
}

bool PlayerInput::onMove(const QMouseEvent& event)
{
    if (!hasMouse())
        return false;
    const QPointF moved = m_mouse.moveTo(event.globalPosition());
    if (!moved.isNull()) {
        m_yaw = wrapDegrees(m_yaw + moved.x() * degreesPerPixel);
        m_pitch = std::clamp(m_pitch - moved.y() * degreesPerPixel, -90.0, 90.0);
        m_send({ActionKind::Look, m_yaw, m_pitch});
    }
    return true;
}

void PlayerInput::onWheel(const QWheelEvent& event)
{
    // Touchpads send parts of a notch, and some systems turn the wheel sideways while Shift is held.
    m_wheel += event.angleDelta().y() + event.angleDelta().x();
    if (const int notches = m_wheel / QWheelEvent::DefaultDeltasPerStep; notches != 0)
        m_send({ActionKind::CycleSlot, static_cast<double>(-notches)});
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

void PlayerInput::releaseMouse()
{
    m_mouse.release();
    m_send({ActionKind::Dig, 0});
    m_send({ActionKind::Use, 0});
}

void PlayerInput::releaseKeys()
{
    m_held.clear();
    sendMove();
    for (const auto& [key, kind] : heldKeys())
        m_send({kind, 0});
}

} // namespace lapidary
