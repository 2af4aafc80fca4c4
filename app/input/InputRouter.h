#pragma once

#include "facets/FacetDriver.h"
#include "facets/ShellCommand.h"
#include "gameplay/input/PlayerInput.h"
#include "input/Bindings.h"
#include "input/ClickCatcher.h"
#include "input/Gamepads.h"
#include "input/MouseLook.h"
#include "input/Seats.h"
#include "platform/ScreenSaver.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QQuickWindow>

#include <set>

namespace lapidary {

/// Routes all input of a window and of the gamepads: to the players during play, to the focused control in
/// menus, or to the action that is being rebound.
class InputRouter : public QObject {
public:
    struct Callbacks {
        PlayerInput::Send action;
        /// Carries out a command of the shell.
        std::function<void(const ShellCommand&)> command;
        /// The player has chosen an input for an action.
        std::function<void(const std::string& action, Device, const std::string& input, int player)> bind;
        std::function<bool(const QString& screen)> isOnTop;
        /// Whether a point of the window is the game's, and not the tools'.
        std::function<bool(QPointF)> isOnStage = [](QPointF) { return true; };
    };
    struct State {
        Device device = Device::Keyboard;
        /// Whether the last input pointed, with a mouse or a finger.
        bool pointing = false;
        int gamepads = 0;
        /// The action that waits for its input.
        std::string rebinding;
        /// What each of the other players uses, or would join with.
        std::array<Device, maxPlayers - 1> guests{};
        /// The player whom the next to join gets, or 0.
        int joiner = 0;

        bool operator==(const State&) const = default;
    };

    /// The bindings must outlive it.
    InputRouter(QQuickWindow& window, QQuickItem& stage, const PlayerBindings& bindings, Callbacks callbacks);

    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] bool hasMouse() const { return m_mouse.isCaptured(); }
    [[nodiscard]] Seats& seats() { return m_seats; }
    [[nodiscard]] PlayerInput& player() { return m_seats[1].input; }

    /// Whether the window has lost the focus since the last call, and has not got it back.
    [[nodiscard]] bool takeFocusLoss() { return std::exchange(m_hasLostFocus, false); }

    void setSteering(bool steering);
    /// While it is set, input is left to Qt's own delivery. The game must not be steered then.
    void setAside(bool aside) { m_aside = aside; }
    /// Whether the mouse turns the view while the game is steered.
    void setLooking(bool looking);
    /// The next input of that device is bound to the action. Escape, Start and any other device cancel.
    void listenFor(const std::string& action, Device device, int player);
    /// Input from the on-screen touch controls.
    void touch(const std::string& action, double strength);
    /// Call it often: it reads the gamepads, and does what held inputs do over time.
    void poll(double deadZone);
    /// Call it with each frame of a world: it aims, and moves the pointers in it.
    void follow(const CameraRig& rig);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isForTools(const QEvent& event);
    bool takeShellKey(const QKeyEvent& event);
    bool onKey(QKeyEvent& event);
    bool onButton(const QMouseEvent& event);
    bool onMove(const QMouseEvent& event);
    bool onWheel(const QWheelEvent& event);
    void onPad(int pad, const std::string& input, double strength);
    void onPadInMenu(const std::string& input);

    void use(Device device, bool pointing, std::optional<int> pad = {});
    void onWorldClick(const QMouseEvent& event);
    void clickWithPad(int player, const std::string& input, bool down);
    void showGuests();
    [[nodiscard]] const Bindings& bindingsOf(int player) const { return m_bindings->at(player - 1); }
    void point(const QMouseEvent& event);
    /// These return whether they have taken the input.
    bool takeForRebinding(Device device, const std::string& input);
    bool steer(int player, Device device, const std::string& input, double strength, int pad = 0);
    void act(int player, const InputAction& action, const std::string& source, double strength);
    bool closeOwnScreen(Device device, const std::string& input);
    void leaveMenu(Device device, const std::string& input);

    QQuickWindow* m_window;
    const PlayerBindings* m_bindings;
    Callbacks m_callbacks;
    Seats m_seats;
    ClickCatcher m_catcher;
    MouseLook m_mouse;
    Gamepads m_gamepads;
    ScreenSaver m_screenSaver;
    /// Until when the gamepad counts as being in use.
    QDeadlineTimer m_padInUse;

    State m_state;
    Device m_rebindingOn = Device::Keyboard;
    int m_rebindingFor = 1;
    /// The player whose cursor is clicking just now, or 0.
    int m_clicker = 0;
    bool m_steering = false;
    bool m_aside = false;
    bool m_hasLostFocus = false;
    bool m_looking = true;
    /// Whether the player has used a menu, after which the window may capture the mouse without a click.
    bool m_usedMenu = false;
    std::optional<QPointF> m_pointer;
    int m_wheel = 0;
    std::set<std::pair<int, std::string>> m_padsDown;
    std::string m_repeating;
    QDeadlineTimer m_repeat;
    QElapsedTimer m_sincePoll;
    QElapsedTimer m_sinceFrame;
};

} // namespace lapidary
