#pragma once

#include "facets/Facet.h"
#include "gameplay/survival/PlayerStatus.h"

#define LAPIDARY_PLAYER_STATS(FIELD)                                                 \
    FIELD(int, health, 0, "Hit points; two make a heart.")                           \
    FIELD(int, maxHealth, 0, "The maximum hit points.")                              \
    FIELD(int, fullness, 0, "Food points, which activity uses up.")                  \
    FIELD(int, maxFullness, 0, "The maximum food points.")                           \
    FIELD(int, air, 0, "The ticks of breath that are left.")                         \
    FIELD(int, maxAir, 0, "The maximum ticks of breath.")                            \
    FIELD(bool, inDanger, false, "Whether a quarter of the health or less is left.") \
    FIELD(bool, dead, false, "Whether the player is waiting to respawn.")

namespace lapidary {

class PlayerStats : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "How the player is doing.")
    LAPIDARY_FACET(PlayerStats, LAPIDARY_PLAYER_STATS)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const PlayerStatus& player = statusIn(*in.snapshot, in.player);
        out.health(player.health);
        out.maxHealth(player.maxHealth);
        out.fullness(player.fullness);
        out.maxFullness(player.maxFullness);
        out.air(player.air);
        out.maxAir(player.maxAir);
    }

    static void derive(const Values& now, Writer& out)
    {
        out.inDanger(now.maxHealth > 0 && now.health * 4 <= now.maxHealth);
        out.dead(now.maxHealth > 0 && now.health == 0);
    }
};

} // namespace lapidary
