#pragma once

#include "sim/KeptLevels.h"
#include "sim/World.h"

namespace lapidary {

class AchievementProgress;

/// A keyframe comes at every tick that is a multiple of this, and at each checkpoint and change of level.
inline constexpr std::uint64_t ticksBetweenKeyframes = 60;

/// The input of the ticks that ran after a keyframe. While bodies move, the state can be kept only at some
/// ticks, and any other is reached by running these again.
struct InputTail {
    std::uint64_t ticks = 0;
    /// In order, and stamped.
    std::vector<Action> actions = {};

    static constexpr auto fields()
    {
        return fieldList(Field{"ticks", &InputTail::ticks}, Field{"actions", &InputTail::actions});
    }
};

/// The whole state between two ticks. It shares its bulk with the world, so that taking one is cheap, and it
/// is safe on any thread.
struct Keyframe {
    std::shared_ptr<const Game> game;
    std::shared_ptr<const ColumnSource> source;
    WorldGlobals globals;
    FrozenEntities entities;
    EntitySlots slots;
    SharedList<Value> variables;
    EditedColumns edited;
    /// Whether the player can come back to it.
    bool isCheckpoint = false;
    /// In the order of `featureStateTypes()`.
    std::vector<std::shared_ptr<const FeatureState>> states = {};
    InputTail inputTail = {};
    /// For a save with an input tail: the state after that tail, and its hash.
    std::shared_ptr<const Keyframe> present = {};
    std::uint64_t presentHash = 0;
    /// The player's achievements by then, or null.
    std::shared_ptr<const AchievementProgress> achievementProgress = {};
    /// The rules that actions::rules has put in force, or nothing. A save goes on with the game's own.
    Value rules = {};
    KeptLevels kept = {};
    Value unseen = {};

    [[nodiscard]] const Keyframe& latest() const { return present ? *present : *this; }
};

/// Receives a simulation's keyframes. It must take each one, and must not block the tick.
class KeyframeSink {
public:
    virtual ~KeyframeSink() = default;
    virtual void keep(Keyframe keyframe) = 0;
};

/// A state that was stored, ready to go on from.
struct SavedWorld {
    /// With the world's own generator settings, and placeholders for the blocks and items that are gone.
    std::shared_ptr<const Game> game;
    std::shared_ptr<const ColumnSource> source;
    WorldGlobals globals;
    Entities entities;
    std::vector<std::unique_ptr<FeatureState>> states;
    /// By the game's index.
    std::vector<Value> variables;
    EditedColumns columns;
    InputTail inputTail;
    Value rules = {};
    /// Whether the game no longer has its tile map, so that the player goes on at the game's start.
    bool hasLostLevel = false;
    KeptLevels kept = {};
    Value unseen = {};
};

struct World;

/// The state of a world between two ticks, without an input tail.
[[nodiscard]] Keyframe keyframeOf(World& world);
[[nodiscard]] Keyframe keyframeOf(SavedWorld saved);

} // namespace lapidary
