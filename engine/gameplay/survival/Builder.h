#pragma once

#include "content/Catalog.h"
#include "content/Items.h"
#include "core/Entity.h"
#include "core/Field.h"

namespace lapidary {

inline constexpr int swingTicks = 15;

struct Builder {
    static constexpr int id = 9;
    static constexpr auto name = "builder";
    static constexpr auto description = "Lets the entity dig, strike, place, use and pick up by its "
                                        "`controls`. It needs a walker and an inventory.";

    double reach = 5;
    int wait = 0;
    int damage = 1;
    double knockback = 6;
    ItemId hand = ItemId::None;
    int swing = 0;
    Entity opened;
    Ref<Catalog::Model> arm = {};

    static constexpr auto fields()
    {
        return fieldList(
            Field{"reach", &Builder::reach, "How far it reaches, in blocks.", 0, 8},
            Field{"wait", &Builder::wait, "The ticks until a held button repeats.", 0, 1e6},
            Field{"damage", &Builder::damage, "The damage of an unarmed blow, in points.", 0, 1e6},
            Field{"knockback", &Builder::knockback,
                  "The speed that a blow gives the target, in blocks a second.", 0, 60},
            Field{"hand", &Builder::hand, "The item that is drawn as the player's empty hand."},
            Field{"swing", &Builder::swing, "The ticks left of the arm's swing animation.", 0, swingTicks},
            Field{"opened", &Builder::opened, "The entity of the container block that it has open."},
            Field{"arm", &Builder::arm,
                  "A model that is drawn as [the player's arm](survival.md#the-arm), in place of `hand`."}
                .sparse());
    }
};

/// The block that a builder is at work on.
struct Digging {
    static constexpr int id = 34;
    static constexpr auto name = "#digging";

    BlockPos pos;
    /// From 0 to 1.
    double progress = 0;
    /// The id of the entity in whose voxels the block lies, or 0 for the level.
    std::uint64_t body = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"pos", &Digging::pos}, Field{"progress", &Digging::progress},
                         Field{"body", &Digging::body}.sparse());
    }
};

} // namespace lapidary
