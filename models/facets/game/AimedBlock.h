#pragma once

#include "facets/Facet.h"
#include "gameplay/survival/PlayerStatus.h"

#define LAPIDARY_AIMED_BLOCK(FIELD)                                    \
    FIELD(bool, found, false, "Whether one is within reach.")          \
    FIELD(QString, label, {}, "Its display name.")                     \
    FIELD(QString, state, {}, "Its name and properties.")              \
    FIELD(int, x, 0, "Its position.")                                  \
    FIELD(int, y, 0, "Its position.")                                  \
    FIELD(int, z, 0, "Its position.")                                  \
    FIELD(int, slotCount, 0, "How many stacks it can store.")          \
    FIELD(int, slotsUsed, 0, "How many of its slots are in use.")      \
    FIELD(double, dug, 0, "How far digging it has come, from 0 to 1.") \
    FIELD(bool, canHarvest, false, "Whether digging it with what is in hand would give its drops.")

namespace lapidary {

class AimedBlock : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The block under the crosshair.")
    LAPIDARY_FACET(AimedBlock, LAPIDARY_AIMED_BLOCK)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const PlayerStatus& player = statusIn(*in.snapshot, in.player);
        const BlockTable& blocks = in.snapshot->game->blocks;
        const BlockHit hit = player.aim.value_or(BlockHit{});
        out.found(player.aim.has_value());
        const ItemId item = in.snapshot->game->items.ofBlock(blocks[hit.state].block);
        out.label(item != ItemId::None || !player.aim ? in.names->item(item).label
                                                      : translated(blocks.type(hit.state).label));
        out.state(player.aim ? QString::fromStdString(blocks.describe(hit.state)) : QString());
        out.x(hit.pos.x);
        out.y(hit.pos.y);
        out.z(hit.pos.z);
        out.slotCount(player.aimSlots);
        out.slotsUsed(player.aimSlotsUsed);
        out.dug(player.dug);
        out.canHarvest(player.aim && player.canHarvest);
    }
};

} // namespace lapidary
