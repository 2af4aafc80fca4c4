#pragma once

#include "facets/ListFacet.h"
#include "facets/game/StackFields.h"
#include "gameplay/survival/BlockOwned.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Inventory.h"
#include "gameplay/survival/Survival.h"

#define LAPIDARY_INVENTORY_SLOTS(FIELD)                              \
    FIELD(int, key, 0, "The number by which actions know the slot.") \
    FIELD(QString, item, {}, "The item's name, or empty.")           \
    FIELD(QString, label, {}, "Its display name.")                   \
    FIELD(QString, icon, {}, "An image URL, or empty.")              \
    FIELD(int, count, 0, "How many there are.")                      \
    FIELD(bool, inHotbar, false, "Whether its row is the hotbar.")   \
    FIELD(double, wear, 0, "How worn a tool is, from 0 to 1.")

#define LAPIDARY_CONTAINER(FIELD)                     \
    FIELD(bool, open, false, "Whether there is one.") \
    FIELD(QString, label, {}, "Its display name.")

namespace lapidary {

/// Null where the player has none.
[[nodiscard]] inline const Inventory* inventoryOf(const FacetInput& in)
{
    return in.snapshot->entities.find<Inventory>(in.snapshot->playerAt(in.player).entity);
}

/// The entity of the block that the player has opened, if any.
[[nodiscard]] inline Entity containerOf(const FacetInput& in)
{
    const Snapshot& snapshot = *in.snapshot;
    const auto* builder = snapshot.entities.find<Builder>(snapshot.playerAt(in.player).entity);
    return builder && snapshot.entities.find<BlockOwned>(builder->opened) ? builder->opened : Entity{};
}

template <typename List>
[[nodiscard]] std::vector<typename List::Values> slotRows(const FacetInput& in, const Inventory* inventory,
                                                          int firstKey)
{
    std::vector<typename List::Values> rows(inventory ? inventory->size : 0);
    for (int slot = 0; inventory && slot < inventory->size; ++slot) {
        typename List::Writer out{rows[slot]};
        out.key(firstKey + slot);
        writeStack(in, inventory->stacks[slot], out);
        out.inHotbar(firstKey == 0 && slot / hotbarSize == inventory->selected / hotbarSize);
    }
    return rows;
}

class InventorySlots : public lapidary::PlayerListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of all the player's slots.")
    LAPIDARY_LIST(InventorySlots, LAPIDARY_INVENTORY_SLOTS)

public:
    static std::uint64_t version(const FacetInput& in)
    {
        const Inventory* inventory = inventoryOf(in);
        return inventory ? Hasher::of(*inventory) : 0;
    }

    static std::vector<Values> list(const FacetInput& in)
    {
        return slotRows<InventorySlots>(in, inventoryOf(in), 0);
    }
};

class ContainerSlots : public lapidary::PlayerListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "A list of the slots of the block that the player has opened.")
    LAPIDARY_LIST(ContainerSlots, LAPIDARY_INVENTORY_SLOTS)

public:
    static std::uint64_t version(const FacetInput& in)
    {
        const auto* inventory = in.snapshot->entities.find<Inventory>(containerOf(in));
        return inventory ? Hasher::of(*inventory) : 0;
    }

    static std::vector<Values> list(const FacetInput& in)
    {
        return slotRows<ContainerSlots>(in, in.snapshot->entities.find<Inventory>(containerOf(in)),
                                        firstContainerSlot);
    }
};

class OpenContainer : public lapidary::PlayerFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO(
        "description",
        "The block with slots that the player has opened. `closeContainer` closes it, as does walking away.")
    LAPIDARY_FACET(OpenContainer, LAPIDARY_CONTAINER)

public:
    static void project(const FacetInput& in, Writer& out)
    {
        const Game& game = *in.snapshot->game;
        const auto* owner = in.snapshot->entities.find<BlockOwned>(containerOf(in));
        const BlockState block = owner ? in.snapshot->columns->block(owner->pos) : BlockState::Air;
        out.open(owner != nullptr);
        out.label(in.names->item(game.items.ofBlock(game.blocks[block].block)).label);
    }
};

} // namespace lapidary
