#include "input/InputRouter.h"

#include "input/InputNames.h"
#include "input/MenuFocus.h"

namespace lapidary {
namespace {

using namespace std::chrono_literals;

constexpr double degreesPerPixel = 0.15;

bool comesFromFinger(const QMouseEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen ||
           event.source() != Qt::MouseEventNotSynthesized;
}

} // namespace

InputRouter::InputRouter(QQuickWindow& window, const Bindings& bindings, Callbacks callbacks)
    : m_window(&window), m_bindings(&bindings), m_callbacks(std::move(callbacks)),
      m_player(m_callbacks.action), m_mouse(window)
{
    m_sincePoll.start();
    window.installEventFilter(this);
    connect(&window, &QQuickWindow::activeFocusItemChanged, this, [this] {
        if (!m_state.pointing && !m_aside)
            revealFocus(*m_window);
    });
}

void InputRouter::setSteering(bool steering)
{
    if (std::exchange(m_steering, steering) == steering)
        return;
    m_player.releaseAll();
    m_repeating.clear();
    m_state.rebinding.clear();
    if (steering && m_looking && m_usedMenu && m_state.device == Device::Keyboard && m_window->isActive())
        m_mouse.capture(QCursor::pos());
    else
        m_mouse.release();
}

void InputRouter::setLooking(bool looking)
{
    m_player.setTurning(looking);
    if (std::exchange(m_looking, looking) && !looking)
        m_mouse.release();
}

void InputRouter::listenFor(const std::string& action, Device device)
{
    m_state.rebinding = action;
    m_rebindingOn = device;
}

void InputRouter::use(Device device, bool pointing)
{
    m_state.device = device;
    m_state.pointing = pointing;
    m_usedMenu = m_usedMenu || !m_steering;
    if (device == Device::Touch)
        m_mouse.release();
    if (device != Device::Keyboard)
        m_player.setPointer(std::nullopt);
}

void InputRouter::point(const QMouseEvent& event)
{
    const QPointF at = event.position() * m_window->devicePixelRatio();
    if (m_steering && m_state.device == Device::Keyboard)
        m_player.setPointer(glm::dvec2(at.x(), at.y()));
}

bool InputRouter::isForTools(const QEvent& event)
{
    if (!event.isInputEvent() || m_aside)
        return event.isInputEvent();
    const bool presses = event.type() == QEvent::MouseButtonPress;
    if ((!presses && event.type() != QEvent::Wheel) || hasMouse() ||
        m_callbacks.isOnStage(static_cast<const QSinglePointEvent&>(event).position()))
        return false;
    if (presses) {
        m_aside = true;
        m_callbacks.command(shell::FocusTools{});
    }
    return true;
}

bool InputRouter::takeShellKey(const QKeyEvent& event)
{
    static const std::map<std::string_view, ShellCommand> commands{
        {"F5", shell::Edit{}}, {"F6", shell::CaptureScenario{}}, {"F12", shell::ToggleTools{}}};
    const std::string input = inputOfKey(event);
    const auto command = commands.find(input);
    if (command == commands.end() || event.isAutoRepeat() || !m_state.rebinding.empty() ||
        (!m_aside && !m_bindings->actionsOf(Device::Keyboard, input).empty()))
        return false;
    m_callbacks.command(command->second);
    return true;
}

bool InputRouter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && takeShellKey(static_cast<QKeyEvent&>(*event)))
        return true;
    if (isForTools(*event))
        return false;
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
        return onWheel(static_cast<QWheelEvent&>(*event));
    case QEvent::TouchBegin:
        use(Device::Touch, true);
        return takeForRebinding(Device::Touch, {});
    case QEvent::FocusOut:
        m_hasLostFocus = true;
        m_repeating.clear();
        m_player.releaseAll();
        m_mouse.release();
        return false;
    case QEvent::FocusIn:
        m_hasLostFocus = false;
        return false;
    case QEvent::Close:
        // The world is saved first, and the window stays if that fails.
        event->ignore();
        m_callbacks.command(shell::Quit{});
        return true;
    default:
        return false;
    }
}

bool InputRouter::takeForRebinding(Device device, const std::string& input)
{
    const std::string action = std::exchange(m_state.rebinding, {});
    const bool cancels = input.empty() || ((input == "Escape" || input == "Start") && action != "pause");
    if (!action.empty() && device == m_rebindingOn && !cancels) {
        m_callbacks.bind(action, device, input);
    }
    return !action.empty();
}

void InputRouter::act(const InputAction& action, const std::string& source, double strength)
{
    if (!m_player.set(action.name, source, strength))
        return;
    if (action.name == "pause")
        m_callbacks.command(shell::Pause{});
    else if (action.opens)
        m_callbacks.command(shell::Open{QString::fromStdString(action.opens->name)});
}

bool InputRouter::steer(Device device, const std::string& input, double strength)
{
    const std::vector actions = m_bindings->actionsOf(device, input);
    for (const InputAction* action : actions)
        act(*action, (device == Device::Gamepad ? "pad " : "key ") + input, strength);
    // Escape and Start always pause, however the actions are bound.
    if (actions.empty() && strength > 0 && (input == "Escape" || input == "Start"))
        m_callbacks.command(shell::Pause{});
    return !actions.empty();
}

void InputRouter::touch(const std::string& action, double strength)
{
    if (const InputAction* known = m_bindings->actions().find(action); known && m_steering)
        act(*known, "touch", strength);
}

/// The input that opened a screen closes it, even if menus have a use for that input.
bool InputRouter::closeOwnScreen(Device device, const std::string& input)
{
    const auto closes = [this](const InputAction* action) {
        return action->opens && m_callbacks.isOnTop(QString::fromStdString(action->opens->name));
    };
    const bool closed =
        !isTyping(*m_window) && std::ranges::any_of(m_bindings->actionsOf(device, input), closes);
    if (closed)
        m_callbacks.command(shell::Back{});
    return closed;
}

void InputRouter::leaveMenu(Device device, const std::string& input)
{
    if (input == "Escape" || (device == Device::Gamepad && input == "B"))
        m_callbacks.command(shell::Back{});
    else if (std::ranges::count(m_bindings->actionsOf(device, input), "pause", &InputAction::name) > 0)
        m_callbacks.command(shell::TogglePause{});
}

bool InputRouter::onKey(QKeyEvent& event)
{
    const std::string input = inputOfKey(event);
    const bool pressed = event.type() == QEvent::KeyPress && !event.isAutoRepeat();
    if (pressed)
        use(Device::Keyboard, false);
    if (m_steering)
        return event.isAutoRepeat() || steer(Device::Keyboard, input, pressed ? 1 : 0);
    if (!m_state.rebinding.empty())
        return !pressed || takeForRebinding(Device::Keyboard, input);
    if (pressed && closeOwnScreen(Device::Keyboard, input))
        return true;
    if (!deliverMenuKey(*m_window, event) && pressed)
        leaveMenu(Device::Keyboard, input);
    return true;
}

bool InputRouter::onButton(const QMouseEvent& event)
{
    if (comesFromFinger(event))
        return false;
    const bool down = event.type() == QEvent::MouseButtonPress;
    const std::string input = inputOfButton(event.button());
    use(Device::Keyboard, true);
    point(event);
    if (hasMouse() || (m_steering && !m_looking)) {
        steer(Device::Keyboard, input, down ? 1 : 0);
        return hasMouse();
    }
    // The HUD gets this click too. Capturing on its release lets a button there finish.
    if (m_steering && !down)
        m_mouse.capture(event.globalPosition());
    if (m_steering || !down)
        return false;
    if (takeForRebinding(Device::Keyboard, input))
        return true;
    if (event.button() == Qt::BackButton)
        m_callbacks.command(shell::Back{});
    return false;
}

bool InputRouter::onMove(const QMouseEvent& event)
{
    if (comesFromFinger(event))
        return false;
    // A small movement of the mouse, as from a nudged desk, does not switch the device.
    constexpr double deliberate = 8;
    const QPointF at = event.globalPosition();
    if (!m_pointer || (at - *m_pointer).manhattanLength() > deliberate) {
        if (std::exchange(m_pointer, at) && (hasMouse() || !m_steering || m_state.device != Device::Touch)) {
            m_state.device = Device::Keyboard;
            m_state.pointing = true;
        }
    }
    point(event);
    if (!hasMouse())
        return false;
    const QPointF moved = m_mouse.moveTo(at) * degreesPerPixel;
    m_player.turn(moved.x(), moved.y());
    return true;
}

bool InputRouter::onWheel(const QWheelEvent& event)
{
    if (!m_steering && m_state.rebinding.empty())
        return false;
    // Touchpads send parts of a notch, and some systems turn the wheel sideways while Shift is held.
    m_wheel += event.angleDelta().y() + event.angleDelta().x();
    const std::string input = m_wheel > 0 ? "WheelUp" : "WheelDown";
    for (int notches = std::abs(m_wheel) / QWheelEvent::DefaultDeltasPerStep; notches > 0; --notches) {
        if (takeForRebinding(Device::Keyboard, input) || !m_steering)
            break;
        steer(Device::Keyboard, input, 1);
        steer(Device::Keyboard, input, 0);
    }
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
    return true;
}

void InputRouter::onPad(const std::string& input, double strength)
{
    // Hysteresis: a stick must come well back before it counts again, so that it does not flutter near the
    // threshold.
    const bool pressed = strength >= 0.5 && m_padsDown.insert(input).second;
    if (strength < 0.3 && m_padsDown.erase(input) > 0 && input == m_repeating)
        m_repeating.clear();
    // Unlike keys, a gamepad's input reaches every program.
    if (m_aside || !m_window->isActive())
        return;
    m_padInUse.setRemainingTime(10min);
    if (pressed)
        use(Device::Gamepad, false);
    if (m_steering) {
        steer(Device::Gamepad, input, strength);
    } else if (pressed && !takeForRebinding(Device::Gamepad, input) &&
               !closeOwnScreen(Device::Gamepad, input)) {
        m_repeating = input.starts_with("Dpad") || (input.starts_with("LeftStick") && input != "LeftStick")
                          ? input
                          : "";
        m_repeat.setRemainingTime(450ms);
        onPadInMenu(input);
    }
}

void InputRouter::onPadInMenu(const std::string& input)
{
    static const std::map<std::string_view, Qt::Key> keys{{"A", Qt::Key_Return},
                                                          {"B", Qt::Key_Escape},
                                                          {"Y", Qt::Key_R},
                                                          {"RightTrigger", Qt::Key_F},
                                                          {"LeftTrigger", Qt::Key_Q},
                                                          {"LeftBumper", Qt::Key_PageUp},
                                                          {"RightBumper", Qt::Key_PageDown},
                                                          {"DpadUp", Qt::Key_Up},
                                                          {"DpadDown", Qt::Key_Down},
                                                          {"DpadLeft", Qt::Key_Left},
                                                          {"DpadRight", Qt::Key_Right},
                                                          {"LeftStickUp", Qt::Key_Up},
                                                          {"LeftStickDown", Qt::Key_Down},
                                                          {"LeftStickLeft", Qt::Key_Left},
                                                          {"LeftStickRight", Qt::Key_Right}};
    bool taken = false;
    if (const auto key = keys.find(input); key != keys.end()) {
        QKeyEvent press(QEvent::KeyPress, key->second, Qt::NoModifier);
        QKeyEvent release(QEvent::KeyRelease, key->second, Qt::NoModifier);
        taken = deliverMenuKey(*m_window, press);
        deliverMenuKey(*m_window, release);
    }
    if (!taken)
        leaveMenu(Device::Gamepad, input);
}

void InputRouter::poll(double deadZone)
{
    m_gamepads.poll(deadZone, [this](const std::string& input, double strength) { onPad(input, strength); });
    m_screenSaver.setInhibited(m_window->isActive() && !m_padInUse.hasExpired());
    const bool unplugged = std::exchange(m_state.gamepads, m_gamepads.count()) > m_gamepads.count();
    if (unplugged && m_state.device == Device::Gamepad && m_steering)
        m_callbacks.command(shell::Pause{});
    if (m_state.gamepads == 0 && m_state.device == Device::Gamepad)
        m_state.device = Device::Keyboard;

    if (!m_repeating.empty() && m_repeat.hasExpired()) {
        m_repeat.setRemainingTime(110ms);
        onPadInMenu(m_repeating);
    }
    constexpr double longestStep = 0.25;
    m_player.advance(std::min(static_cast<double>(m_sincePoll.nsecsElapsed()) / 1e9, longestStep));
    m_sincePoll.start();
}

} // namespace lapidary
