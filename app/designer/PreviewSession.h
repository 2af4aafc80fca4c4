#pragma once

#include "authoring/StillWorld.h"
#include "designer/ViewOptions.h"
#include "facets/Scenario.h"
#include "facets/ShellDriver.h"
#include "gameplay/camera/CameraRig.h"
#include "gameplay/input/PlayerInput.h"
#include "platform/Translator.h"
#include "shell/Presenter.h"

namespace lapidary {

class WorkerPool;

/// Runs the game behind the designer's previews: a frozen new world with a scenario's mock values, or a live
/// one. It saves nothing, and touches none of the player's files.
class PreviewSession {
public:
    /// The pool must outlive it.
    PreviewSession(WorkerPool& workers, ShellDriver::CommandSink commands);
    PreviewSession(const PreviewSession&) = delete;
    PreviewSession& operator=(const PreviewSession&) = delete;
    ~PreviewSession();

    /// Switches to a reloaded game, keeping any live world. With `playable` false the game has faults, and no
    /// world is made. Throws Error.
    void setGame(const std::shared_ptr<const Game>& game, bool playable);
    void setViewOptions(const ViewOptions& viewOptions);
    void setMoment(Scenario::Moment moment);
    /// Takes the still world from a replay, or with an empty path from a new one again. Throws Error.
    void setReplay(const std::filesystem::path& replay);
    [[nodiscard]] const std::filesystem::path& replay() const { return m_replay; }
    /// Null while the game has faults.
    [[nodiscard]] StillWorld* still() { return m_still.get(); }
    /// Runs or pauses the world. Throws Error.
    void setLive(bool live);
    /// Takes the running world's newest tick, and lets toasts come and go. Returns whether anything may have
    /// changed.
    bool advance();

    /// Returns whether the input does anything in the running world.
    bool steer(const std::string& input, double strength);
    [[nodiscard]] PlayerInput& player() { return m_player; }
    /// How a window of this size sees the world. It has no snapshot if the game has no world.
    [[nodiscard]] ViewFrame frameOf(CameraRig& rig, const Vec2& size) const;
    void toast(const QString& text) { m_presenter.toast(text); }

    [[nodiscard]] bool isLive() const { return m_live; }
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return m_game; }
    /// The snapshot to show, with the scenario's variables applied. Never null once it has a game.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    [[nodiscard]] const std::vector<Languages::Values>& languages() const { return m_translator.languages(); }
    /// The source of the facets' values, before the scenario's mocks override them.
    [[nodiscard]] ShellDriver& source() { return m_source; }
    [[nodiscard]] QVariantMap mockOf(const QString& key) const
    {
        return m_live ? QVariantMap() : m_moment.facets.value(key).toMap();
    }
    /// Changes whenever the values under the scenario's mocks do.
    [[nodiscard]] Epoch edition() const { return m_edition; }

private:
    struct Running;

    void showWorld();
    void showShell();

    WorkerPool* m_workers;
    Translator m_translator;
    std::shared_ptr<const Game> m_game;
    PlayerBindings m_bindings = PlayerBindings(1);
    ViewOptions m_viewOptions;
    Scenario::Moment m_moment;
    std::filesystem::path m_replay;
    std::unique_ptr<StillWorld> m_still;
    std::shared_ptr<const Snapshot> m_snapshot;
    ShellDriver m_source;
    std::unique_ptr<Running> m_running;
    PlayerInput m_player;
    Presenter m_presenter{m_source};
    bool m_live = false;
    Epoch m_edition = freshEpoch();
};

} // namespace lapidary
