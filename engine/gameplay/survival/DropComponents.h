#pragma once

#include "content/Traits.h"

namespace lapidary {

/// The components of dropped items and of other short-lived entities.

struct Pickup {
    static constexpr int id = 18;
    static constexpr auto name = "pickup";
    static constexpr auto description =
        "A dropped item, which goes into the inventory of a builder who comes near.";

    ItemId item = ItemId::None;
    int count = 1;
    int wait = 0;
    int wear = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"item", &Pickup::item, "The item's name."},
            Field{"count", &Pickup::count, "The number of items.", 0, maxStackSize},
            Field{"wait", &Pickup::wait, "The ticks until it can be picked up.", 0, 1e6},
            Field{"wear", &Pickup::wear, "How much of the item's `durability` is used up.", 0, 1e6}.sparse());
    }
};

struct Loot {
    static constexpr int id = 19;
    static constexpr auto name = "loot";
    static constexpr auto description =
        "Shortly after the entity dies, it drops its inventory and these items, and is removed.";

    std::vector<LootEntry> items;
    int delay = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"items", &Loot::items, "Its loot table, as in a block's `loot`.", 0, maxLootEntries},
            Field{"delay", &Loot::delay, "The ticks from its death until it drops them, which count down.", 0,
                  1e6});
    }
};

struct Lifetime {
    static constexpr int id = 20;
    static constexpr auto name = "lifetime";
    static constexpr auto description =
        "Removes the entity after a time. The time stands still while the player is far away.";

    int ticks = 600;

    static constexpr auto fields()
    {
        return fieldList(Field{"ticks", &Lifetime::ticks, "The ticks that are left.", 0, 1e9});
    }
};

/// A block on its way down.
struct Falling {
    static constexpr int id = 35;
    static constexpr auto name = "#falling";

    BlockState block = BlockState::Air;

    static constexpr auto fields() { return fieldList(Field{"block", &Falling::block}); }
};

/// Marks an entity that was spawned by spawns.json or by a block. It despawns when the player is far away.
struct Despawnable {
    static constexpr int id = 37;
    static constexpr auto name = "#stray";

    static constexpr auto fields() { return fieldList(); }
};

} // namespace lapidary
