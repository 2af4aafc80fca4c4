#pragma once

#include "designer/PreviewDriver.h"
#include "platform/OffscreenWindow.h"
#include "shell/ScreenEngine.h"

namespace lapidary {

/// The screens on one display, in a window and an engine of their own, so that their focus, popups and size
/// are as in the game.
class Preview {
public:
    /// Where an object is written.
    struct Origin {
        std::filesystem::path file;
        int line = 0;
        int column = 0;

        /// As `file:line`.
        [[nodiscard]] std::string text() const;
    };

    /// The window and the backstage must outlive it. Throws Error.
    Preview(const Display& display, OffscreenWindow& window, Backstage& backstage,
            std::function<void(const std::string&)> log);

    /// Returns the faults of these screens, and keeps the engine for `exchange` if they have none.
    [[nodiscard]] DiagnosticList compile(const QStringList& urls, const UnsavedFiles& unsaved,
                                         const std::shared_ptr<const GameModels>& models);
    /// Drops the screens that it shows, and with `pictures` what Qt has cached of any.
    void clear(bool pictures);
    /// Shows the screens of the engine that it has kept, and keeps the other until `settle`. Returns the
    /// faults of those that cannot be made.
    DiagnosticList exchange();
    void settle() { m_kept.reset(); }
    [[nodiscard]] bool hasScreens() const { return m_engine != nullptr; }
    void setTheme(const ThemeTokens& tokens, const Viewing& viewing);
    void retranslate();
    /// Returns whether there is a new picture.
    bool draw();

    [[nodiscard]] const Display& display() const { return m_display; }
    [[nodiscard]] OffscreenWindow& offscreen() { return *m_window; }
    [[nodiscard]] QQuickWindow& window() { return m_window->window(); }
    void polish() { m_window->polish(); }
    [[nodiscard]] const QImage& picture() const { return m_picture; }
    [[nodiscard]] const FacetHub& hub() const { return m_hub; }
    [[nodiscard]] PreviewDriver& driver() { return m_driver; }
    [[nodiscard]] double scale() const { return m_theme.circumstances().scale; }
    /// What the screens have warned of since they were loaded, each as `file:line: cause`.
    [[nodiscard]] const DiagnosticList& warnings() const { return m_warnings; }

    /// It has no file for an object that no QML has made.
    [[nodiscard]] Origin originOf(const QObject& object);
    /// Of it, or else of the nearest item round it, in a file of the game if there is one.
    [[nodiscard]] Origin ownOriginOf(const QQuickItem& item);
    /// Items in the order of drawing, each followed by what else belongs to it.
    [[nodiscard]] std::vector<QObject*> objects();

private:
    void noteWarnings(const QList<QQmlError>& errors);

    Display m_display;
    ThemeSource m_theme;
    FacetHub m_hub;
    PreviewDriver m_driver;
    OffscreenWindow* m_window;
    DiagnosticList m_warnings;
    /// While `originOf` waits for its answer.
    Origin* m_asked = nullptr;
    std::unique_ptr<ScreenEngine> m_kept;
    std::unique_ptr<ScreenEngine> m_engine;
    QImage m_picture;
};

/// What stands for the world behind a screen.
void paintBackdrop(QPainter& painter, const QRectF& area);

} // namespace lapidary
