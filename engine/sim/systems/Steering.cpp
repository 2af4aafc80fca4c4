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

/// A tile map is seen from above, so the player turns to wherever the stick points on the screen.
void steerOnMap(World& world, const Action& action, const MapGrid& grid)
{
    auto& controls = world.entities.edit<Controls>(world.player);
    controls.right = 0;
    controls.forward = std::min(1.0, std::sqrt(action.x * action.x + action.y * action.y));
    if (controls.forward > 0)
        world.entities.edit<Transform>(world.player).yaw =
            wrapDegrees(upwardYaw(grid) + glm::degrees(arcTangent(action.x, action.y)));
}

} // namespace

void steerPlayer(World& world)
{
    Entities& entities = world.entities;
    auto& controls = entities.edit<Controls>(world.player);
    for (const Entity entity : entities.with<Action>()) {
        const auto& action = entities.get<Action>(entity);
        if (const MapLevel* level = world.terrain.source()->map();
            level && (action.kind == ActionKind::Move || action.kind == ActionKind::Look)) {
            if (action.kind == ActionKind::Move)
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
