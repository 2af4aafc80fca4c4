#include "gameplay/survival/Survival.h"

#include "gameplay/survival/BlockOwned.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Needs.h"
#include "gameplay/survival/PlayerStatus.h"
#include "sim/CommandWords.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Keyframe.h"

namespace lapidary {

namespace {

CommandEffect readGive(CommandWords& words)
{
    const auto item = static_cast<ItemId>(words.game.items.require(words.word("ITEM"), "item"));
    const int count = words.areLeft() ? static_cast<int>(words.number("COUNT", 1, 100'000)) : 1;
    if (item == ItemId::None)
        throw Error("ITEM is missing");
    return [=](World& world) {
        if (const int left = give(world, world.player, {item, count}); left > 0)
            throw Error(std::to_string(left) + " did not fit");
    };
}

CommandEffect readBlock(CommandWords& words)
{
    const BlockState block = words.game.blocks.parse(words.word("BLOCK"));
    return [=, spot = words.spotOrAhead(2)](World& world) {
        if (const BlockPos cell = blockAt(spot(world)); cell.inWorld())
            changeBlock(world, cell, block);
    };
}

void checkSavedBlockEntities(const SavedWorld& saved)
{
    for (const Entity entity : saved.entities.with<BlockOwned>()) {
        if (!saved.entities.get<BlockOwned>(entity).pos.inWorld())
            throw Error("a block's entity is out of range");
    }
}

void keepBlockEntity(const World& world, Entity entity)
{
    if (world.entities.find<BlockOwned>(entity))
        throw Error("the entity of a block goes only with its block");
}

void indexBlockEntities(World& world)
{
    auto& index = world.cache<BlockEntityIndex>().entities;
    index.clear();
    world.entities.forEach<BlockOwned>(
        [&](Entity entity, const BlockOwned& owned) { index[owned.pos] = entity; });
}

void forgetLevel(World& world)
{
    indexBlockEntities(world);
    for (const Entity player : world.players())
        world.entities.remove<Digging>(player);
}

} // namespace

Feature survivalFeature()
{
    return {.components = {componentType<Fullness>(), componentType<Breath>(), componentType<Inventory>(),
                           componentType<Builder>(), componentType<Pickup>(), componentType<Loot>(),
                           componentType<Lifetime>(), componentType<Digging>(), componentType<Falling>(),
                           componentType<Despawnable>(), componentType<BlockOwned>()},
            .actions = {actions::selectSlot, actions::cycleSlot, actions::cycleRow, actions::moveStack,
                        actions::quickMove, actions::dropStack, actions::craft, actions::closeContainer},
            .events = {events::blockHit, events::blockDug, events::blockPlaced, events::blockUsed,
                       events::blockLanded, events::itemGained, events::itemCrafted, events::itemEaten,
                       events::itemUsed, events::itemBroke},
            .functions = survivalFunctions(),
            .commands = {{"give", "ITEM [COUNT]", "Gives the player items.", readGive},
                         {"block", "BLOCK [X Y Z]", "Sets a block.", readBlock}},
            .hooks = {.checkSave = checkSavedBlockEntities,
                      .checkRemoval = keepBlockEntity,
                      .levelChanged = forgetLevel,
                      .restored = indexBlockEntities,
                      .publish = publishStatus}};
}

} // namespace lapidary
