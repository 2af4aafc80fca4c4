#pragma once

#include "content/Items.h"
#include "core/Diagnostic.h"
#include "core/Maths.h"
#include "core/Value.h"

#include <optional>
#include <span>

namespace lapidary {

/// What the subject of an event names.
enum class EventSubject : std::uint8_t {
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

struct Event;
struct World;

/// A type of event. The kernel and each feature declare theirs in the namespace `events`.
struct EventType {
    /// What a subject names, such as `prefab`, or nothing if it is any text.
    [[nodiscard]] const char* noun() const;

    /// As rules write it.
    const char* name;
    EventSubject subject;
    /// Each as `name:type`, with spaces between.
    const char* fields;
    const char* description;
    /// Whether it is dropped once a rule has removed an entity among its fields.
    bool needsItsEntities = false;
    /// Whether one is still to be answered after what earlier rules have done. It may be null.
    bool (*stillHolds)(World&, const Event&) = nullptr;
};

/// A reference to an EventType.
class EventKind {
public:
    constexpr EventKind(const EventType& type) : m_type(&type) {}

    [[nodiscard]] const EventType* operator->() const { return m_type; }
    [[nodiscard]] const EventType& operator*() const { return *m_type; }
    bool operator==(const EventKind&) const = default;
    /// Its place in `eventKinds()`. It may change with the program, so nothing stores it.
    [[nodiscard]] std::size_t index() const;

private:
    const EventType* m_type;
};

namespace events {
inline constexpr EventType start{
    "start", EventSubject::Level, "level:string first:boolean away:number at:string?",
    "A world or a level begins. Unless it is the `first` visit, the level is [as it was left](levels.md) "
    "`away` seconds of the clock ago. Loading a save is no start."};
inline constexpr EventType tick{"tick", EventSubject::None, "",
                                "Sixty times a second, in the phases that run."};
inline constexpr EventType timer{"timer", EventSubject::Any, "name:string data:any count:integer",
                                 "A timer is due. `count` says for which time, from 1."};
inline constexpr EventType sequenceStep{
    "sequenceStep", EventSubject::Any, "name:string step:integer data:any",
    "A [sequence](sequences.md#sequences) begins, or goes on after a wait."};
inline constexpr EventType action{"action", EventSubject::Action, "name:string value:any player:integer",
                                  "One of the game's actions is pressed, or sent by a screen."};
inline constexpr EventType release{"release", EventSubject::Action, "name:string player:integer",
                                   "The input of one of the game's actions is let go."};
inline constexpr EventType message{"message", EventSubject::Any, "name:string data:any",
                                   "A rule has called `game.send`."};
inline constexpr EventType phaseEnter{"phaseEnter", EventSubject::Phase, "phase:string from:string",
                                      "A phase begins."};
inline constexpr EventType phaseLeave{"phaseLeave", EventSubject::Phase, "phase:string to:string",
                                      "A phase ends."};
inline constexpr EventType spawn{"spawn", EventSubject::Prefab, "entity:Entity", "An entity has been made."};
inline constexpr EventType playerJoined{"playerJoined", EventSubject::None, "player:integer entity:Entity",
                                        "A [player](players.md) other than the first has joined."};
inline constexpr EventType playerLeft{"playerLeft", EventSubject::None, "player:integer entity:Entity",
                                      "One has left. Their entity can be read until the tick ends."};
} // namespace events

/// Something that happened in a tick, for the rules to answer within that tick.
struct Event {
    EventKind kind = events::tick;
    /// What a rule can filter the event by, such as the name of the timer or of the prefab.
    std::string subject = {};
    Value::Record fields = {};
    /// How many rules in a row have led to it.
    int depth = 0;
    /// For a sequence's step: how many of `World::stoppedSequences` came before it, and so do not stop it.
    std::size_t earlierStops = 0;
    /// For a sequence's step: whether it is a condition that did not hold in the tick before.
    bool asksAgain = false;

    /// The history leaves out what comes in every tick.
    [[nodiscard]] bool isLogged() const { return kind != events::tick && !asksAgain; }
};

/// All kinds of event: the kernel's, and then the features'.
[[nodiscard]] std::span<const EventKind> eventKinds();
/// In any letter case. Null if there is none.
[[nodiscard]] const EventType* findEventType(std::string_view name);
/// Like `findEventType`, but throws Error with the nearest name.
[[nodiscard]] EventKind eventKindNamed(std::string_view name);

/// An output of the simulation, such as a sound or a toast. No state depends on it, and none is lost however
/// few snapshots are shown.
struct Effect {
    enum class Kind : std::uint8_t {
        /// `text` is its name. The `details` may hold a `volume`, a `pitch`, a `name` to stop it by, and the
        /// entity that it `follows`.
        Sound,
        /// `text` is the name that sounds were given, and `amount` the seconds in which they fade.
        StopSound,
        /// `text` is its name, `item` what its crumbs are of, and `amount` its scale.
        Particles,
        /// The player has gained an `amount` of an `item`.
        Pickup,
        /// `text` is the name of one to open, and the `details` are the properties that a rule gave it.
        /// Without any, it opens only if no other is open.
        Screen,
        CloseScreen,
        Toast,
        /// `text` is the id of one that has been earned.
        Achievement,
        /// What a rule printed.
        Log,
        /// `file:line: cause` of a rule or an expression that was stopped. The `details` of those hold the
        /// `file`, the `line`, the `cause` and a `traceback`, which has a line for each caller. A limit's
        /// warning has none.
        Fault,
        /// `amount` is its strength, and the `details` hold its `seconds`.
        Shake,
        /// A rule asks for one of the shell's phases.
        Pause,
        Title
    };

    Kind kind = Kind::Log;
    std::string text = {};
    std::optional<Vec3> position = {};
    ItemId item = ItemId::None;
    double amount = 0;
    Value details = {};

    [[nodiscard]] bool isRuleFailure() const { return kind == Kind::Fault && !details.isNothing(); }
    /// The failure of a rule, as the editor lists it.
    [[nodiscard]] Diagnostic diagnostic() const
    {
        return errorAt(details["file"].text(), static_cast<int>(details["line"].integer()),
                       details["cause"].text());
    }
    /// What the terminal shows of a Log or a Fault.
    [[nodiscard]] std::string logText() const { return text + details["traceback"].text(); }
};

} // namespace lapidary
