#pragma once

#include "sim/history/Branch.h"

/// The actions and events of a branch, as a log and as marks along its length.

namespace lapidary {

struct JournalEntry {
    enum class Kind : std::uint8_t {
        /// Moving, looking, aiming and letting go, of which there is a lot.
        Steering,
        Action,
        Event,
        Phase
    };

    [[nodiscard]] bool isAction() const { return kind <= Kind::Action; }
    bool operator==(const JournalEntry&) const = default;

    Kind kind = Kind::Action;
    /// The tick that it leads on from, and its index among that tick's actions or marks.
    std::uint64_t tick = 0;
    std::size_t index = 0;
    std::string name = {};
    std::string detail = {};
    /// For an event: how many rules handled it.
    int rules = 0;
    bool off = false;
};

struct JournalFilter {
    /// By JournalEntry::Kind.
    std::array<bool, 4> kinds{false, true, true, true};
    /// Search words. Each must be in the name or the detail, in any letter case; one after a minus must not.
    std::string words = {};
};

/// The entries that pass a filter, in order: the last `most` up to a tick, and the first `most` after it.
[[nodiscard]] std::vector<JournalEntry> readJournal(const Branch& branch, const JournalFilter& filter,
                                                    std::uint64_t around, std::size_t most);

/// For each of so many equal parts of a branch, a bit for each JournalEntry::Kind in it.
[[nodiscard]] std::vector<std::uint8_t> journalMarks(const Branch& branch, std::size_t parts);

} // namespace lapidary
