#pragma once

#include "content/Traits.h"

namespace lapidary {

/// The components of what lies about.

struct Pickup {
    static constexpr int id = 18;
    static constexpr auto name = "pickup";
    static constexpr auto description = "Goes into the inventory of a builder who comes near.";

    ItemId item = ItemId::None;
    int count = 1;
    int wait = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"item", &Pickup::item, "Its name."},
                         Field{"count", &Pickup::count, "How many.", 0, maxStackSize},
                         Field{"wait", &Pickup::wait, "Ticks until it can be taken.", 0, 1e6});
    }
};

struct Loot {
    static constexpr int id = 19;
    static constexpr auto name = "loot";
    static constexpr auto description =
        "Some ticks after it has died, it drops its inventory and these items, and is gone.";

    std::vector<LootEntry> items;
    int delay = 0;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"items", &Loot::items, "What it may drop, as in a block's `loot`.", 0, mostLootEntries},
            Field{"delay", &Loot::delay, "The ticks that are left of that time.", 0, 1e6});
    }
};

struct Lifetime {
    static constexpr int id = 20;
    static constexpr auto name = "lifetime";
    static constexpr auto description =
        "Is gone after a time, which stands still while the player is far away.";

    int ticks = 600;

    static constexpr auto fields()
    {
        return fieldList(Field{"ticks", &Lifetime::ticks, "What is left of it.", 0, 1e9});
    }
};

/// A block on its way down.
struct Falling {
    static constexpr int id = 35;
    static constexpr auto name = "#falling";

    BlockState block = BlockState::Air;

    static constexpr auto fields() { return fieldList(Field{"block", &Falling::block}); }
};

/// It appeared by a rule of spawns.json or from a block, and goes when the player is far away.
struct Stray {
    static constexpr int id = 37;
    static constexpr auto name = "#stray";

    static constexpr auto fields() { return fieldList(); }
};

} // namespace lapidary
