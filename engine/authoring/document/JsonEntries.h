#pragma once

#include "authoring/document/Panels.h"
#include "authoring/document/Selection.h"
#include "formats/JsonText.h"

namespace lapidary {

// Edits to several entries of a JSON list or object, which keep the comments round them.

/// Moves an entry before another, or with the number of entries to the end. The comments above an entry go
/// with it.
void moveEntry(JsonText& json, const JsonPath& list, std::size_t from, std::size_t before);
/// Changes some entries, each as a text of its own. It parses the whole once, however many they are.
void editEntries(JsonText& json, const JsonPath& list, const std::set<std::size_t>& places,
                 const std::function<void(JsonText&)>& edit);
/// Adds to a list, which is made if need be. It too parses the whole once or twice.
void appendEntries(JsonText& json, const JsonPath& list, std::span<const std::string> entries);
/// Removes from a list. It parses the whole again only for the last entry and those before a comment.
void removeEntries(JsonText& json, const JsonPath& list, const std::set<std::size_t>& places);
/// Moves an item before another, or with the number of items to the end.
template <typename Item>
void moveBefore(std::vector<Item>& items, std::size_t from, std::size_t before)
{
    const auto at = [&](std::size_t place) { return items.begin() + static_cast<std::ptrdiff_t>(place); };
    if (from < before)
        std::rotate(at(from), at(from + 1), at(before));
    else
        std::rotate(at(before), at(from), at(from + 1));
}

/// Where a row that is dropped on another goes: the place that it comes before, and the one that it then has.
[[nodiscard]] inline std::pair<std::size_t, std::size_t> landingOf(std::size_t from, std::size_t target,
                                                                   ListRow::Landing landing)
{
    const std::size_t before = landing == ListRow::Landing::Before ? target : target + 1;
    return {before, from < before ? before - 1 : before};
}

} // namespace lapidary
