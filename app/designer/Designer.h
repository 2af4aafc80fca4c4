#pragma once

#include "authoring/document/DocumentKinds.h"
#include "designer/Audit.h"
#include "designer/Mocks.h"
#include "designer/Rehearsal.h"
#include "platform/GameWatcher.h"

#include <QPointer>

class QQuickItem;

namespace lapidary {

class ScreenEditor;
class Workbench;

/// The previews of whichever screen is in front in the workbench, and what its editors share.
class Designer : public QObject {
public:
    enum class Page : std::uint8_t { Properties, Mocks, Subscribers, Log, Audits };
    struct Settings {
        Viewing viewing;
        Page page = Page::Properties;
        /// Whether input goes to the screen, and not to its layout.
        bool tries = false;
        /// By Audit::Kind.
        std::array<bool, 4> overlays{};
        int leastTarget = Audit::leastTarget;
        /// Of the canvas. With a zoom of 1, all fits.
        double zoom = 1;
        QPointF pan;
    };

    /// The pool must outlive it.
    explicit Designer(WorkerPool& workers);
    ~Designer() override;

    /// For the workbench. The designer must outlive its documents.
    [[nodiscard]] DocumentKind kind();
    [[nodiscard]] std::vector<EditorCommand> commands();
    /// It draws into `holder`, which lies under the canvas.
    void attach(Workbench& bench, QQuickItem& holder);
    void detach();
    /// For the time of a playtest.
    void setResting(bool resting);

    /// Makes this the editor whose screen is shown, unless it is.
    void serve(ScreenEditor& editor, Workshop& workshop);
    void forget(const ScreenEditor& editor);
    /// The text, the settings or the scenario has changed. Typing shows after a short pause.
    void update(bool isTyping = false);
    void chooseScenario(const std::string& name);
    void showMoment();
    void setLive(bool live);

    /// Only while it serves an editor.
    [[nodiscard]] Rehearsal& rehearsal() { return *m_rehearsal; }
    [[nodiscard]] Mocks& mocks() { return m_mocks; }
    /// Whether the previews show the text as it is now.
    [[nodiscard]] bool isCurrent() const;
    /// It changes whenever the screens are made anew.
    [[nodiscard]] int edition() const { return m_edition; }
    /// Each as `file:line: cause`.
    [[nodiscard]] DiagnosticList faults() const;
    /// Where a preview lies on the canvas.
    [[nodiscard]] QRectF frameOf(const Preview& preview) const;
    [[nodiscard]] const Audit& auditOf(Preview& preview);
    /// Makes the screens anew, so that what was set from outside is gone.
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
    };

    void sync();
    void rest();
    void pulse();
    bool followFiles(const GameWatcher::Changes& changes);
    void askForScreen();

    WorkerPool* m_workers;
    Workbench* m_bench = nullptr;
    Workshop* m_workshop = nullptr;
    ScreenEditor* m_editor = nullptr;
    QPointer<QQuickItem> m_board;
    std::filesystem::path m_folder;
    /// Made before the editor's window has the keyboard.
    Rehearsal::Windows m_windows;
    std::unique_ptr<Rehearsal> m_rehearsal;
    std::optional<GameWatcher> m_watcher;
    Mocks m_mocks;
    Shown m_shown;
    /// What has changed on the disk and is not shown yet.
    std::optional<GameWatcher::Changes> m_due;
    std::map<const Preview*, Audit> m_audits;
    DiagnosticList m_failure;
    int m_edition = 0;
    bool m_resting = false;
    bool m_wasLive = false;
    bool m_hasNews = false;
    std::size_t m_warnings = 0;
    QTimer m_pulse;
    QTimer m_typing;
    QElapsedTimer m_sincePulse;
    QElapsedTimer m_sinceDescribed;
};

} // namespace lapidary
