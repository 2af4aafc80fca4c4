#include "content/InputActions.h"
#include "content/achievements/Achievements.h"
#include "gameplay/timelines/Director.h"
#include "shell/OpenGame.h"

#include <glm/geometric.hpp>

#include <iostream>

namespace lapidary {

namespace {

Audio::Bearing bearingOf(const std::optional<Vec3>& position, const CameraPose& camera)
{
    const Vec3 away = position.value_or(camera.eye) - camera.eye;
    return {glm::degrees(std::atan2(away.x, -away.z)) - camera.yaw, glm::length(away)};
}

} // namespace

void GameShell::present(const Effect& effect)
{
    const Game& world = *m_world->snapshot()->game;
    switch (effect.kind) {
    case Effect::Kind::Sound:
        return sound([&] {
            m_audio.play(*world.sounds.find(effect.text), bearingOf(effect.position, m_world->camera()));
        });
    case Effect::Kind::Particles:
        return m_world->scene().particles().add(effect, world);
    case Effect::Kind::Pickup:
        return m_pickups.add(GameNames::describe(world.items[effect.item]), static_cast<int>(effect.amount));
    case Effect::Kind::Screen:
        return post({QStringLiteral("openOverWorld"), {QString::fromStdString(effect.text)}});
    case Effect::Kind::Toast:
        return m_toasts.add(translated(effect.text));
    case Effect::Kind::Achievement:
        if (const auto pinned = m_settings.pins.find(world.id);
            !m_options.endPlaytest && pinned != m_settings.pins.end() && pinned->second == effect.text)
            pin({});
        return m_awards.add(effect.text);
    case Effect::Kind::Log:
        std::cerr << effect.text << '\n';
        return m_tools.tell(effect.text, false);
    case Effect::Kind::Fault:
        return warn(effect.text);
    case Effect::Kind::Pause:
        return post({QStringLiteral("pause")});
    case Effect::Kind::Title:
        return post({QStringLiteral("leaveWorld")});
    }
}

void GameShell::showAwards()
{
    if (!m_awards.advance())
        return;
    m_driver.set<AchievementToast>(m_awards.values());
    if (m_awards.values().shown)
        playCue("achievement");
}

void GameShell::pin(const std::string& achievement)
{
    const Named<Achievement>& all = achievementsOf(*game().game).all;
    const std::string id = achievement.empty() ? "" : all[all.require(achievement, "achievement")].name;
    m_driver.set<AchievementPin>({QString::fromStdString(id)});
    if (m_options.endPlaytest)
        return;
    m_settings.pins[game().game->id] = id;
    saveSettings();
}

void GameShell::sound(const std::function<void()>& work)
{
    try {
        if (m_options.interactive)
            work();
    } catch (const Error& error) {
        warn(error.what());
    }
}

void GameShell::playCue(const std::string& name)
{
    if (const Asset* cue = m_game ? m_game->game->sounds.find("ui/" + name) : nullptr)
        sound([&] { m_audio.play(*cue, {}); });
}

void GameShell::chooseLoops()
{
    const Phase* phase = m_game ? m_game->game->phases.find(m_route.values().phase.toStdString()) : nullptr;
    const Snapshot* world = m_world && m_world->isPlayable() ? m_world->snapshot().get() : nullptr;
    const Asset* music = phase && phase->music ? &m_game->game->sounds[*phase->music] : nullptr;
    if (world && world->music && !m_paused && phase && phase->runs)
        music = world->music;
    sound([&] {
        // A pause without music of its own leaves the world's playing.
        if (music || (!m_paused && m_route.values().phase != u"loading"))
            m_audio.setMusic(music);
        const bool runs = world != nullptr && !m_paused && !isHeld();
        m_audio.setAmbience(runs ? world->ambience : nullptr);
        m_audio.follow(runs ? timelinesIn(*world) : nullptr);
    });
}

} // namespace lapidary
