#pragma once

#include "authoring/document/FileChanges.h"
#include "formats/JsonText.h"

namespace lapidary {

struct EventType;

/// Where a game's files name its things. A subject is one of `item` (which a block is too), `prefab`,
/// `level`, `structure`, `biome`, `effect`, `texture`, `sound`, `model`, `sprite`, `pattern`, `timeline`,
/// `achievement`, `node`, the game's own `variable`, `component`, `phase` and `action`, `name` for that of an
/// entity or an object, and `file` for a path.

/// The kind of a file, such as `blocks` for blocks.json, and `prefabs` for any file in that folder.
std::string sortOfFile(const std::filesystem::path& path, const std::filesystem::path& folder);

/// What the text at a place of a file names, or nothing. `any` stands for text of the game's own components.
std::string subjectAt(const std::string& sort, const JsonPath& path, const Game& game);
/// The same in achievements.json, where that depends on the text and on what is beside it.
std::string subjectInAchievements(const JsonText& json, const JsonPath& path);
/// The same for the keys of the object at a place.
std::string subjectOfKeys(const std::string& sort, const JsonPath& path);

bool isExpressionAt(const std::string& sort, const JsonPath& path);

/// The subject of the name that filters an event.
std::string subjectOfEvent(const EventType& event);

std::vector<std::string> namesOfSubject(const std::string& subject, const Game& game);

/// The subject and the name by which a game knows a file. The subject is empty if it knows it by none.
std::pair<std::string, std::string> thingOfFile(const std::filesystem::path& path,
                                                const std::filesystem::path& folder);

struct Renaming {
    FileChanges changes;
    /// The places, as `file:line`, where the old name was left because it may mean something else.
    std::vector<std::string> doubts;
};

/// The changes that rename a thing in a game's saved files. Throws Error if the new name is invalid or taken.
Renaming renameThing(const Game& game, const std::string& subject, const std::string& from,
                     const std::string& to);

/// The same for a file and whatever thing it is. `to` has no folder and no ending.
Renaming renameFile(const Game& game, const std::filesystem::path& file, const std::string& to);

} // namespace lapidary
