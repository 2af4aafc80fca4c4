#pragma once

#include "physics/Raycast.h"
#include "sim/AwakeArea.h"
#include "sim/LevelChange.h"
#include "sim/World.h"

namespace lapidary {

class AchievementProgress;

struct PlayerView {
    Entity entity;
    Vec3 position{};
    Vec3 eye{};
    /// The eye a tick earlier, to interpolate from. After a respawn it equals `eye`.
    Vec3 eyeBefore{};
    double yaw = 0;
    double pitch = 0;
    /// The yaw and the pitch that look actions turn: the player's own, or those of a camera that orbits them.
    Vec2 look{0};
    /// Goes up when something other than the player's own input has turned the view.
    int turns = 0;
    bool flying = false;
    bool swimming = false;
    bool sprinting = false;
    bool crouching = false;
    bool onGround = false;

    /// Null where the ground is not generated.
    const Biome* biome = nullptr;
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
    /// Like `hash`, but it stays the same while ticks pass in a phase that does not run and change nothing
    /// else.
    std::uint64_t timelessHash = 0;
    /// Days since midnight before the start; the fraction is the time of day.
    double days = 0;
    std::size_t phase = Phase::playing;
    std::optional<std::size_t> level;
    std::size_t entityCount = 0;
    /// The sounds that rules have set to loop, or null.
    const Asset* music = nullptr;
    const Asset* ambience = nullptr;
    std::vector<SoundLoop> sounds = {};
    PlayerView player;
    /// Players 2 and up, with no entity for one who is absent.
    std::vector<PlayerView> guests = {};

    FrozenEntities entities;
    SharedList<Value> variables;
    /// What the features have published, each found by its type.
    TypeMap views = {};

    /// The column round which the view is streamed.
    ColumnPos focus;
    /// Each visit to a level has its own, and so has each change of its tiles.
    std::shared_ptr<const ColumnSource> source;
    std::shared_ptr<const ColumnMap> columns;
    /// The edited columns, for the far terrain. It may lack the latest edits of the loaded columns.
    EditedColumns edited = {};
    /// Not a part of the state: it depends on the view and on the workers.
    std::size_t pendingColumns = 0;
    /// No part of the state either. Null if no player's achievements are followed.
    std::shared_ptr<const AchievementProgress> achievementProgress;
    /// Null in an editor's.
    std::shared_ptr<const AwakeArea> awakeArea = {};

    /// In an editor's: the level whose entities it shows, as that is being edited.
    std::shared_ptr<const Level> editedLevel = {};

    /// That by which play has come to this level.
    Transition transition = Transition::None;

    /// The level that the entities' placements are of, or null.
    [[nodiscard]] const Level* shownLevel() const
    {
        return editedLevel || !level ? editedLevel.get() : &game->level(*level);
    }
    /// It has no entity if that player has not joined.
    [[nodiscard]] const PlayerView& playerAt(int number) const
    {
        static const PlayerView absent;
        return number == 1                                     ? player
               : number > 1 && number - 2 < std::ssize(guests) ? guests[number - 2]
                                                               : absent;
    }
};

/// Makes the snapshots of a world, and remembers what they need of the time between them.
class SnapshotMaker {
public:
    void beginTick(const World& world);
    /// Call it once the player's input has turned the view.
    void noteSteering(const World& world);
    [[nodiscard]] std::shared_ptr<const Snapshot>
    make(World& world, std::uint64_t hash,

         std::shared_ptr<const AchievementProgress> achievementProgress);

private:
    void noteTurn(const World& world);
    [[nodiscard]] PlayerView viewPlayer(const World& world, Entity player) const;

    Vec3 m_eyeBefore{};
    Vec2 m_look{0};
    int m_turns = 0;
};

} // namespace lapidary
