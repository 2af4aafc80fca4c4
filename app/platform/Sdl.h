#pragma once

#include <SDL.h>

namespace lapidary {

/// Keeps one of SDL's subsystems initialised for as long as it lives.
class SdlPart {
public:
    explicit SdlPart(Uint32 part) : m_part(part)
    {
        // We handle the signals, and SDL never sees the focus of our window.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        m_works = SDL_InitSubSystem(part) == 0;
    }
    SdlPart(const SdlPart&) = delete;
    SdlPart& operator=(const SdlPart&) = delete;
    ~SdlPart()
    {
        if (m_works)
            SDL_QuitSubSystem(m_part);
    }

    [[nodiscard]] bool works() const { return m_works; }

private:
    Uint32 m_part;
    bool m_works = false;
};

} // namespace lapidary
