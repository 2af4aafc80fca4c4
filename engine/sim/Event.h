#pragma once

#include "content/Items.h"
#include "core/Maths.h"
#include "core/Value.h"

#include <optional>
#include <span>

namespace lapidary {

enum class EventKind : std::uint8_t {
    Start,
    Tick,
    Timer,
    Action,
    Release,
    Message,
    PhaseEnter,
    PhaseLeave,
    Cue,
    TimelineEnd,
    Reward,
    Spawn,
    Damage,
    Death,
    Land,
    Step,
    Splash,
    Attack,
    Impact,
    Explosion,
    Collision,
    TriggerEnter,
    TriggerLeave,
    Collect,
    BlockHit,
    BlockDug,
    BlockPlaced,
    BlockUsed,
    BlockLanded,
    ItemGained,
    ItemCrafted,
    ItemEaten,
    ItemUsed
};

/// Something that happened in a tick, for the rules to answer within that tick.
struct Event {
    EventKind kind = EventKind::Tick;
    /// What a rule can narrow its interest to, such as the name of the timer or of the prefab.
    std::string subject = {};
    Value::Record fields = {};
    /// How many rules in a row have led to it.
    int depth = 0;
};

struct EventInfo {
    enum class Subject : std::uint8_t {
        None,
        Any,
        Level,
        Action,
        Phase,
        Prefab,
        Block,
        Item,
        Timeline,
        Achievement
    };

    /// What a subject names, such as `prefab`, or nothing if it is any text.
    [[nodiscard]] const char* noun() const;

    /// As rules write it.
    const char* name;
    Subject subject;
    /// Each as `name:type`, with spaces between.
    const char* fields;
    const char* description;
};

/// By EventKind.
[[nodiscard]] std::span<const EventInfo> eventInfos();

/// In any letter case. Throws Error with the nearest name if there is none.
[[nodiscard]] EventKind eventKindNamed(std::string_view name);

/// Something for the world outside. No state depends on it, and none is lost however few snapshots are shown.
struct Effect {
    enum class Kind : std::uint8_t {
        /// `text` is its name.
        Sound,
        /// `text` is its name, `item` what its crumbs are of, and `amount` its scale.
        Particles,
        /// The player has gained an `amount` of an `item`.
        Pickup,
        /// `text` is the name of one to open.
        Screen,
        Toast,
        /// `text` is the id of one that has been earned.
        Achievement,
        /// What a rule printed.
        Log,
        /// `file:line: cause` of a rule or an expression that was stopped.
        Fault,
        /// A rule asks for one of the shell's phases.
        Pause,
        Title
    };

    Kind kind = Kind::Log;
    std::string text = {};
    std::optional<Vec3> position = {};
    ItemId item = ItemId::None;
    double amount = 0;
};

} // namespace lapidary
