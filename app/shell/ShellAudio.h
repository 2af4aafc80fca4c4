#pragma once

#include "platform/Audio.h"
#include "shell/GameSession.h"

namespace lapidary {

/// Chooses what is heard: the world's sounds, the menus' cues, music and ambience. It is silent unless
/// someone is at the controls, and warns of a file that cannot be played.
class ShellAudio {
public:
    ShellAudio(ShellContext& shell, const GameSession& session) : m_shell(shell), m_session(session) {}

    [[nodiscard]] Audio& device() { return m_audio; }
    /// Plays an Effect::Kind::Sound of the open world, from its position.
    void play(const Effect& effect);
    /// Plays the game's sound `ui/NAME`, if it has one.
    void playCue(const std::string& name);
    /// Once a frame: starts and stops the music, the ambience, the rules' loops and the timelines' sounds.
    void chooseLoops();

private:
    void sound(const std::function<void()>& work);

    ShellContext& m_shell;
    const GameSession& m_session;
    Audio m_audio;
};

} // namespace lapidary
