#include "gameplay/blocks/BlockRules.h"

#include "gameplay/blocks/TickedColumns.h"
#include "gameplay/survival/BlockOwned.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Inventory.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/World.h"

namespace lapidary {

bool isBlockStillThere(World& world, const Event& event)
{
    BlockPos pos;
    KnownNames names(*world.game);
    fromValue(event.fields.back().second, pos, names);
    return world.blocks().type(world.terrain.block(pos)).name == event.subject;
}

void raiseBlockEvent(World& world, EventKind kind, BlockPos pos)
{
    const std::string& name = world.blocks().type(world.terrain.block(pos)).name;
    world.events.push_back({kind, name, {{"block", name}, {"position", toValue(pos, *world.game)}}});
}

void stopBlockTimer(World& world, Entity owned)
{
    world.entities.remove<BlockTimer>(owned);
    const auto* block = world.entities.find<BlockOwned>(owned);
    if (block && !world.entities.find<Identity>(owned) && !world.entities.find<Inventory>(owned))
        removeBlockEntity(world, block->pos);
}

void fireBlockTimers(World& world)
{
    constexpr std::size_t mostAtOnce = 1024;
    if (world.entities.countOf<BlockTimer>() == 0)
        return;
    std::vector due = world.awake<BlockTimer, BlockOwned>();
    std::erase_if(due, [&, now = world.clock()](Entity entity) {
        return world.entities.get<BlockTimer>(entity).due > now;
    });
    std::ranges::stable_sort(due, {},
                             [&](Entity entity) { return world.entities.get<BlockTimer>(entity).due; });
    for (const Entity entity : due | std::views::take(mostAtOnce)) {
        raiseBlockEvent(world, events::blockTimer, world.entities.get<BlockOwned>(entity).pos);
        stopBlockTimer(world, entity);
    }
}

Feature blockRulesFeature()
{
    return {.components = {componentType<BlockTimer>()},
            .events = {events::blockTick, events::blockTimer},
            .functions = blockFunctions(),
            .states = {{TickedColumns::name,
                        [](const Game&) -> std::unique_ptr<FeatureState> {
                            return std::make_unique<TickedColumns>();
                        },
                        true}}};
}

} // namespace lapidary
