#pragma once

#include "shell/ShellSettings.h"
#include "storage/Profile.h"
#include "storage/WorldStore.h"

#include <future>

namespace lapidary {

/// The open game and its profile, and the life of its worlds: loading, pausing, saving and closing.
class GameSession {
public:
    GameSession(ShellContext& shell, ShellSettings& settings);

    /// With null, no game is open.
    void setGame(const std::shared_ptr<const Game>& game);
    /// Null if no game is open.
    [[nodiscard]] std::shared_ptr<const Game> game() const { return m_game ? m_game->game : nullptr; }
    /// These two throw Error if no game is open.
    [[nodiscard]] const Game& requireGame() { return *open().game; }
    [[nodiscard]] WorldStore& store() { return open().store; }
    /// Whether the player came to the game through the launcher.
    [[nodiscard]] bool isFromLauncher() const { return m_fromLauncher; }

    /// Gives the facets the profile's values, for the time when no world is open.
    void showProfile();
    /// Refreshes the facets that list games and worlds, and those that describe the open game.
    void showLists();

    /// Starts to load the world that the options name.
    void loadFirstWorld();
    /// Starts to load a world, or to make one if it has a `name`.
    void beginLoading(const std::filesystem::path& path, const std::string& name, std::uint64_t seed);
    [[nodiscard]] bool isLoading() const { return m_loading.valid(); }
    [[nodiscard]] bool hasLoaded() const;
    /// Waits for the loading, and enters the world. Throws Error if it cannot be opened.
    void finishLoading() { enterWorld(std::exchange(m_loading, {}).get()); }

    /// Null unless a world is open.
    [[nodiscard]] WorldSession* world() const { return m_world.get(); }
    /// Once a frame, while a world is open: takes its newest snapshot to the scene and the facets.
    void followWorld(bool mayRest);
    /// Whether the loading screen is due.
    [[nodiscard]] bool awaitsWorld() const;
    [[nodiscard]] bool isPaused() const { return m_paused; }
    /// Stops the world, and saves it.
    void pause();
    /// Like `pause`, without saving.
    void setPaused(bool paused) { m_paused = paused; }

    /// Returns the reason if saving fails, or else nothing.
    [[nodiscard]] std::string saveWorld();
    void closeWorld();
    void restoreCheckpoint();
    /// By their keys in WorldList and BackupList. An empty `world` stands for the profile. Throws Error.
    void restoreBackup(const QString& world, const QString& backup);
    /// Saves and closes the open world, if any. Throws Error if it cannot be saved, or a recording has
    /// failed.
    void finish();

    /// Hot-reloads the rules of the open world, and keeps its history. With `isSameData`, the reloaded game
    /// also becomes the open one.
    void takeRules(std::shared_ptr<const Game> game, bool isSameData);
    /// Switches to a reloaded game, and reopens the world in `file` unless that is null. Throws Error.
    void reopen(const std::shared_ptr<const Game>& game, const std::shared_ptr<WorldFile>& file);

private:
    struct OpenGame {
        explicit OpenGame(std::shared_ptr<const Game> loaded);

        std::shared_ptr<const Game> game;
        WorldStore store;
        /// While a world loads or is open, it belongs to that world.
        std::unique_ptr<Profile> profile;
        QString lastWorld;
    };

    [[nodiscard]] OpenGame& open();
    void loadProfile();
    void showWarnings();
    void showGameInfo();
    [[nodiscard]] std::function<LoadedWorld()> loaderOf(std::shared_ptr<WorldFile> file, StartOptions start);
    void enterWorld(LoadedWorld loaded);
    void takeThumbnail();
    /// Ends the world's recording, and destroys the world.
    void dropWorld();
    [[nodiscard]] std::unique_ptr<Recorder> nextRecorder();
    void noteRecordingProblem(const std::string& problem);

    ShellContext& m_shell;
    ShellSettings& m_settings;
    std::unique_ptr<OpenGame> m_game;
    std::future<LoadedWorld> m_loading;
    std::unique_ptr<WorldSession> m_world;

    bool m_fromLauncher;
    bool m_paused = false;
    bool m_warnedOfMouse = false;
    /// Whether the open world has no file.
    bool m_unsaved = false;
    std::string m_saveProblem;
    bool m_hasCheckpoint = false;
    /// Whether the world was opened again for new data, and its ground is not drawn yet.
    bool m_reloaded = false;
    /// How many worlds have been recorded, and why the last recording has stopped.
    int m_recordings = 0;
    std::string m_recordingProblem;
};

} // namespace lapidary
