#include "content/Reflect.h"
#include "core/Error.h"
#include "core/Text.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Survival.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"

namespace lapidary {

namespace {

int giveItems(lua_State* lua)
{
    Sandbox::spend(lua, 100);
    return answer(lua, give(worldToChange(lua), takeEntity(lua, 1), {takeItem(lua, 2), takeCount(lua, 3)}));
}

int countItems(lua_State* lua)
{
    const auto* inventory =
        worldToRead(lua, Input::ofComponent(takeEntity(lua, 1),
                                            gameOf(lua).components.require(Inventory::name, "component")))
            .entities.find<Inventory>(takeEntity(lua, 1));
    const ItemId item = takeItem(lua, 2);
    int count = 0;
    for (int slot = 0; inventory && slot < inventory->size; ++slot)
        count += inventory->stacks[slot].item == item ? inventory->stacks[slot].count : 0;
    return answer(lua, count);
}

int takeItems(lua_State* lua)
{
    World& world = worldToChange(lua);
    int wanted = takeCount(lua, 3);
    countItems(lua);
    if (lua_tointeger(lua, -1) < wanted || wanted == 0)
        return answer(lua, wanted == 0);
    const ItemId item = takeItem(lua, 2);
    auto& inventory = world.entities.edit<Inventory>(takeEntity(lua, 1));
    for (int step = 0; step < inventory.size && wanted > 0; ++step) {
        if (const int slot = (inventory.selected + step) % inventory.size;
            inventory.stacks[slot].item == item)
            wanted -= inventory.take(slot, wanted).count;
    }
    return answer(lua, true);
}

int wearItem(lua_State* lua)
{
    World& world = worldToChange(lua);
    Sandbox::spend(lua, 50);
    wearHeldItem(world, takeEntity(lua, 1), takeCount(lua, 2));
    return 0;
}

int keepEntity(lua_State* lua)
{
    World& world = worldToChange(lua);
    requireAlive(world, takeEntity(lua, 1));
    world.entities.remove<Despawnable>(takeEntity(lua, 1));
    return 0;
}

void requireDrops(const World& world)
{
    if (!world.game->prefabs.find(dropPrefab))
        throw Error(std::string("items can lie on the ground only if the game has the prefab ") +
                    inQuotes(dropPrefab));
}

int drop(lua_State* lua)
{
    World& world = worldToChange(lua);
    requireDrops(world);
    const ItemId item = takeItem(lua, 1);
    const Vec3 position = takeVector(lua, 2);
    for (int left = takeCount(lua, 3); left > 0; left -= world.game->items[item].stackSize) {
        Sandbox::spend(lua, stepsForEffect);
        dropStacks(world, {{item, std::min(left, world.game->items[item].stackSize)}}, position);
    }
    return 0;
}

int spillItems(lua_State* lua)
{
    World& world = worldToChange(lua);
    requireDrops(world);
    requireAlive(world, takeEntity(lua, 1));
    Sandbox::spend(lua, stepsForEffect);
    dropInventory(world, takeEntity(lua, 1));
    return 0;
}

} // namespace

std::vector<ApiFunction> survivalFunctions()
{
    return {
        {"give", guarded<giveItems>, "entity:Entity item:string count:integer?", "integer",
         "Adds items to an entity's inventory. Returns how many did not fit."},
        {"take", guarded<takeItems>, "entity:Entity item:string count:integer?", "boolean",
         "Takes items from an entity's inventory, from the hand first. It takes none if there are too few."},
        {"count", guarded<countItems>, "entity:Entity item:string", "integer",
         "How many of an item an entity carries."},
        {"wear", guarded<wearItem>, "entity:Entity uses:integer?", "",
         "Wears the item in an entity's hand down, if it has a `durability`."},
        {"keep", guarded<keepEntity>, "entity:Entity", "",
         "Keeps a creature that has spawned by itself from despawning, and from counting towards its "
         "`most`."},
        {"drop", guarded<drop>, "item:string position:Vector count:integer?", "",
         "Drops items at a position, to be picked up. The game needs a prefab called `drop`.",
         ApiFunction::Names::Item},
        {"spill", guarded<spillItems>, "entity:Entity", "", "Drops an entity's whole inventory."},
    };
}

} // namespace lapidary
