#pragma once

#include "content/Game.h"
#include "content/GameFolder.h"
#include "content/timelines/Timeline.h"

namespace lapidary {

/// Gives the game its timelines, with only their names, so that any file can refer to them. Returns their
/// files.
[[nodiscard]] Named<Asset> listTimelines(const GameFolder& files, Faults& faults, Game& game);

/// Read parts of a timeline, for the editor. What is at fault is left out, or is as it would be at first.
void readTimelineSettings(ObjectReader& root, const Game& game, Timeline& timeline);
[[nodiscard]] std::optional<Element> readElement(const ValueReader& value, const Game& game);
void findNamedFiles(const GameFolder& files, Timeline& timeline);

/// Whether a field such as `frame.x` can be animated. Those that say what an element is, or how fast its own
/// time runs, cannot.
[[nodiscard]] bool canHaveKeys(std::string_view field);

/// The level that a timeline is shown on outside a game, or null for the endless world.
[[nodiscard]] const Level* levelOfTimeline(const Timeline& timeline, const Game& game);

} // namespace lapidary
