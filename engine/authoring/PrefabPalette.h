#pragma once

#include "authoring/document/Editor.h"

namespace lapidary {

/// The name of the picture by which a palette shows a prefab.
std::string pictureOfPrefab(const Prefab& prefab, const Game& game);

/// A palette of the game's prefabs. `chosen` must outlive it.
Palette prefabPalette(const Game& game, std::string& chosen);

} // namespace lapidary
