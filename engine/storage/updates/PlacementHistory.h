#pragma once

#include "content/Game.h"

namespace lapidary {

/// Remembers how a level's placements were paired across its last few layouts. `matchPlacements` has to
/// guess, and guesses do not undo each other, so a layout that comes back is paired from memory.
///
/// Each placement has a serial number that it keeps through updates.
class PlacementHistory {
public:
    /// `stored` is what `toValue` gave, or nothing. `placements` are the rows that the save has for its
    /// level.
    PlacementHistory(const Value& stored, std::span<const Value> placements);

    /// Like `matchPlacements`. `earlier` are the save's placements, and then those that earlier updates have
    /// left over, in the order in which they did. Call it once.
    [[nodiscard]] std::vector<std::optional<std::size_t>> match(std::span<const Value> earlier,
                                                                std::span<const Value> now, const Game& game);
    [[nodiscard]] Value toValue() const;

private:
    /// Each has the `hash` of its rows and their `serials`. The oldest is first, and the present one last.
    Value::List m_layouts;
    /// The serials of the placements that are left over.
    Value::List m_leftOver;
};

} // namespace lapidary
