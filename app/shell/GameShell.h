#pragma once

#include "facets/ShellDriver.h"
#include "input/InputRouter.h"
#include "platform/Audio.h"
#include "platform/GameWatcher.h"
#include "platform/Translator.h"
#include "shell/AwardQueue.h"
#include "shell/GameChecks.h"
#include "shell/PickupQueue.h"
#include "shell/ScreenRoute.h"
#include "shell/ShellWindow.h"
#include "shell/ToastQueue.h"
#include "shell/WorldSession.h"

#include <QTimer>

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

/// The program in its window: the launcher, a game's menus, and its worlds. It wires input to the simulation,
/// and the simulation's snapshots to the facets and the scene, once a frame.
class GameShell {
public:
    /// Throws Error if the window cannot be made or the world cannot be opened.
    explicit GameShell(ShellOptions options);
    GameShell(const GameShell&) = delete;
    GameShell& operator=(const GameShell&) = delete;
    ~GameShell();

    [[nodiscard]] QQuickWindow& window() { return m_window.window(); }
    [[nodiscard]] float aspect();
    /// Null unless a world is open.
    [[nodiscard]] WorldSession* world() { return m_world.get(); }
    [[nodiscard]] Tools& tools() { return m_tools; }
    [[nodiscard]] const FacetHub& hub() const { return m_hub; }
    [[nodiscard]] const Route::Values& route() const { return m_route.values(); }
    /// Whether all that was asked for has opened, and the whole view is drawn.
    [[nodiscard]] bool isLoaded() const;

    void send(const Action& action);
    /// Runs it from the event loop. If it fails, a screen tells why.
    void post(const ShellCommand& command);

    /// Called when each frame has been prepared, before it is drawn. Frames then follow each other without
    /// end.
    void setFrameHandler(std::function<void()> handler);
    /// Runs the event loop until the player quits. Rethrows whatever stopped the game or its graphics.
    void run();
    /// Whatever stopped the game or its graphics, or null.
    std::exception_ptr failure() const { return m_failure; }
    /// Set if that is why `run` has returned.
    const std::optional<EditWish>& editWish() const { return m_editWish; }
    /// Saves the open world, if any, and closes it. Throws Error if it cannot be saved, or a recording has
    /// failed.
    void finish();

private:
    /// What the shell keeps of the open game.
    struct OpenGame;

    // GameShell.cpp: frames, and what the facets show.
    void connectWindow();
    void fail(std::exception_ptr failure);
    void advance(bool inFrame);
    void followWorld();

    [[nodiscard]] ScreenRoute::Scene sceneNow() const;
    void showRoute();
    void showInput();
    void showGameInfo();
    void showProblem(const QString& title, const std::string& text, bool canReload = false);
    void warn(const std::string& text);

    // GameShellEffects.cpp: what is heard, and what the world asks to be shown.
    void present(const Effect& effect);
    /// Does some work on the audio if anyone is listening, and warns of a file that cannot be played.
    void sound(const std::function<void()>& work);
    /// Plays the game's sound `ui/NAME`, if it has one.
    void playCue(const std::string& name);
    void chooseLoops();
    void showAwards();
    /// An empty id takes the pin off.
    void pin(const std::string& achievement);

    // GameShellSettings.cpp
    void setSetting(const QString& name, const QVariant& value);
    void applySettings();
    [[nodiscard]] ViewRadii radii() const;
    void applyTheme(ThemeTokens tokens);
    void applyLanguage();
    void applyWindow();
    void applyBindings();
    void saveSettings();
    void rebind(const std::string& action, Device device, const std::string& input);

    // GameShellWorlds.cpp: opening and closing games and worlds.
    void setGame(std::optional<CheckedGame> game);
    void loadProfile();
    void showLists();
    /// Shows the facets what there is while no world is open.
    void showProfile();
    [[nodiscard]] OpenGame& game();
    [[nodiscard]] std::function<LoadedWorld()> loaderOf(std::shared_ptr<WorldFile> file, StartOptions start);
    void beginLoading(const std::filesystem::path& path, const std::string& name, std::uint64_t seed);
    void enterWorld(LoadedWorld loaded);
    void pause();
    void takeThumbnail();
    /// Returns why it failed, or nothing.
    [[nodiscard]] std::string saveWorld();
    /// Ends its recording, and lets go of it.
    void dropWorld();
    void closeWorld();
    void leaveWorld(bool evenUnsaved);
    void restoreCheckpoint();
    void quit();
    void edit();

    // GameShellReloading.cpp: following the game's files. What returns text returns their faults, and has
    // then changed nothing.
    bool followFiles(const GameWatcher::Changes& changes);
    [[nodiscard]] std::string renewScreens();
    [[nodiscard]] std::string reloadData();
    /// Keeps the world and its history.
    void takeRules(std::shared_ptr<const Game> game);
    /// Saves what the screens show as a scenario for the designer.
    void capture();

    // GameShellTools.cpp: the developer's tools, and recording.
    void connectTools();
    void attachTools();
    void followTools();
    void showTools();
    void toggleTools();
    /// What the player's wish for a pause comes to.
    void pauseOrHold();
    void applySteering();
    [[nodiscard]] bool isHeld() const { return m_world && m_world->published().status.isHeld; }
    [[nodiscard]] std::unique_ptr<Recorder> nextRecorder();

    // GameShellCommands.cpp
    void obey(const ShellCommand& command);
    void goBack();
    void makeGame(const std::string& name, const QString& inFolder, const QString& from);
    void reportScreen(const QString& screen, const QString& cause);
    void reloadScreens();
    void openFirstScreen();

    // In order of dependence, so that each is destroyed before what it uses.
    ShellOptions m_options;
    SettingsFile m_settings;
    Translator m_translator;
    Audio m_audio;
    WorkerPool m_workers;
    ThemeSource m_theme;
    FacetHub m_hub;
    ShellDriver m_driver;
    std::unique_ptr<OpenGame> m_game;
    Bindings m_bindings;
    /// The game as the route knows it, with the screens that it has now.
    std::shared_ptr<const Game> m_routed;
    ScreenRoute m_route;
    ToastQueue m_toasts;
    PickupQueue m_pickups;
    AwardQueue m_awards;
    Tools m_tools;
    ShellWindow m_window;
    std::future<LoadedWorld> m_loading;
    std::unique_ptr<WorldSession> m_world;
    InputRouter m_input;
    QTimer m_pulse;
    QTimer m_settingsDue;
    std::optional<GameWatcher> m_watcher;

    bool m_fromLauncher;
    bool m_paused = false;
    /// Whether the open world has no file, and whether the player has been told that quitting would lose
    /// progress.
    bool m_unsaved = false;
    bool m_warnedOfLoss = false;
    std::string m_saveProblem;
    bool m_hasCheckpoint = false;
    /// Whether the world was opened again for new data, and its ground is not drawn yet.
    bool m_reloaded = false;
    /// Whether a picture has changed since the screens were made.
    bool m_picturesDue = false;
    /// Whether more than rules has changed since the data was read.
    bool m_dataDue = false;
    std::string m_dataFaults;
    /// How many worlds have been recorded, and why the last recording has stopped.
    int m_recordings = 0;
    std::string m_recordingProblem;
    std::optional<InputRouter::State> m_shownInput;
    QElapsedTimer m_sinceFrame;
    std::function<void()> m_onFrame;
    std::exception_ptr m_failure;
    std::optional<EditWish> m_editWish;
};

} // namespace lapidary
