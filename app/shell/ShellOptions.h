#pragma once

#include "scene/WorldScene.h"
#include "shell/GameChecks.h"
#include "sim/Simulation.h"
#include "storage/Replay.h"

#include "scene/Quality.h"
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
    /// A screen to open once all else has loaded.
    QString screen = {};
    /// These override the settings, until the player changes those.
    std::optional<int> viewRadius = std::nullopt;
    std::optional<int> detailRadius = std::nullopt;
    std::optional<Quality> quality = std::nullopt;
    std::optional<QSize> windowSize = std::nullopt;
    /// Whether someone is at the controls, and so should hear the game and be told what the controls are.
    bool interactive = true;
    /// Whether it is a packed game, which has no editor and no tools, and does not follow its files.
    bool shipped = false;
    /// Set for a playtest from the editor, which saves nothing, and calls this in place of quitting or
    /// leaving the world.
    std::function<void()> endPlaytest = {};
    /// In a playtest: the id of the achievement that is pinned to the HUD.
    std::string pinned = {};
    /// In a playtest: what the editor has not saved.
    UnsavedFiles unsaved = {};
    /// In a playtest: is told of each rule that fails, each error in a screen, and each other warning.
    std::function<void(const Diagnostic&)> onFault = {};
};

/// A request to open the editor, with where the player was.
struct EditRequest {
    std::filesystem::path game;
    /// Empty outside a level.
    std::string level = {};
    std::optional<CameraPose> camera = std::nullopt;
};

} // namespace lapidary
