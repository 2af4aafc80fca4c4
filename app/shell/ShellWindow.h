#pragma once

#include "devtools/Tools.h"
#include "shell/ScreenEngine.h"

#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

namespace lapidary {

/// The window. Its stage has two layers: the view of a world, and the screens, which have a QML engine to
/// themselves that can be thrown away. The tools lie beside the stage.
class ShellWindow {
public:
    /// The hub and the theme must outlive it.
    ShellWindow(FacetHub& hub, ThemeSource& theme, QSize size);
    ShellWindow(const ShellWindow&) = delete;
    ShellWindow& operator=(const ShellWindow&) = delete;
    /// Stops the drawing before the view goes.
    ~ShellWindow() { m_window.destroy(); }

    [[nodiscard]] QQuickWindow& window() { return m_window; }
    [[nodiscard]] QQuickItem& stage() { return m_stage; }

    /// Creates the 3D view ahead of time, so that `showScene` is quicker.
    void prepareView();
    /// The scene, which may be null, must live until the next call. Throws Error.
    void showScene(WorldScene* scene);
    /// What the icons of items are drawn from.
    void setModels(std::shared_ptr<const GameModels> models) { m_models = std::move(models); }

    /// Destroys the screens, and returns their engine, if there is one.
    std::unique_ptr<ScreenEngine> dropScreens();
    [[nodiscard]] std::unique_ptr<ScreenEngine> newEngine(const Game* game, const UnsavedFiles& unsaved);
    /// Throws Error.
    void loadScreens(std::unique_ptr<ScreenEngine> engine);
    /// Like `loadScreens`, but returns the faults of the screens that cannot be created.
    [[nodiscard]] DiagnosticList tryScreens(std::unique_ptr<ScreenEngine> engine);
    /// Shows a reload's faults over the screens, until it is given an empty text.
    void showFault(const QString& text);
    void retranslate();
    /// Makes room for the tools as they are, and gives them the focus or takes it back. They must outlive it.
    void showTools(Tools& tools);
    /// Makes the screens invisible or visible. Unlike hiding them, this leaves the focus where it is.
    void setScreensSeen(bool seen);

    /// A small PNG of the world without the screens. It must not be called while a frame is being made.
    [[nodiscard]] std::string thumbnail();

    /// If set, it is told of each error of a binding or a handler in a screen, in place of the terminal.
    std::function<void(const Diagnostic&)> onScreenError;

private:
    void fitStage();

    FacetHub* m_hub;
    ThemeSource* m_theme;
    std::shared_ptr<const GameModels> m_models;
    QQmlEngine m_viewEngine;
    QQuickWindow m_window;
    QQuickItem m_stage;
    QSizeF m_insets{0, 0};
    /// It stays when its world goes: Qt 6.4 goes on drawing an underlay that has been destroyed.
    std::unique_ptr<QObject> m_view;
    std::unique_ptr<QObject> m_world;
    std::unique_ptr<QObject> m_fault;
    /// The tools' panels beside the stage, and their overlays in the world.
    std::unique_ptr<QObject> m_tools;
    std::unique_ptr<QObject> m_worldTools;
    std::unique_ptr<ScreenEngine> m_screenEngine;
};

} // namespace lapidary
