#pragma once

#include "sim/World.h"

namespace lapidary {

/// Makes the changes to a world all-or-nothing: unless it is committed, its end takes them all back, with the
/// events and the effects that they caused. Only what was printed stays. It costs what is changed.
///
/// It covers the entities, the variables, the blocks, the removals, the random numbers and what is asked for
/// the end of the tick. Code that a rule can reach changes anything else through `World::undo`.
class Transaction {
public:
    explicit Transaction(World& world);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() { m_isCommitted = true; }

private:
    World& m_world;
    std::uint64_t m_random;
    std::optional<LevelChange> m_nextLevel;
    bool m_wantedCheckpoint;
    std::size_t m_events;
    std::size_t m_effects;
    std::size_t m_removed;
    bool m_isCommitted = false;
};

} // namespace lapidary
