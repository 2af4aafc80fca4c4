#pragma once

#include "content/Game.h"
#include "content/Reading.h"

/// The key `renamed` of game.json.

namespace lapidary {

struct RenamedKind {
    /// Its key in `renamed`.
    const char* key;
    Catalog catalog;
};

/// Blocks and items share a catalog, so either key serves for both.
[[nodiscard]] std::span<const RenamedKind> renamedKinds();

/// All that can be renamed must have been read. A chain of names that leads nowhere gets a warning.
void readRenamed(const ValueReader& section, Game& game);
[[nodiscard]] Schema renamedSchema();

} // namespace lapidary
