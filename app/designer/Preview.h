#pragma once

#include "designer/Isolation.h"
#include "designer/PreviewDriver.h"
#include "platform/OffscreenWindow.h"
#include "shell/ScreenEngine.h"

namespace lapidary {

/// One preview: the screens on one display, with a window and a QML engine of their own, so that focus,
/// popups and size are as in the game.
class Preview {
public:
    /// The place in a QML file where an object is declared.
    struct Origin {
        std::filesystem::path file;
        int line = 0;
        int column = 0;

        /// As `file:line`.
        [[nodiscard]] std::string text() const;
    };

    /// The window and the session must outlive it. Throws Error.
    Preview(const Display& display, OffscreenWindow& window, PreviewSession& session,
            std::function<void(const std::string&)> log);

    /// Returns the faults of these screens, and keeps the engine for `exchange` if they have none.
    [[nodiscard]] DiagnosticList compile(const QStringList& urls, const UnsavedFiles& unsaved,
                                         const std::shared_ptr<const GameModels>& models);
    /// Destroys the screens that it shows. With `pictures`, it also clears Qt's image cache.
    void clear(bool pictures);
    /// Swaps in the engine that `compile` has kept, and keeps the old one until `settle`. Returns the faults
    /// of screens that cannot be created.
    DiagnosticList exchange();
    void settle() { m_kept.reset(); }
    [[nodiscard]] bool hasScreens() const { return m_engine != nullptr; }
    void setTheme(const ThemeTokens& tokens, const ViewOptions& viewOptions);
    void retranslate();
    /// Moves what follows the world to where that now is.
    void placeAnchors();
    /// Draws only these items anew from here on, or with none all again.
    void isolate(const std::vector<QQuickItem*>& items);
    /// Returns whether there is a new picture.
    bool draw();

    [[nodiscard]] const Display& display() const { return m_display; }
    [[nodiscard]] OffscreenWindow& offscreen() { return *m_window; }
    [[nodiscard]] QQuickWindow& window() { return m_window->window(); }
    void polish() { m_window->polish(); }
    [[nodiscard]] const QImage& picture() const { return m_picture; }
    [[nodiscard]] const FacetHub& hub() const { return m_hub; }
    [[nodiscard]] PreviewDriver& driver() { return m_driver; }
    [[nodiscard]] double scale() const { return m_theme.options().scale; }
    /// What the screens have warned of since they were loaded, each as `file:line: cause`.
    [[nodiscard]] const DiagnosticList& warnings() const { return m_warnings; }

    /// Where an object is declared. The file is empty for one that no QML has created.
    [[nodiscard]] Origin originOf(const QObject& object);
    /// Where an item or its nearest ancestor is declared, preferring the game's files to the shell's.
    [[nodiscard]] Origin ownOriginOf(const QQuickItem& item);
    /// All objects: the items in drawing order, each followed by its children that are not items.
    [[nodiscard]] std::vector<QObject*> objects();

private:
    void noteWarnings(const QList<QQmlError>& errors);

    Display m_display;
    ThemeSource m_theme;
    FacetHub m_hub;
    PreviewDriver m_driver;
    OffscreenWindow* m_window;
    PreviewSession* m_session;
    CameraRig m_rig;
    DiagnosticList m_warnings;
    /// Where the warning handler writes its answer while `originOf` runs.
    Origin* m_asked = nullptr;
    std::unique_ptr<ScreenEngine> m_kept;
    std::unique_ptr<ScreenEngine> m_engine;
    std::optional<Isolation> m_isolation;
    QImage m_picture;
};

/// Paints the gradient that stands in for the world behind a screen.
void paintBackdrop(QPainter& painter, const QRectF& area);

} // namespace lapidary
