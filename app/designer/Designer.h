#pragma once

#include "authoring/document/DocumentKinds.h"
#include "designer/Audit.h"
#include "designer/Mocks.h"
#include "designer/PreviewSet.h"
#include "platform/GameWatcher.h"

#include <QPointer>

class QQuickItem;

namespace lapidary {

class PreviewEditor;
class Workbench;

/// The screen designer: it previews the screen of the active document, and holds what all screen editors
/// share.
class Designer : public QObject {
public:
    enum class Page : std::uint8_t { Properties, Mocks, Subscribers, Log, Audits, Animation };
    struct Settings {
        ViewOptions viewOptions;
        Page page = Page::Properties;
        /// Whether input goes to the screen, and not to its layout.
        bool tries = false;
        /// Which audits are drawn over the previews, by Audit::Kind.
        std::array<bool, 4> overlays{};
        int minTarget = minTouchTarget;
        /// The canvas's zoom. At 1, all previews fit.
        double zoom = 1;
        QPointF pan;
        /// Whether the still world is drawn behind the preview, and whether the canvas shows the flow
        /// instead.
        bool showsWorld = false;
        bool showsFlow = false;
        bool snaps = true;
        /// The spacing of the grid, or 0 for none, and the guides on each axis. All in pixels at 1280 by 720.
        int grid = 0;
        std::array<std::vector<double>, 2> guides;
        /// The group of widgets that the palette shows, or empty for all.
        std::string paletteGroup;
    };

    /// The pool must outlive it.
    explicit Designer(WorkerPool& workers);
    ~Designer() override;

    /// The kinds of document to register with the workbench. The designer must outlive its documents.
    [[nodiscard]] std::vector<DocumentKind> kinds();
    [[nodiscard]] std::vector<EditorCommand> commands();
    /// Starts to draw the previews into `holder`, which lies under the canvas.
    void attach(Workbench& bench, QQuickItem& holder);
    void detach();
    /// Suspends the previews while a playtest runs.
    void setSuspended(bool resting);

    /// Makes this the editor whose screen is previewed.
    void serve(PreviewEditor& editor, EditorContext& context);
    void forget(const PreviewEditor& editor);
    /// Refreshes the previews after the text, the settings or the scenario has changed. Typing is debounced.
    void update(bool isTyping = false);
    /// Makes an edit that the preview shows already, so that it is not compiled again.
    void keepPreviewDuring(const Callback& edit);
    /// Opens a screen's file. A part is shown within `shownIn`, if that is given.
    void open(const std::filesystem::path& file, const std::string& shownIn = {});
    /// The paths of the game's pictures, from its folder.
    [[nodiscard]] const std::vector<std::string>& pictures();
    /// Copies a picture into the game, unless it is there. Returns its path from the game's folder. Throws
    /// Error.
    std::string bringIn(const std::filesystem::path& file);
    /// Whether the world is drawn behind a preview.
    [[nodiscard]] bool showsWorldIn(const Preview& preview) const;
    void chooseScenario(const std::string& name);
    void showMoment();
    void setLive(bool live);

    /// Valid only while an editor's screen is previewed.
    [[nodiscard]] PreviewSet& previewSet() { return *m_previewSet; }
    [[nodiscard]] Mocks& mocks() { return m_mocks; }
    /// Whether the previews show the text as it is now.
    [[nodiscard]] bool isCurrent() const;
    /// Goes up whenever the screens are recreated.
    [[nodiscard]] int edition() const { return m_edition; }
    /// The faults of the game's data and of the previewed screens.
    [[nodiscard]] DiagnosticList faults() const;
    /// Where a preview lies on the canvas.
    [[nodiscard]] QRectF frameOf(const Preview& preview) const;
    [[nodiscard]] const Audit& auditOf(Preview& preview);
    /// Recreates the screens, which discards any property that was set from outside.
    void remake();
    void redraw();

    Settings settings;
    /// The preview that was last pointed at.
    std::size_t chosenPreview = 0;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Board;
    /// What the previews were made from.
    struct Shown {
        std::string screen;
        QVariantMap properties;
        UnsavedFiles code;
        UnsavedFiles data;
        UnsavedFiles theme;
        ViewOptions viewOptions;
    };

    [[nodiscard]] Shown wantedFrom(const UnsavedFiles& unsaved) const;
    void sync();
    void rest();
    void pulse();
    bool followFiles(const GameWatcher::Changes& changes);
    void askForScreen();

    WorkerPool* m_workers;
    Workbench* m_bench = nullptr;
    EditorContext* m_context = nullptr;
    PreviewEditor* m_editor = nullptr;
    QPointer<QQuickItem> m_board;
    std::filesystem::path m_folder;
    /// Created before the editor's window has the keyboard focus: see OffscreenWindow.
    PreviewSet::Windows m_windows;
    std::unique_ptr<PreviewSet> m_previewSet;
    std::optional<GameWatcher> m_watcher;
    Mocks m_mocks;
    Shown m_shown;
    /// What has changed on the disk and is not shown yet.
    std::optional<GameWatcher::Changes> m_due;
    std::map<const Preview*, Audit> m_audits;
    DiagnosticList m_failure;
    int m_edition = 0;
    std::optional<std::vector<std::string>> m_pictures;
    /// Whether an edit is under way that the preview shows already, and whether one has been since it was
    /// made.
    bool m_keepsPreview = false;
    bool m_isPatched = false;
    bool m_suspended = false;
    bool m_wasLive = false;
    bool m_hasNews = false;
    std::size_t m_warnings = 0;
    QTimer m_pulse;
    QTimer m_typing;
    QElapsedTimer m_sincePulse;
    QElapsedTimer m_sinceDescribed;
};

} // namespace lapidary
