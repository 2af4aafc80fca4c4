#pragma once

#include "scene/WorldScene.h"
#include "shell/GameChecks.h"
#include "sim/Simulation.h"
#include "storage/Replay.h"

#include <QSize>
#include <QString>

namespace lapidary {

struct ShellOptions {
    /// Without one, the launcher opens.
    std::optional<CheckedGame> game = std::nullopt;
    /// With this, a world opens in place of the title screen: from `worldFile`, or else one that is not
    /// saved.
    std::optional<StartOptions> start = std::nullopt;
    std::filesystem::path worldFile = {};
    /// With this and `start`, that world is the one of a replay.
    std::optional<Replay> replay = std::nullopt;
    /// Where the first world is recorded. Later ones get numbers.
    std::filesystem::path recording = {};
    /// To open once the rest has.
    QString screen = {};
    /// These two are in place of the settings, until the player changes those.
    std::optional<int> viewRadius = std::nullopt;
    std::optional<int> detailRadius = std::nullopt;
    std::optional<QSize> windowSize = std::nullopt;
    /// Whether someone is at the controls, and so should hear the game and be told what the controls are.
    bool interactive = true;
    /// Whether it is a packed game, which has no editor and no tools, and does not follow its files.
    bool shipped = false;
    /// With this, it is a playtest of the editor's: it keeps nothing, and calls this in place of quitting or
    /// leaving the world.
    std::function<void()> endPlaytest = {};
    /// In a playtest: the id of the achievement that is pinned to the HUD.
    std::string pinned = {};
    /// In a playtest: what the editor has not saved.
    UnsavedFiles unsaved = {};
};

/// Where the player was on asking for the editor.
struct EditWish {
    std::filesystem::path game;
    /// Empty outside a level.
    std::string level = {};
    std::optional<CameraPose> camera = std::nullopt;
};

} // namespace lapidary
