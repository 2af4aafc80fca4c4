#pragma once

#include "content/Items.h"
#include "core/Entity.h"
#include "core/Field.h"

namespace lapidary {

inline constexpr int swingTicks = 15;

struct Builder {
    static constexpr int id = 9;
    static constexpr auto name = "builder";
    static constexpr auto description =
        "Digs, strikes, places, uses and picks up by its controls. It needs a walker and an inventory.";

    double reach = 5;
    int wait = 0;
    int damage = 1;
    double knockback = 6;
    ItemId hand = ItemId::None;
    int swing = 0;
    Entity opened;

    static constexpr auto fields()
    {
        return fieldList(
            Field{"reach", &Builder::reach, "In blocks.", 0, 8},
            Field{"wait", &Builder::wait, "Ticks until a held button acts again.", 0, 1e6},
            Field{"damage", &Builder::damage, "The points that a blow of its bare hand takes.", 0, 1e6},
            Field{"knockback", &Builder::knockback, "Of a blow, in blocks a second.", 0, 60},
            Field{"hand", &Builder::hand, "The item that the player sees while holding none."},
            Field{"swing", &Builder::swing, "The ticks that are left of a swing of its arm.", 0, swingTicks},
            Field{"opened", &Builder::opened, "The entity of the block whose slots it is looking into."});
    }
};

/// The block that a builder is at work on.
struct Digging {
    static constexpr int id = 34;
    static constexpr auto name = "#digging";

    BlockPos pos;
    /// From 0 to 1.
    double progress = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"pos", &Digging::pos}, Field{"progress", &Digging::progress});
    }
};

} // namespace lapidary
