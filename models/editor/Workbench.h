#pragma once

#include "editor/CommandRegistry.h"
#include "editor/ManualBrowser.h"
#include "editor/WorkbenchLists.h"
#include "editor/WorkbenchState.h"

#include <QRectF>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace lapidary {

/// The authoring mode for one game: all that the window shows of the session, and what its input does.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it.")
    Q_PROPERTY(lapidary::WorkbenchState state READ state NOTIFY stateChanged FINAL)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged FINAL)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY statusChanged FINAL)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY statusChanged FINAL)
    /// The rows of `problems`, but for the one that sums up the tests.
    Q_PROPERTY(int problemCount MEMBER m_problemCount NOTIFY problemCountChanged FINAL)
    Q_PROPERTY(QSizeF viewSize MEMBER m_viewSize NOTIFY viewSizeChanged FINAL)
    Q_PROPERTY(lapidary::PanelLayout* panels READ panels CONSTANT FINAL)
    Q_PROPERTY(lapidary::ManualBrowser* manual READ manual CONSTANT FINAL)
    Q_PROPERTY(QRectF stage MEMBER m_stage NOTIFY overlayChanged FINAL)

public:
    /// `folder` must hold a game, whatever its faults.
    Workbench(WorkbenchHost host, const std::filesystem::path& folder);
    ~Workbench() override;

    /// Lists: `tabs`, `toolbar`, `files`, `layers`, `entities`, `history`, `problems`, `assets`, `marks`,
    /// `pictures`, `swatches`, `labels` and `sheetLabels`. Forms: `inspector`, `options`, `palette`,
    /// `paletteFooter` and `question`.
    Q_INVOKABLE lapidary::Rows* rows(const QString& name);
    Q_INVOKABLE QVariantList menu(const QString& name) const { return m_commands.menu(name); }
    /// The commands and the files that match what was typed, the best first.
    Q_INVOKABLE QVariantList search(const QString& typed) const;

    /// Runs a command by its id, such as `file.save`.
    Q_INVOKABLE void run(const QString& id);
    /// Handles a key. Returns whether it is a shortcut.
    Q_INVOKABLE bool press(int key, int modifiers);
    /// Clicks a row of a list, or with `button` from 0 one of its buttons.
    Q_INVOKABLE void pick(const QString& list, int index, int button = -1);
    /// Clicks a row with Shift or Ctrl, or with the right button.
    Q_INVOKABLE void toggle(const QString& list, int index);
    Q_INVOKABLE void askForMenu(const QString& list, int index);
    Q_INVOKABLE QVariantList contextMenu() const
    {
        return m_commands.contextMenu(m_rowMenu.empty() ? m_panels.contextMenu : m_rowMenu);
    }
    /// Drops one row of a list on another. `landing` is a ListRow::Landing.
    Q_INVOKABLE void drag(const QString& list, int from, int to, int landing);
    /// Drops a row at a point of the canvas.
    Q_INVOKABLE void place(const QString& list, int index, const QPointF& at);
    Q_INVOKABLE void searchAssets(const QString& words);
    Q_INVOKABLE void pickSwatches(int first, int last);
    /// Drops a swatch at a point of the canvas.
    Q_INVOKABLE void dropSwatch(int index, const QPointF& at);
    /// Nothing happens unless the field there still has this label.
    Q_INVOKABLE void setField(const QString& form, int index, const QString& label, const QString& value);
    Q_INVOKABLE void resetField(const QString& form, int index);
    /// Closes the dialog with one of its answers. -1 cancels.
    Q_INVOKABLE void answer(int index);
    Q_INVOKABLE void type(const QString& text);
    /// The completions for this start of the text, as the entries of a list.
    Q_INVOKABLE QVariantList complete(const QString& before) const;
    /// Takes files that were dropped at a point, in the coordinates of the canvas.
    Q_INVOKABLE void drop(const QList<QUrl>& files, const QPointF& at);
    Q_INVOKABLE void cancelWork() { m_session.jobs.cancel(); }
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }

    /// Keys as a shortcut spells them. Empty for a modifier alone.
    Q_INVOKABLE static QString shortcutOf(int key, int modifiers);

    PanelLayout* panels() { return &m_session.panels; }
    ManualBrowser* manual() { return &m_manual; }
    const WorkbenchState& state() const { return m_state; }
    QSizeF viewSize() const { return m_viewSize; }

    // The canvas calls these.
    void point(const Pointer& pointer);
    void steer(const Vec3& way);
    void setViewSize(const QSizeF& size);
    void setSheetSize(const QSizeF& size);
    /// Asks the editor for its overlay again.
    void drawOverlay();
    const Overlay& overlay() const { return m_overlay; }
    const Overlay& sheet() const { return m_sheet; }

    // The program calls these.
    const EditorContext& context() const { return m_session.context; }
    /// Null if no document is open.
    Editor* editor() const { return m_session.documents.editor(); }
    Document* document() const { return m_session.documents.current(); }
    /// Opens a file; without one, the game's first level or else its game.json. `then` is called once it is
    /// the active document.
    void open(std::filesystem::path file, const Callback& then = {});
    /// Opens the tabs of the last run, if there were any. Returns whether it has.
    bool reopenTabs() { return m_session.memory.reopenTabs(m_session.project); }
    EditorMemory& memory() { return m_session.memory; }
    /// Asks about unsaved work, and then quits.
    void close();
    /// Writes the recovery files now, and looks at the disk.
    void syncWithDisk();
    void fail(const std::string& title, const std::string& text);
    /// Lists a fault of the playtest, and marks its line.
    void showPlaytestFault(const Diagnostic& fault);
    /// Whether no work is under way, and the game has been read as it now is.
    bool isIdle() const;

Q_SIGNALS:
    /// The game may have been read again. It comes before the rows that show it.
    void gameChanged();
    void stateChanged();
    void textChanged();
    void statusChanged();
    void problemCountChanged();
    void viewSizeChanged();
    void overlayChanged();
    /// What the canvas shows may have changed.
    void viewChanged();
    /// A field that is being typed into should commit its text now.
    void aboutToAct();
    void searchRequested();
    void findRequested();
    /// The context menu should open at a point of the screen.
    void menuRequested(const QPointF& at);
    /// The text pane goes to a line, and with `enters` takes the focus.
    void lineRevealed(int line, bool enters);

private:
    /// Does something that the user has asked for, shows why if it fails, and describes all anew.
    void act(const Callback& callback);
    void refresh();
    Fields* fieldsOf(const QString& form);
    /// Starts and finishes the session's work on other threads.
    void poll();
    /// Whether a job or a dialog blocks the window.
    [[nodiscard]] bool isBlocked() const
    {
        return m_session.jobs.running() || m_session.prompts.question() || isAwaiting();
    }
    /// Whether it is in the middle of a save or the like, when nothing else may happen.
    [[nodiscard]] bool isAwaiting() const { return !m_session.jobs.awaited().empty(); }
    void showAwaited();
    void remember();
    void openMenu(std::vector<std::string> ofRow);

    QTimer m_pulse;
    QTimer m_upkeep;
    EditorSession m_session;
    ManualBrowser m_manual;
    WorkbenchLists m_lists;
    CommandRegistry m_commands;

    Panels m_panels;
    Fields m_questionFields;
    /// The context menu of the row that was last clicked, or empty for the editor's.
    std::vector<std::string> m_rowMenu;
    Overlay m_overlay;
    Overlay m_sheet;
    QSizeF m_sheetSize;
    QRectF m_stage;
    WorkbenchState m_state;
    QString m_text;
    /// Whether a field of the question refused the last thing typed. The next answer then only shows why.
    bool m_fieldRefused = false;
    QString m_status;
    double m_progress = 0;
    int m_problemCount = 0;
    QSizeF m_viewSize;
};

} // namespace lapidary
