#pragma once

#include "content/Reflect.h"
#include "content/Textures.h"
#include "content/TypesSection.h"

namespace lapidary {

/// Reads assets/models. It comes first, as does `listPrefabs`.
void readModels(const GameFolder& files, Faults& faults, Game& game);

} // namespace lapidary
