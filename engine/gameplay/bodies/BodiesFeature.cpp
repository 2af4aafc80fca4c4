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

} // namespace

Feature bodiesFeature()
{
    return {.components = {componentType<Body>()},
            .hooks = {.restored = [](World& world) { world.cache<Bodies>() = {}; },
                      .componentChanged = wakeChanged,
                      .needsSolver = Bodies::areAnyAwake,
                      .startSolver = [](World& world) { world.cache<Bodies>().makeWorld(world); },
                      .stopSolver = [](World& world) { world.cache<Bodies>().dropWorld(world); },
                      .tickEnded = [](World& world) { world.cache<Bodies>().wakeDisturbed(world); }}};
}

} // namespace lapidary
