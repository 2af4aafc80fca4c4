#pragma once

#include "core/Recycler.h"
#include "physics/Raycast.h"
#include "sim/World.h"

namespace lapidary {

class Ledger;
struct Showing;

/// A place in the hotbar.
struct SlotView {
    int place = 0;
    Stack stack;
    bool selected = false;

    bool operator==(const SlotView&) const = default;
};

struct PlayerView {
    Entity entity;
    Vec3 position{};
    Vec3 eye{};
    /// The eye a tick earlier, to interpolate from. After a respawn it equals `eye`.
    Vec3 eyeBefore{};
    double yaw = 0;
    double pitch = 0;
    /// Goes up when something other than the player's own input has turned the view.
    int turns = 0;
    bool flying = false;
    bool swimming = false;
    bool sprinting = false;
    bool crouching = false;
    bool onGround = false;
    int health = 0;
    int maxHealth = 0;
    int fullness = 0;
    int maxFullness = 0;
    /// In ticks.
    int air = 0;
    int maxAir = 0;
    /// The slot in hand, counted over all rows, and the number of rows.
    int selected = 0;
    int rows = 0;
    /// Null where the ground is not generated.
    const Biome* biome = nullptr;
    std::optional<BlockHit> aim = std::nullopt;
    /// The slots of the block aimed at, and how many of them are in use.
    int aimSlots = 0;
    int aimSlotsUsed = 0;
    /// Whether what is in hand would get its drops, and how far digging it has come, from 0 to 1.
    bool canHarvest = true;
    double dug = 0;
};

/// The state after a tick. Immutable, and safe on any thread.
///
/// Its large parts are shared with earlier snapshots for as long as they do not change, so their addresses
/// are their version stamps, down to single sections and rows.
struct Snapshot {
    std::shared_ptr<const Game> game;
    std::uint64_t seed = 0;
    std::uint64_t tick = 0;
    /// The ticks in phases that run.
    std::uint64_t played = 0;
    std::uint64_t hash = 0;
    /// Days since midnight before the start; the fraction is the time of day.
    double days = 0;
    std::size_t phase = Phase::playing;
    std::optional<std::size_t> level;
    std::size_t entityCount = 0;
    /// The sounds that rules have set to loop, or null.
    const Asset* music = nullptr;
    const Asset* ambience = nullptr;
    PlayerView player;
    SharedList<SlotView> hotbar;
    FrozenEntities entities;
    SharedList<Value> variables;
    /// Each is null if there are none.
    std::shared_ptr<const Bullets> bullets;
    std::shared_ptr<const std::vector<Flash>> flashes;
    /// Null unless a timeline is playing.
    std::shared_ptr<const Showing> showing;

    /// The column round which the view is streamed.
    ColumnPos focus;
    /// Each visit to a level has its own.
    std::shared_ptr<const ColumnSource> source;
    std::shared_ptr<const ColumnMap> columns;
    /// For what is seen from afar. It may lack the latest edits of the columns above.
    EditedColumns edited = {};
    /// Not a part of the state: it depends on the view and on the workers.
    std::size_t pendingColumns = 0;
    /// No part of the state either. Null if no player's achievements are followed.
    std::shared_ptr<const Ledger> ledger;
};

/// Makes the snapshots of a world, and remembers what they need of the time between them.
class SnapshotMaker {
public:
    void beginTick(const World& world);
    /// Call it once the player's input has turned the view.
    void noteSteering(const World& world);
    [[nodiscard]] std::shared_ptr<const Snapshot> make(World& world, std::uint64_t hash,
                                                       std::shared_ptr<const Showing> showing,
                                                       std::shared_ptr<const Ledger> ledger);

private:
    void noteTurn(const World& world);
    [[nodiscard]] PlayerView viewPlayer(const World& world) const;
    void viewHotbar(const World& world);

    Vec3 m_eyeBefore{};
    std::pair<double, double> m_look;
    int m_turns = 0;
    SharedList<SlotView> m_hotbar;
    Recycler<Bullets> m_bullets;
    Recycler<std::vector<Flash>> m_flashes;
};

} // namespace lapidary
