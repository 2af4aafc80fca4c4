#pragma once

#include "content/CoreComponents.h"
#include "content/Game.h"

namespace lapidary {

class GameFolder;

/// Gives the game the names of its levels. It comes first, so that any file can name them.
void listLevels(const GameFolder& files, Faults& faults, Game& game);
/// Takes in the levels' files and the worlds, and reads the levels that are due. The game's prefabs must have
/// been read.
void openLevels(const GameFolder& files, Faults& faults, Game& game, LevelLoading loading);

/// Whether a map could name a file as a tileset, a template or its classes, by its path in the game.
[[nodiscard]] bool mayBeLinkedFromMap(const std::filesystem::path& inGame);

/// What players call a level. For one that the game lacks or cannot read, it is made from the name.
[[nodiscard]] std::string labelOfLevel(const Game& game, const std::string& name);
/// A level's place in its world with its size, for which it may have to be read. Throws Error.
[[nodiscard]] std::optional<WorldPlace> worldPlaceOf(const Game& game, std::size_t level);

/// Where a level's file has the entity or the map's object with a name, and which way an entity faces.
[[nodiscard]] std::optional<Transform> findPlace(const Level& level, std::string_view name, const Game& game);
/// The names that `findPlace` knows.
[[nodiscard]] std::vector<std::string> placeNamesOf(const Level& level);
/// The cause of a fault for a name that it does not know.
[[nodiscard]] std::string noSuchPlace(const Level& level, std::string_view name);

} // namespace lapidary
