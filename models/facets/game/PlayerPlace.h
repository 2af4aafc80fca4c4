#pragma once

#include "facets/Facet.h"

#define LAPIDARY_PLAYER_PLACE(FIELD)                                   \
    FIELD(double, x, 0, "The position of the feet, eastwards.")        \
    FIELD(double, y, 0, "The height of the feet.")                     \
    FIELD(double, z, 0, "The position of the feet, southwards.")       \
    FIELD(double, yaw, 0, "Degrees clockwise from north.")             \
    FIELD(double, pitch, 0, "Degrees above the horizon.")              \
    FIELD(QString, biome, {}, "The biome's label.")                    \
    FIELD(int, skyLight, 0, "The sky light at the eyes, 0 to 15.")     \
    FIELD(int, blockLight, 0, "The block light at the eyes, 0 to 15.") \
    FIELD(bool, flying, false, "Whether flight is on.")                \
    FIELD(bool, swimming, false, "Whether the player is in a liquid.")

namespace lapidary {

class PlayerPlace : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "Where the player is.")
    LAPIDARY_FACET(PlayerPlace, LAPIDARY_PLAYER_PLACE)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const PlayerView& player = in.snapshot->playerAt(in.player);
        out.x(player.position.x);
        out.y(player.position.y);
        out.z(player.position.z);
        out.yaw(player.yaw);
        out.pitch(player.pitch);
        out.biome(player.biome ? translated(player.biome->label) : QString());
        out.skyLight(in.snapshot->columns->light(LightChannel::Sky, blockAt(player.eye)));
        out.blockLight(in.snapshot->columns->blockLight(blockAt(player.eye)));
        out.flying(player.flying);
        out.swimming(player.swimming);
    }
};

} // namespace lapidary
