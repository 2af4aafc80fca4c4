#include "shell/ShellAudio.h"

#include "content/Reflect.h"
#include "gameplay/timelines/TimelineFrame.h"

namespace lapidary {

namespace {

Audio::Bearing bearingOf(const std::optional<Vec3>& position, const CameraPose& camera)
{
    const Vec3 away = position.value_or(camera.eye) - camera.eye;
    return {glm::degrees(std::atan2(away.x, -away.z)) - camera.yaw, glm::length(away)};
}

std::optional<Audio::Bearing> bearingOf(Entity entity, const WorldSession& world)
{
    const auto* place = world.snapshot()->entities.find<Transform>(entity);
    return place ? std::optional(bearingOf(place->position, world.camera())) : std::nullopt;
}

std::vector<Audio::Loop> loopsOf(const WorldSession& world)
{
    std::vector<Audio::Loop> heard;
    for (const SoundLoop& loop : world.snapshot()->sounds) {
        const Audio::Bearing bearing =
            bearingOf(loop.follows, world)
                .value_or(
                    bearingOf(loop.isPlaced ? std::optional(loop.position) : std::nullopt, world.camera()));
        if (const Asset* sound = world.snapshot()->game->sounds.find(loop.sound))
            heard.push_back({hashText(Hasher::of(loop.name, loop.sound, loop.position, loop.follows)),
                             sound,
                             {bearing, loop.volume, loop.pitch, loop.name, loop.follows}});
    }
    return heard;
}

} // namespace

void ShellAudio::play(const Effect& effect)
{
    const WorldSession& world = *m_session.world();
    const Game& game = *world.snapshot()->game;
    SoundLoop options{effect.text, effect.text};
    KnownNames names(game);
    fromValue(effect.details, options, names);
    sound([&] {
        m_audio.play(*game.sounds.find(effect.text),
                     {bearingOf(effect.position, world.camera()), options.volume, options.pitch, options.name,
                      options.follows});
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
        m_audio.keepLoops(runs ? loopsOf(*m_session.world()) : std::vector<Audio::Loop>());
        if (world)
            m_audio.track([this](Entity entity) { return bearingOf(entity, *m_session.world()); });
        m_audio.follow(runs ? timelinesIn(*world) : nullptr);
    });
}

} // namespace lapidary
