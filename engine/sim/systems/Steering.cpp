#include "content/MapLevel.h"
#include "core/Powers.h"
#include "sim/systems/Systems.h"
#include "tiles/MapCamera.h"

namespace lapidary {
namespace {

/// `value + steps` on a ring of `size`.
int cycle(int value, double steps, int size)
{
    return (value + static_cast<int>(std::fmod(steps, size)) + size) % size;
}

void select(Inventory& inventory, const Action& action)
{
    int place = inventory.selected % hotbarSize;
    int row = inventory.selected / hotbarSize;
    if (action.kind == ActionKind::CycleRow)
        row = cycle(row, action.x, inventory.rows());
    else if (action.kind == ActionKind::CycleSlot)
        place = cycle(place, action.x, std::min(hotbarSize, inventory.size - row * hotbarSize));
    else if (action.x >= 0 && action.x < hotbarSize)
        place = static_cast<int>(action.x);
    inventory.selected = std::min(row * hotbarSize + place, inventory.size - 1);
}

/// A tile map is seen from above, so the player goes wherever the stick points on the screen, and faces that
/// way unless they aim.
void steerOnMap(World& world, const Action& action, const MapGrid& grid)
{
    auto& controls = world.entities.edit<Controls>(world.player);
    double& yaw = world.entities.edit<Transform>(world.player).yaw;
    const bool moves = action.kind == ActionKind::Move;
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

} // namespace

void steerPlayer(World& world)
{
    Entities& entities = world.entities;
    auto& controls = entities.edit<Controls>(world.player);
    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        if (const MapLevel* level = world.terrain.source()->map();
            level && (action.kind <= ActionKind::Look || action.kind == ActionKind::Aim)) {
            if (action.kind != ActionKind::Look)
                steerOnMap(world, action, level->map()->grid());
            continue;
        }
        switch (action.kind) {
        case ActionKind::Move:
            controls.right = std::clamp(action.x, -1.0, 1.0);
            controls.forward = std::clamp(action.y, -1.0, 1.0);
            break;
        case ActionKind::Look:
            entities.edit<Transform>(world.player).yaw = wrapDegrees(action.x);
            entities.edit<Transform>(world.player).pitch = std::clamp(action.y, -90.0, 90.0);
            break;
        case ActionKind::Jump:
            controls.jump.set(action.x != 0);
            break;
        case ActionKind::Sprint:
            controls.sprint.set(action.x != 0);
            break;
        case ActionKind::Crouch:
            controls.crouch.set(action.x != 0);
            break;
        case ActionKind::Dig:
            controls.dig.set(action.x != 0);
            break;
        case ActionKind::Use:
            controls.use.set(action.x != 0);
            break;
        case ActionKind::ToggleFlight:
            entities.edit<Walker>(world.player).flying = !entities.get<Walker>(world.player).flying;
            break;
        case ActionKind::Pick:
            controls.pick = true;
            break;
        case ActionKind::SelectSlot:
        case ActionKind::CycleSlot:
        case ActionKind::CycleRow:
            if (entities.find<Inventory>(world.player))
                select(entities.edit<Inventory>(world.player), action);
            break;
        default:
            break;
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
