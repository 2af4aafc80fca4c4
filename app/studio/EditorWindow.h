#pragma once

#include "core/WorkerPool.h"
#include "editor/Workbench.h"
#include "platform/Audio.h"
#include "studio/CanvasScene.h"
#include "studio/StageFacets.h"

#include "shell/GameUrls.h"
#include "studio/Waveforms.h"
#include <QElapsedTimer>
#include <QQmlEngine>
#include <QQuickWindow>

namespace lapidary {

class Designer;
class GameShell;

struct EditorOptions {
    std::filesystem::path game;
    /// The file to open first, or empty.
    std::filesystem::path file = {};
    std::optional<EyePose> pose = std::nullopt;
    /// Without one, the window is as it was left with this game, or else 1280 by 720.
    std::optional<QSize> size = std::nullopt;
    bool interactive = true;
    /// In place of the setting.
    std::optional<Quality> quality = std::nullopt;
};

/// The authoring mode in its window. It wires the workbench to the renderer, and runs its playtests in a
/// window of their own.
class EditorWindow : public QObject {
public:
    /// Throws Error.
    explicit EditorWindow(const EditorOptions& options);
    ~EditorWindow() override;

    QQuickWindow& window() { return m_window; }
    Workbench& bench() { return *m_bench; }
    CanvasScene& canvas() { return *m_canvas; }
    Designer& designer() { return *m_designer; }
    /// The running playtest, or null.
    GameShell* playtest() { return m_playtest.get(); }

    /// Whether the whole view is drawn, and whether all that was asked for has opened too.
    bool isDrawn() const { return !m_stale && m_settled; }
    bool isLoaded() const { return m_bench->isIdle() && isDrawn(); }
    /// Whether the user has closed it.
    bool isClosed() const { return m_closed; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    /// Those of the designer, and the choice of the graphics quality.
    std::vector<EditorCommand> ownCommands();
    void placeWindow(const std::optional<QSize>& size);
    void playSound(const Asset& sound, double volume = 1);
    void presentEffects(const CanvasView& view);
    void prepareFrame();
    void startPlaytest(UnsavedFiles unsaved, const Playtest& test);
    void endPlaytest();

    // In order of dependence, so that each is destroyed before what it uses.
    WorkerPool m_workers;
    std::unique_ptr<Designer> m_designer;
    Waveforms m_waveforms{[this] { redraw(); }};
    std::unique_ptr<Workbench> m_bench;
    StageFacets m_facets;
    GameUrls m_gameUrls{[this] { return m_bench->context().folder; }};
    QQmlEngine m_engine;
    QQuickWindow m_window;
    std::unique_ptr<QObject> m_root;
    std::unique_ptr<CanvasScene> m_canvas;
    std::unique_ptr<GameShell> m_playtest;
    /// Plays a timeline's sounds. A playtest has its own.
    std::optional<Audio> m_audio;
    QElapsedTimer m_clock;
    QTimer m_nextFrame;
    QTimer m_signals;
    bool m_stale = true;
    bool m_settled = false;
    bool m_closed = false;
};

} // namespace lapidary
