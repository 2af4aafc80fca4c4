#pragma once

#include "content/Definitions.h"
#include "tiles/TileMap.h"

namespace lapidary {

/// Classes and lists within a property. The bound also ends a class that holds itself.
inline constexpr int maxPropertyDepth = 6;

struct Game;
class Faults;

/// The prefab of a trigger region that names none. A game with a tile map has it, whether or not it has the
/// file.
inline constexpr auto regionPrefab = "region";

/// Gives a level the entities that the objects of a map stand for, and the start if one is a spawn point.
void readMapObjects(const TileMap& map, const Game& game, Faults& faults, Level& level);

/// The components that an object's entity starts with, as far as those have no faults.
[[nodiscard]] ComponentValues componentsOfObject(const TileMap& map, const MapLayer& layer,
                                                 const MapObject& object, const Game& game);

/// What a custom property holds, with the members of a class as a record. Nothing for a file, whose path
/// differs from machine to machine.
[[nodiscard]] Value valueOfProperty(const TiledNode& property, const NodeRef& classes);
/// All of them as a record, laid over another.
[[nodiscard]] Value withProperties(Value record, const Properties& properties, const NodeRef& classes);

} // namespace lapidary
