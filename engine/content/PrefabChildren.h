#pragma once

#include "content/Game.h"
#include "content/GameFolder.h"
#include <cstddef>

namespace lapidary {

/// The most entities that one prefab can make, with its children and theirs.
inline constexpr std::size_t maxPrefabEntities = 256;

/// A prefab's child as a level would place it, for a parent with this position and yaw.
[[nodiscard]] Level::Placement placeChild(const Prefab::Child& child, const Vec3& position, double yaw,
                                          const Game& game);

/// The children of a placed entity, with theirs after each.
[[nodiscard]] std::vector<Level::Placement> placeDescendants(const Level::Placement& parent, bool isSideView,
                                                             const Game& game);

/// Adds a fault for each prefab that holds itself or is past the limit, and takes its children away.
void limitChildren(Game& game, std::span<const Asset> files, Faults& faults);

} // namespace lapidary
