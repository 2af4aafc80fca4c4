#include "gameplay/bodies/Bodies.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"

namespace lapidary {

namespace {

/// A body that a rule moves or changes wakes up, unless the rule says that it sleeps.
void wakeChanged(Registry& entities, Entity entity, const ComponentChange& change)
{
    if (change.changed != 0 && entities.find<Body>(entity) &&
        (change.id == Transform::id || (change.id == Body::id && change.given("asleep").isNothing())))
        entities.edit<Body>(entity).wake();
}

void disturbGround(World& world, const CellRange& cells)
{
    if (world.entities.countOf<Body>() == 0)
        return;
    const auto sectionOf = [](BlockPos pos) {
        return BlockPos{pos.section().x, pos.section().y, pos.section().z};
    };
    CellRange{sectionOf(cells.low), sectionOf(cells.high)}.forEach([&](BlockPos section) {
        world.cache<Bodies>().disturb({section.x, section.y, section.z}, world.undo);
    });
}

} // namespace

Feature bodiesFeature()
{
    return {.components = {componentType<Body>()},
            .hooks = {.groundChanged = disturbGround,
                      .restored = [](World& world) { world.cache<Bodies>() = {}; },
                      .componentChanged = wakeChanged,
                      .needsSolver = Bodies::areAnyAwake,
                      .startSolver = [](World& world) { world.cache<Bodies>().makeWorld(world); },
                      .stopSolver = [](World& world) { world.cache<Bodies>().dropWorld(world); },
                      .tickEnded = [](World& world) { world.cache<Bodies>().wakeDisturbed(world); }}};
}

} // namespace lapidary
