#pragma once

#include "content/InputActions.h"
#include "e2e/ShellFixture.h"
#include "gameplay/character/Controls.h"
#include "platform/Sdl.h"

#include <QTest>

namespace lapidary::test {

/// With one of SDL's virtual joysticks.
class Gamepad : public ShellFixture {
public:
    ~Gamepad() override
    {
        shell.reset();
        unplug();
    }

protected:
    void plug()
    {
        m_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0);
        m_stick = SDL_JoystickOpen(m_index);
        ASSERT_NE(m_stick, nullptr) << SDL_GetError();
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(m_stick, trigger, SDL_JOYSTICK_AXIS_MIN);
        item("Gamepad connected");
    }

    void unplug()
    {
        if (m_stick)
            SDL_JoystickDetachVirtual(m_index);
        if (m_stick)
            SDL_JoystickClose(std::exchange(m_stick, nullptr));
    }

    /// By their names in game.json. Each is down for one of SDL's updates, so that none repeats.
    void press(const char* buttons)
    {
        for (const std::string& name : splitWords(buttons)) {
            for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(
                    m_stick, static_cast<int>(std::ranges::find(padNames(), name) - padNames().begin()),
                    state);
                SDL_JoystickUpdate();
            }
            settle();
        }
    }

    void tilt(SDL_GameControllerAxis axis, double share)
    {
        SDL_JoystickSetVirtualAxis(m_stick, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        settle();
    }

    double forward() { return snapshot().entities.find<Controls>(player().entity)->forward; }

private:
    SdlPart m_sdl{SDL_INIT_GAMECONTROLLER};
    int m_index = 0;
    SDL_Joystick* m_stick = nullptr;
};

class Touch : public ShellFixture {
protected:
    QTest::QTouchEventSequence fingers() { return QTest::touchEvent(&shell->window(), m_screen); }

    void tap(QPoint at)
    {
        fingers().press(0, at);
        settle();
        fingers().release(0, at);
        settle();
    }
    void tap(const char* name) { tap(middleOf(name)); }

private:
    QPointingDevice* m_screen = QTest::createTouchDevice();
};

} // namespace lapidary::test
