#pragma once

#include "gameplay/survival/Inventory.h"
#include "physics/Raycast.h"
#include "sim/Snapshot.h"

namespace lapidary {

/// A place in the hotbar.
struct SlotView {
    int place = 0;
    Stack stack;
    bool selected = false;

    bool operator==(const SlotView&) const = default;
};

/// What a snapshot shows of the player's health, needs, hotbar and aim.
struct PlayerStatus {
    int health = 0;
    int maxHealth = 0;
    int fullness = 0;
    int maxFullness = 0;
    /// In ticks.
    int air = 0;
    int maxAir = 0;

    SharedList<SlotView> hotbar;
    /// The slot in hand, counted over all rows, and the number of rows.
    int selected = 0;
    int rows = 0;

    std::optional<BlockHit> aim;
    /// The slots of the block aimed at, and how many of them are in use.
    int aimSlots = 0;
    int aimSlotsUsed = 0;
    /// Whether the item in hand would get that block's drops, and how far digging it has come, from 0 to 1.
    bool canHarvest = true;
    double dug = 0;
};

/// Those of players 2 and up.
using GuestStatuses = std::array<PlayerStatus, maxPlayers - 1>;

/// All zeros for a snapshot without that player, such as an editor's.
[[nodiscard]] inline const PlayerStatus& statusIn(const Snapshot& snapshot, int player = 1)
{
    if (const auto* status = player == 1 ? snapshot.views.find<const PlayerStatus>() : nullptr)
        return *status;
    if (const auto* guests =
            player > 1 && player <= maxPlayers ? snapshot.views.find<const GuestStatuses>() : nullptr)
        return (*guests)[player - 2];
    static const PlayerStatus none;
    return none;
}

void publishStatus(const World& world, Snapshot& snapshot);

} // namespace lapidary
