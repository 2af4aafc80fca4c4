#pragma once

#include "content/Game.h"
#include "core/SharedList.h"
#include "physics/Raycast.h"
#include "sim/components/Inventory.h"

namespace lapidary {

/// A place in the hotbar.
struct SlotView {
    int place = 0;
    Stack stack;
    bool selected = false;

    bool operator==(const SlotView&) const = default;
};

struct PlayerView {
    Vec3 position{};
    Vec3 eye{};
    /// The eye a tick earlier, to interpolate from. After a respawn it equals `eye`.
    Vec3 eyeBefore{};
    double yaw = 0;
    double pitch = 0;
    bool flying = false;
    bool swimming = false;
    bool sprinting = false;
    bool crouching = false;
    bool onGround = false;
    int health = 0;
    int maxHealth = 0;
    int fullness = 0;
    int maxFullness = 0;
    /// The slot in hand, counted over all rows, and the number of rows.
    int selected = 0;
    int rows = 0;
    const Biome* biome = nullptr;
    std::optional<BlockHit> aim;
    /// The slots of the block aimed at, and how many of them are in use.
    int aimSlots = 0;
    int aimSlotsUsed = 0;
};

/// The state after a tick. Immutable, and safe on any thread.
///
/// Its large parts are shared with earlier snapshots for as long as they do not change, so their addresses
/// are their version stamps, down to single sections and rows.
struct Snapshot {
    std::shared_ptr<const Game> game;
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    std::uint64_t hash = 0;
    /// Days since midnight before the start; the fraction is the time of day.
    double days = 0;
    std::size_t entityCount = 0;
    PlayerView player;
    SharedList<SlotView> hotbar;

    std::shared_ptr<const ColumnMap> columns;
    /// Not a part of the state: it depends on the view and on the workers.
    std::size_t pendingColumns = 0;
};

} // namespace lapidary
