#pragma once

#include "platform/GameLocation.h"
#include "shell/GameShell.h"
#include "storage/WorldShelf.h"

namespace lapidary {

struct GameShell::OpenGame {
    explicit OpenGame(std::shared_ptr<const Game> loaded)
        : game(std::move(loaded)), shelf(userFolderOf(game->id) / "worlds"),
          profile(std::make_unique<Profile>(userFolderOf(game->id) / "profile.db", game))
    {
    }

    std::shared_ptr<const Game> game;
    WorldShelf shelf;
    /// While a world loads or is open, it belongs to that world.
    std::unique_ptr<Profile> profile;
    QString lastWorld;
};

} // namespace lapidary
