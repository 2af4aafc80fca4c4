#pragma once

#include "designer/Viewing.h"
#include "facets/Scenario.h"
#include "facets/ShellDriver.h"
#include "input/PlayerInput.h"
#include "platform/Translator.h"
#include "shell/Presenter.h"

namespace lapidary {

class WorkerPool;

/// The game behind the designer's previews: a new world that stands still under a scenario, or one that runs.
/// It keeps nothing, and touches none of the player's files.
class Backstage {
public:
    /// The pool must outlive it.
    Backstage(WorkerPool& workers, ShellDriver::CommandSink commands);
    Backstage(const Backstage&) = delete;
    Backstage& operator=(const Backstage&) = delete;
    ~Backstage();

    /// A running world goes on in it. With `playable` false it has faults, and no world is made. Throws
    /// Error.
    void setGame(const std::shared_ptr<const Game>& game, bool playable);
    void setViewing(const Viewing& viewing);
    void setMoment(Scenario::Moment moment);
    /// The world waits while it is not live. Throws Error.
    void setLive(bool live);
    /// Takes the running world's newest tick, and lets toasts come and go. Returns whether anything may have
    /// changed.
    bool advance();

    /// Returns whether the input does anything in the running world.
    bool steer(const std::string& input, double strength);
    [[nodiscard]] PlayerInput& player() { return m_player; }
    void toast(const QString& text) { m_presenter.toast(text); }

    [[nodiscard]] bool isLive() const { return m_live; }
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return m_game; }
    /// With the scenario's variables. Never null once it has a game.
    [[nodiscard]] const std::shared_ptr<const Snapshot>& snapshot() const { return m_snapshot; }
    [[nodiscard]] const std::vector<Languages::Values>& languages() const { return m_translator.languages(); }
    /// What the facets show, before the scenario's.
    [[nodiscard]] ShellDriver& source() { return m_source; }
    [[nodiscard]] QVariantMap mockOf(const QString& key) const
    {
        return m_live ? QVariantMap() : m_moment.facets.value(key).toMap();
    }
    /// It changes with what lies under the scenario.
    [[nodiscard]] Epoch edition() const { return m_edition; }

private:
    struct Running;

    void showWorld();
    void showShell();

    WorkerPool* m_workers;
    Translator m_translator;
    std::shared_ptr<const Game> m_game;
    bool m_playable = false;
    Bindings m_bindings;
    Viewing m_viewing;
    Scenario::Moment m_moment;
    /// After the first tick of a new world.
    std::shared_ptr<const Snapshot> m_first;
    std::shared_ptr<const Snapshot> m_snapshot;
    ShellDriver m_source;
    std::unique_ptr<Running> m_running;
    PlayerInput m_player;
    Presenter m_presenter{m_source};
    bool m_live = false;
    Epoch m_edition = freshEpoch();
};

} // namespace lapidary
