#include "content/MapLevel.h"
#include "core/Powers.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Controls.h"
#include "gameplay/character/Walker.h"
#include "tiles/MapCamera.h"

#include <glm/trigonometric.hpp>

namespace lapidary {
namespace {

/// A tile map is seen from above, so the player goes wherever the stick points on the screen, and faces that
/// way unless they aim.
void steerOnMap(World& world, Entity player, const Action& action, const MapGrid& grid)
{
    auto& controls = world.entities.edit<Controls>(player);
    double& yaw = world.entities.edit<Transform>(player).yaw;
    const bool moves = action.kind == actions::move;
    const Vec2 stick = moves ? Vec2(action.x, action.y) : Vec2(controls.right, controls.forward);
    const double pace = std::min(1.0, std::sqrt(stick.x * stick.x + stick.y * stick.y));
    const double way =
        pace > 0 ? wrapDegrees((moves ? upwardYaw(grid) : yaw) + glm::degrees(arcTangent(stick.x, stick.y)))
                 : yaw;
    if (!moves) {
        controls.aiming = action.y >= 0;
        controls.aim = std::clamp(action.y, 0.0, 1.0);
    }
    if (!controls.aiming)
        yaw = way;
    else if (!moves)
        yaw = wrapDegrees(action.x);
    const auto [sine, cosine] = sineCosine(way - yaw);
    controls.right = std::clamp(sine * pace, -1.0, 1.0);
    controls.forward = std::clamp(cosine * pace, -1.0, 1.0);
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

} // namespace

void steerPlayers(World& world)
{
    Entities& entities = world.entities;
    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        const Entity player = world.playerAt(action.player);
        if (!entities.find<Controls>(player))
            continue;
        auto& controls = entities.edit<Controls>(player);
        if (const MapLevel* level = world.terrain.source()->map();
            level &&
            (action.kind == actions::move || action.kind == actions::look || action.kind == actions::aim)) {
            if (action.kind != actions::look)
                steerOnMap(world, player, action, level->map()->grid());
            continue;
        }
        if (action.kind == actions::move) {
            controls.right = std::clamp(action.x, -1.0, 1.0);
            controls.forward = std::clamp(action.y, -1.0, 1.0);
        } else if (action.kind == actions::look) {
            entities.edit<Transform>(player).yaw = wrapDegrees(action.x);
            entities.edit<Transform>(player).pitch = std::clamp(action.y, -90.0, 90.0);
        } else if (action.kind == actions::toggleFlight && entities.find<Walker>(player)) {
            entities.edit<Walker>(player).flying = !entities.get<Walker>(player).flying;
        } else if (action.kind == actions::pick) {
            controls.pick = true;
        } else if (Button* button = buttonOf(controls, action.kind)) {
            button->set(action.x != 0);
        }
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
