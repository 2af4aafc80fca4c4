#include "shell/ShellAudio.h"

#include "gameplay/timelines/TimelineFrame.h"

namespace lapidary {

namespace {

Audio::Bearing bearingOf(const std::optional<Vec3>& position, const CameraPose& camera)
{
    const Vec3 away = position.value_or(camera.eye) - camera.eye;
    return {glm::degrees(std::atan2(away.x, -away.z)) - camera.yaw, glm::length(away)};
}

} // namespace

void ShellAudio::play(const Effect& effect)
{
    const WorldSession& world = *m_session.world();
    sound([&] {
        m_audio.play(*world.snapshot()->game->sounds.find(effect.text),
                     bearingOf(effect.position, world.camera()));
    });
}

void ShellAudio::sound(const std::function<void()>& work)
{
    try {
        if (m_shell.options.interactive)
            work();
    } catch (const Error& error) {
        m_shell.warn(error.what());
    }
}

void ShellAudio::playCue(const std::string& name)
{
    if (const Asset* cue = m_session.game() ? m_session.game()->sounds.find("ui/" + name) : nullptr)
        sound([&] { m_audio.play(*cue, {}); });
}

void ShellAudio::chooseLoops()
{
    const Phase* phase = m_session.game()
                             ? m_session.game()->phases.find(m_shell.route.values().phase.toStdString())
                             : nullptr;
    const Snapshot* world =
        m_session.world() && m_session.world()->isPlayable() ? m_session.world()->snapshot().get() : nullptr;
    const Asset* music = phase && phase->music ? &m_session.game()->sounds[*phase->music] : nullptr;
    if (world && world->music && !m_session.isPaused() && phase && phase->runs)
        music = world->music;
    sound([&] {
        // A pause without music of its own leaves the world's playing.
        if (music || (!m_session.isPaused() && m_shell.route.values().phase != u"loading"))
            m_audio.setMusic(music);
        const bool runs =
            world != nullptr && !m_session.isPaused() && !m_session.world()->published().status.isHeld;
        m_audio.setAmbience(runs ? world->ambience : nullptr);
        m_audio.follow(runs ? timelinesIn(*world) : nullptr);
    });
}

} // namespace lapidary
