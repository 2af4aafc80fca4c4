#include "testing/TestWorld.h"

#include "content/achievements/Achievements.h"
#include "core/Bearings.h"
#include "core/Powers.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/camera/CameraArm.h"
#include "gameplay/character/Character.h"
#include "sim/Feature.h"
#include "storage/LoadState.h"
#include "storage/Packing.h"
#include "storage/Recorder.h"
#include "storage/StateWriter.h"
#include "tiles/MapPlaces.h"

#include <glm/trigonometric.hpp>

namespace lapidary {

TestWorld::TestWorld(std::unique_ptr<Simulation> simulation, WorkerPool& workers, bool records)
    : m_workers(&workers), m_simulation(std::move(simulation))
{
    // Starting in a later level does not count as cheating here.
    world().cheated = false;
    m_simulation->track(AchievementProgress(world().game));
    if (records)
        m_machine.emplace(*m_simulation);
}

std::string TestWorld::nameOfInput(std::string_view action)
{
    const InputAction& known = world().game->actions[world().game->actions.require(action, "action")];
    if (!known.enabled)
        throw Error("the action " + inQuotes(known.name) +
                    " is switched off in this game, so no player could use it");
    return known.name;
}

PlayerInput& TestWorld::seat(int player)
{
    const Action join{.kind = actions::join, .player = player};
    if (world().playerAt(player) == Entity{} && std::ranges::count(m_queued, join) == 0) {
        m_inputs.erase(player);
        send(join);
    }
    return m_inputs
        .try_emplace(
            player, [this](const Action& action) { send(action); }, player)
        .first->second;
}

void TestWorld::leave(int player)
{
    m_inputs.erase(player);
    send({.kind = actions::leave, .player = player});
}

void TestWorld::hold(int player, std::string_view action, double strength)
{
    const std::string name = nameOfInput(action);
    seat(player).set(name, "held", strength);
}

void TestWorld::releaseAll()
{
    for (const Entity player : world().players())
        seat(world().numberOf(player)).releaseAll();
}

void TestWorld::press(int player, std::string_view action)
{
    const std::string name = nameOfInput(action);
    seat(player).set(name, "pressed", 0);
    seat(player).set(name, "pressed", 1);
    m_pressed.emplace_back(player, name);
}

void TestWorld::point(int player, const Vec3& position)
{
    seat(player);
    const Entity entity = world().playerAt(player) == Entity{} ? world().player : world().playerAt(player);
    const Shot shot = shotOf(world());
    const auto* emitter = world().entities.find<Emitter>(entity);
    Vec3 eye = eyeOf(world().entities, entity);
    if (shot.view == CameraView::Behind)
        eye = pivotOf(shot, eye, shot.yaw);
    else if (emitter && !shot.steering.looks())
        eye = world().positionOf(entity) + Vec3(0, emitter->height, 0);
    const Vec3 way = position - eye;
    const double yaw = yawAlong(way);
    Action turn{actions::look, yaw, pitchAlong(way)};
    if (shot.steering.mode == Steering::Mode::Side)
        turn = {actions::aim,
                shot.yaw + glm::degrees(arcTangent(glm::dot(way, lookDirection(shot.yaw + 90, 0)), way.y))};
    else if (!shot.steering.looks())
        turn = {actions::aim, yaw};
    const Vec3 place = world().isSideView() ? Vec3(position.x, position.y, sideMapDepth) : position;
    Action move = pointerMoveTo(Segment{place, place});
    turn.player = move.player = player;
    if (shot.steering.looks() ||
        aimsWithPointer(world().entities, entity, world().terrain.source()->map() != nullptr))
        send(turn);
    if (!shot.steering.looks())
        send(move);
}

void TestWorld::click(int player, PointerButton button)
{
    seat(player);
    Action press{.kind = actions::pointerButton, .x = 1, .y = static_cast<double>(button), .player = player};
    send(press);
    press.x = 0;
    m_later.push_back(press);
}

bool TestWorld::hasEarned(std::string_view achievement) const
{
    const std::size_t index =
        achievementsOf(*m_simulation->world().game).all.require(achievement, "achievement");
    const std::shared_ptr progress = m_simulation->tracker().achievementProgress();
    return progress && progress->records()[index].earnedAt != 0;
}

void TestWorld::step()
{
    const auto& view = world().entities.get<Transform>(world().player);
    const Vec2 look = firstAnswer(&Hooks::look, world()).value_or(Vec2(view.yaw, view.pitch));
    seat(1).setLook(look.x, look.y);
    seat(1).advance(secondsPerTick);
    const std::vector actions = std::exchange(m_queued, std::exchange(m_later, {}));
    if (m_machine)
        m_machine->advance(actions);
    else
        m_simulation->step(actions);
    for (const auto& [player, action] : std::exchange(m_pressed, {})) {
        if (world().playerAt(player) != Entity{})
            seat(player).set(action, "pressed", 0);
    }
}

std::vector<Effect> TestWorld::takeEffects()
{
    using enum Effect::Kind;
    constexpr std::size_t mostShown = 10'000;
    std::vector effects = m_simulation->takeEffects();
    std::ranges::copy_if(effects, std::back_inserter(m_shown), [](const Effect& effect) {
        return effect.kind == Sound || effect.kind == Toast || effect.kind == Screen;
    });
    while (m_shown.size() > mostShown)
        m_shown.pop_front();
    return effects;
}

void TestWorld::reopen()
{
    const Keyframe saved = m_simulation->keyframe();
    std::vector<std::string> notices;
    auto opened = std::make_unique<Simulation>(
        loadState(storedWorldFromValue(unpackValue(packValue(storedWorldToValue(storeWorld(saved))))),
                  *saved.game, notices)
            .world,
        minViewRadius, *m_workers);
    const Fingerprint before = Fingerprint::of(world());
    if (const Fingerprint after = Fingerprint::of(opened->world()); after.hash != before.hash)
        throw Error("the world did not open as it was saved: it differs in " + after.differenceFrom(before));
    // The two are the same, so a recording goes on with the one that it has.
    if (m_machine)
        return;
    if (const std::shared_ptr progress = m_simulation->tracker().achievementProgress())
        opened->track(*progress);
    m_simulation = std::move(opened);
}

std::string TestWorld::replay(const std::string& note) const
{
    return m_machine ? replayBytes("the test's replay", m_machine->branch(), 0, note) : std::string();
}

} // namespace lapidary
