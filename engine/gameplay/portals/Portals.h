#pragma once

#include "content/Catalog.h"
#include "core/Field.h"
#include "sim/LevelChange.h"

namespace lapidary {

struct Feature;
struct World;

struct Portal {
    static constexpr int id = 49;
    static constexpr auto name = "portal";
    static constexpr auto description = "A [door](levels.md) to a level, for a player who walks into its "
                                        "`trigger`. Without a trigger, it gets one.";

    Ref<Catalog::Level> level = {};
    std::string at = {};
    Transition transition = Transition::Fade;
    bool open = true;

    static constexpr auto fields()
    {
        return fieldList(Field{"level", &Portal::level, "The level that it leads to."},
                         Field{"at", &Portal::at,
                               "The spawn point or the entity there at which the players arrive. Without "
                               "one, it is the level's start."},
                         Field{"transition", &Portal::transition, "How the picture changes."},
                         Field{"open", &Portal::open,
                               "Whether it lets players through. A locked door is one that is not."});
    }
};

/// Marks a player who has arrived or is about to respawn until their first contacts are known, so that a
/// portal which they appear in does not send them back.
struct JustArrived {
    static constexpr int id = 50;
    static constexpr auto name = "#justArrived";

    static constexpr auto fields() { return fieldList(); }
};

/// Doors, and the edges at which the maps of a world adjoin.
[[nodiscard]] Feature portalsFeature();

/// Takes the players through a portal that one of them has entered in this tick.
void usePortals(World& world);

} // namespace lapidary
