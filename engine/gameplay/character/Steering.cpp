#include "core/Powers.h"
#include "gameplay/camera/Cameras.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"
#include "gameplay/input/RawInput.h"
#include "tiles/MapCamera.h"

#include <glm/trigonometric.hpp>

namespace lapidary {
namespace {

/// The player goes wherever the stick points on the screen, and faces that way unless they aim. `upward` is
/// the yaw that points up the screen.
void steerOnScreen(Controls& controls, double& yaw, const Action& action, double upward)
{
    const bool moves = action.kind == actions::move;
    const Vec2 stick = moves ? Vec2(action.x, action.y) : Vec2(controls.right, controls.forward);
    const double pace = std::min(1.0, std::sqrt(stick.x * stick.x + stick.y * stick.y));
    const double way =
        pace > 0 ? wrapDegrees((moves ? upward : yaw) + glm::degrees(arcTangent(stick.x, stick.y))) : yaw;
    if (!controls.aiming)
        yaw = way;
    else if (!moves)
        yaw = wrapDegrees(action.x);
    const auto [sine, cosine] = sineCosine(way - yaw);
    controls.right = std::clamp(sine * pace, -1.0, 1.0);
    controls.forward = std::clamp(cosine * pace, -1.0, 1.0);
}

/// The player faces left or right, and an aim gives their pitch. `inward` is the yaw that points into the
/// screen.
void steerFromSide(Controls& controls, Transform& transform, const Action& action, const Vec2& stick,
                   double inward)
{
    const double aim = wrapDegrees(action.x - inward + 180) - 180;
    bool facesRight = wrapDegrees(transform.yaw - inward) <= 180;
    if (!controls.aiming) {
        facesRight = stick.x == 0 ? facesRight : stick.x > 0;
        transform.pitch = 0;
    } else if (action.kind == actions::aim) {
        facesRight = aim >= 0;
        transform.pitch = 90 - std::abs(aim);
    }
    transform.yaw = wrapDegrees(inward + (facesRight ? 90 : 270));
    controls.right = 0;
    controls.forward = facesRight ? stick.x : -stick.x;
    controls.up = stick.y;
}

Vec2 stickOf(const Entities& entities, Entity player)
{
    const auto* input = entities.find<RawInput>(player);
    return input ? Vec2(input->right, input->forward) : Vec2(0);
}

/// Takes a move, a look or an aim.
void steer(Entities& entities, Entity player, const Action& action, const Steering& steering)
{
    using enum Steering::Mode;
    auto& transform = entities.edit<Transform>(player);
    if (action.kind == actions::look && steering.mode == Look)
        std::tie(transform.yaw, transform.pitch) =
            std::pair(wrapDegrees(action.x), std::clamp(action.y, -90.0, 90.0));
    if (action.kind == actions::look || !entities.find<Controls>(player) ||
        (action.kind == actions::aim && steering.looks()))
        return;
    auto& controls = entities.edit<Controls>(player);
    if (action.kind == actions::aim) {
        controls.aiming = action.y >= 0;
        controls.aim = std::clamp(action.y, 0.0, 1.0);
    }
    if (steering.mode == Side)
        steerFromSide(controls, transform, action, stickOf(entities, player), steering.yaw);
    else if (steering.mode == Screen || steering.mode == Orbit)
        steerOnScreen(controls, transform.yaw, action, steering.yaw);
    else
        std::tie(controls.right, controls.forward) =
            std::pair(std::clamp(action.x, -1.0, 1.0), std::clamp(action.y, -1.0, 1.0));
}

/// Leads a stick that is still held the way that it points under a view that has changed or turned.
void steerAgain(World& world, Entity player, const Steering& steering)
{
    Entities& entities = world.entities;
    if (steering.mode == Steering::Mode::Strafe) {
        entities.edit<Transform>(player).yaw = steering.yaw;
        entities.edit<Transform>(player).pitch = entities.get<CameraState>(world.player).pitch;
    }
    if (!entities.find<Controls>(player))
        return;
    auto& controls = entities.edit<Controls>(player);
    controls.aiming = controls.aiming && !steering.looks();
    controls.up = steering.mode == Steering::Mode::Side ? controls.up : 0;
    if (const Vec2 stick = stickOf(entities, player); stick != Vec2(0))
        steer(entities, player, {actions::move, stick.x, stick.y}, steering);
}

/// A button of Controls, whose field has its action's name.
struct ButtonRow {
    ActionType action;
    Button Controls::*button;
};

constexpr auto buttons = std::to_array<ButtonRow>({{actions::jump, &Controls::jump},
                                                   {actions::sprint, &Controls::sprint},
                                                   {actions::crouch, &Controls::crouch},
                                                   {actions::dig, &Controls::dig},
                                                   {actions::use, &Controls::use}});

/// The entities with a spent press. It is empty between ticks.
struct Pressers {
    std::vector<Entity> entities;
};

/// Null unless the action is that of a button.
Button* buttonOf(Controls& controls, ActionKind kind)
{
    const auto* row = std::ranges::find_if(buttons, [&](const ButtonRow& one) { return kind == one.action; });
    return row == buttons.end() ? nullptr : &(controls.*row->button);
}

void press(Entities& entities, Entity player, const Action& action)
{
    auto& controls = entities.edit<Controls>(player);
    if (action.kind == actions::toggleFlight && entities.find<Walker>(player))
        entities.edit<Walker>(player).flying = !entities.get<Walker>(player).flying;
    else if (action.kind == actions::pick)
        controls.pick = true;
    else if (Button* button = buttonOf(controls, action.kind))
        button->set(action.x != 0);
}

} // namespace

void steerPlayers(World& world)
{
    Entities& entities = world.entities;
    if (entities.countOf<Action>() + entities.countOf<Camera>() + entities.countOf<CameraState>() == 0)
        return;
    const auto [steering, hasChanged] = followCamera(world);
    for (const Entity player : hasChanged ? world.players() : PlayerList())
        steerAgain(world, player, steering);

    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        const Entity player = world.playerAt(action.player);
        if (player != Entity{} &&
            (action.kind == actions::move || action.kind == actions::look || action.kind == actions::aim))
            steer(entities, player, action, steering);
        else if (entities.find<Controls>(player))
            press(entities, player, action);
    }
}

void spendPresses(World& world)
{
    std::vector<Entity>& pressers = world.cache<Pressers>().entities;
    world.entities.forEach<Controls>(world.awakeEntities(), [&](Entity entity, const Controls& seen) {
        if (!seen.pick &&
            std::ranges::none_of(buttons, [&](const ButtonRow& row) { return (seen.*row.button).pressed; }))
            return;
        auto& controls = world.entities.edit<Controls>(entity);
        for (const ButtonRow& row : buttons)
            (controls.*row.button).isSpent = (controls.*row.button).pressed;
        controls.pick = false;
        pressers.push_back(entity);
    });
}

void renewPresses(Registry& entities, Entity entity, const ComponentChange& change)
{
    for (const ButtonRow& row : buttons) {
        if ((entities.get<Controls>(entity).*row.button).isSpent &&
            change.given(row.action.name)["pressed"].flag())
            (entities.edit<Controls>(entity).*row.button).isSpent = false;
    }
}

void releaseButtons(World& world)
{
    std::vector<Entity>& pressers = world.cache<Pressers>().entities;
    for (const Entity entity : pressers) {
        if (!world.entities.find<Controls>(entity))
            continue;
        for (const ButtonRow& row : buttons) {
            Button& button = world.entities.edit<Controls>(entity).*row.button;
            button.pressed = !std::exchange(button.isSpent, false) && button.pressed;
        }
    }
    pressers.clear();
}

} // namespace lapidary
