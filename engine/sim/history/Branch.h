#pragma once

#include "sim/Fingerprint.h"
#include "sim/Keyframe.h"

#include <deque>

/// What is kept of the past. Tick N is the state after N ticks, which the actions stamped N - 1 have led to.

namespace lapidary {

/// A summary of an event for the log. All else is found by running its tick again.
struct EventMark {
    /// An index into the segment's `subjects`.
    std::uint32_t subject = 0;
    /// How many of the segment's ticks came before its own.
    std::uint16_t offset = 0;
    /// How many rules answered it, up to the most that fits.
    std::uint8_t rules = 0;
    /// Its `EventKind::index`.
    std::uint8_t kind = 0;
};

/// A keyframe, and the ticks up to the next.
struct HistorySegment {
    [[nodiscard]] std::uint64_t first() const { return start.globals.tick; }
    [[nodiscard]] std::uint64_t last() const { return first() + fingerprints.size() - 1; }
    /// The actions that lead on from a tick.
    [[nodiscard]] std::span<const Action> actionsAt(std::uint64_t tick) const;
    /// The player's achievements by a tick, or null.
    [[nodiscard]] std::shared_ptr<const AchievementProgress> achievementsAt(std::uint64_t tick) const;
    /// Forgets all after a tick.
    void cutAt(std::uint64_t tick);
    /// Takes over the ticks of the segment that follows, and not its keyframe.
    void append(const HistorySegment& next);

    Keyframe start;
    /// The fingerprint of each tick, from the keyframe's on.
    std::vector<Fingerprint> fingerprints;
    /// In order, and stamped.
    std::vector<Action> actions = {};
    /// In order, and only those for which Event::isLogged holds.
    std::vector<EventMark> events = {};
    std::vector<std::string> subjects = {};
    /// The achievement progress, from each tick that changed it.
    std::vector<std::pair<std::uint64_t, std::shared_ptr<const AchievementProgress>>> achievementProgress =
        {};
    /// Once it is closed: the memory that it does not share with the next keyframe.
    std::size_t bytes = 0;
};

/// Ticks that are still to be run: those of a replay, or an old future that is being computed again.
struct InputScript {
    [[nodiscard]] std::span<const Action> actionsAt(std::uint64_t tick) const;

    std::uint64_t first = 0;
    std::uint64_t last = 0;
    /// In order, and stamped.
    std::vector<Action> actions = {};
    /// The expected fingerprints, from the first tick on; or empty.
    std::vector<Fingerprint> fingerprints = {};
    /// See `Fingerprint::matches`.
    Fingerprint::PartSet knownParts = Fingerprint::everyPart();
    /// Why a replay should open at its last tick, such as the failure of a test; or empty.
    std::string note = {};
};

/// One timeline of the history tree. A copy shares all but its last segment, and is safe on any thread.
struct Branch {
    [[nodiscard]] std::size_t size() const { return closed.size() + 1; }
    [[nodiscard]] const HistorySegment& operator[](std::size_t index) const
    {
        return index < closed.size() ? *closed[index] : open;
    }
    /// The index of the last segment that begins no later than a tick, or else 0.
    [[nodiscard]] std::size_t indexAt(std::uint64_t tick) const;
    [[nodiscard]] const HistorySegment& segmentAt(std::uint64_t tick) const { return (*this)[indexAt(tick)]; }

    [[nodiscard]] std::uint64_t first() const { return (*this)[0].first(); }
    /// The last tick that has been run, and the last that is known.
    [[nodiscard]] std::uint64_t computed() const { return open.last(); }
    [[nodiscard]] std::uint64_t last() const { return std::max(computed(), script ? script->last : 0); }
    /// The recorded input from a tick on.
    [[nodiscard]] InputScript scriptFrom(std::uint64_t tick) const;

    int id = 1;
    /// Why it was forked, and the tick at which it left its parent.
    std::string cause = {};
    std::uint64_t forkedAt = 0;
    std::deque<std::shared_ptr<const HistorySegment>> closed = {};
    HistorySegment open = {};
    std::shared_ptr<const InputScript> script = {};
};

/// Receives the segments that were really played. A segment replaces all from its first tick on, and one may
/// come again when it has grown.
class SegmentSink {
public:
    virtual ~SegmentSink() = default;
    /// With `begins`, the segment does not continue any earlier one.
    virtual void keep(const HistorySegment& segment, bool begins) = 0;
};

} // namespace lapidary
