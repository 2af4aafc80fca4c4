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
void steerOnMap(World& world, const Action& action, const MapGrid& grid)
{
    auto& controls = world.entities.edit<Controls>(world.player);
    double& yaw = world.entities.edit<Transform>(world.player).yaw;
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

/// Null unless the action is that of a button.
Button* buttonOf(Controls& controls, ActionKind kind)
{
    for (const auto& [type, button] : {std::pair(actions::jump, &controls.jump),
                                       {actions::sprint, &controls.sprint},
                                       {actions::crouch, &controls.crouch},
                                       {actions::dig, &controls.dig},
                                       {actions::use, &controls.use}}) {
        if (kind == type)
            return button;
    }
    return nullptr;
}

} // namespace

void steerPlayer(World& world)
{
    Entities& entities = world.entities;
    auto& controls = entities.edit<Controls>(world.player);
    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        if (const MapLevel* level = world.terrain.source()->map();
            level &&
            (action.kind == actions::move || action.kind == actions::look || action.kind == actions::aim)) {
            if (action.kind != actions::look)
                steerOnMap(world, action, level->map()->grid());
            continue;
        }
        if (action.kind == actions::move) {
            controls.right = std::clamp(action.x, -1.0, 1.0);
            controls.forward = std::clamp(action.y, -1.0, 1.0);
        } else if (action.kind == actions::look) {
            entities.edit<Transform>(world.player).yaw = wrapDegrees(action.x);
            entities.edit<Transform>(world.player).pitch = std::clamp(action.y, -90.0, 90.0);
        } else if (action.kind == actions::toggleFlight) {
            entities.edit<Walker>(world.player).flying = !entities.get<Walker>(world.player).flying;
        } else if (action.kind == actions::pick) {
            controls.pick = true;
        } else if (Button* button = buttonOf(controls, action.kind)) {
            button->set(action.x != 0);
        }
    }
}

void releaseButtons(World& world)
{
    for (const Entity entity : world.entities.with<Controls, Transform>()) {
        if (!world.isAwake(entity))
            continue;
        auto& controls = world.entities.edit<Controls>(entity);
        for (Button* button :
             {&controls.jump, &controls.sprint, &controls.crouch, &controls.dig, &controls.use})
            button->pressed = false;
        controls.pick = false;
    }
}

} // namespace lapidary
