#pragma once

#include "authoring/DocumentKinds.h"
#include "editor/Rows.h"
#include "editor/WorkbenchState.h"
#include "sim/World.h"

#include <QTimer>
#include <QUrl>

#include <QRectF>
#include <future>
#include <set>

namespace lapidary {

class Document;
class Keeper;
struct Import;
struct Unsaved;
struct VoxelModel;

/// What the program gives the workbench.
struct WorkbenchHost {
    /// The folder of what was installed with the program, and one for the user's unsaved work.
    std::filesystem::path support;
    std::filesystem::path recovery;
    WorkerPool* workers = nullptr;
    /// On any thread: as much of a game as can be read, and its faults.
    std::function<std::pair<std::shared_ptr<const Game>, Diagnostics>(const std::filesystem::path&,
                                                                      const UnsavedFiles&)>
        read;
    /// Throws Error.
    std::function<void(const UnsavedFiles&, const Playtest&)> playtest;
    std::function<void()> quit;
    /// Whether someone is there to answer questions.
    bool interactive = true;
    /// The one with the commands `render` and `pack`.
    std::filesystem::path program = {};
    /// Kinds of document that need more than the engine. They come before its own.
    std::vector<DocumentKind> kinds = {};
    /// For the menu Game.
    std::function<std::vector<EditorCommand>()> commands = {};
};

/// The authoring mode for one game: its open documents, and all that the window shows of them.
class Workbench : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it.")
    Q_PROPERTY(lapidary::WorkbenchState state READ state NOTIFY stateChanged FINAL)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY textChanged FINAL)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY statusChanged FINAL)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY statusChanged FINAL)
    Q_PROPERTY(QSizeF viewSize MEMBER m_viewSize NOTIFY viewSizeChanged FINAL)
    Q_PROPERTY(QRectF stage MEMBER m_stage NOTIFY overlayChanged FINAL)

public:
    /// `folder` must hold a game, whatever its faults.
    Workbench(WorkbenchHost host, const std::filesystem::path& folder);
    ~Workbench() override;

    /// Lists: `tabs`, `toolbar`, `files`, `layers`, `entities`, `history`, `problems`, `marks`, `swatches`,
    /// `labels` and `sheetLabels`. Forms: `inspector`, `options`, `palette` and `question`.
    Q_INVOKABLE lapidary::Rows* rows(const QString& name);
    Q_INVOKABLE QVariantList menu(const QString& name) const;
    /// The commands and the files that match what was typed, the best first.
    Q_INVOKABLE QVariantList search(const QString& typed) const;

    Q_INVOKABLE void run(const QString& key);
    /// Returns whether it is a shortcut.
    Q_INVOKABLE bool press(int key, int modifiers);
    /// A row of a list, or with `button` from 0 one of its buttons.
    Q_INVOKABLE void pick(const QString& list, int index, int button = -1);
    /// Drops one row of a list on another. `landing` is a ListRow::Landing.
    Q_INVOKABLE void drag(const QString& list, int from, int to, int landing);
    Q_INVOKABLE void pickSwatches(int first, int last);
    /// At a point of the canvas.
    Q_INVOKABLE void dropSwatch(int index, const QPointF& at);
    /// Nothing happens unless the field there still has this label.
    Q_INVOKABLE void setField(const QString& form, int index, const QString& label, const QString& value);
    Q_INVOKABLE void resetField(const QString& form, int index);
    /// -1 cancels.
    Q_INVOKABLE void answer(int index);
    Q_INVOKABLE void type(const QString& text);
    /// What can stand after this start of the text, as the entries of a list.
    Q_INVOKABLE QVariantList complete(const QString& before) const;
    Q_INVOKABLE void drop(const QList<QUrl>& files);
    Q_INVOKABLE void cancelWork();
    Q_INVOKABLE static QString pathOf(const QUrl& url) { return url.toLocalFile(); }

    const WorkbenchState& state() const { return m_state; }
    QSizeF viewSize() const { return m_viewSize; }

    // For the canvas.
    void point(const Pointer& pointer);
    void steer(const Vec3& way);
    void setViewSize(const QSizeF& size);
    void setSheetSize(const QSizeF& size);
    /// Takes the editor's overlay anew.
    void drawOverlay();
    const Overlay& overlay() const { return m_overlay; }
    const Overlay& sheet() const { return m_sheet; }

    // For the program.
    const Workshop& workshop() const { return m_workshop; }
    /// Null if no document is open.
    Editor* editor() const;
    Document* document() const { return m_current; }
    /// Without a file, the game's first level or else its game.json. `then` is called once it is in front.
    void open(std::filesystem::path file, const Deed& then = {});
    /// Asks about unsaved work, and then quits.
    void close();
    /// Writes the recovery files now, and looks at the disk.
    void keepUp();
    void fail(const std::string& title, const std::string& text);
    /// Whether no work is under way, and the game has been read as it now is.
    bool isIdle() const;

Q_SIGNALS:
    void stateChanged();
    void textChanged();
    void statusChanged();
    void viewSizeChanged();
    void overlayChanged();
    /// What the canvas shows may have changed.
    void viewChanged();
    /// Whatever is being typed into should hand it over now.
    void aboutToAct();
    void searchRequested();
    void findRequested();
    /// The text pane goes to a line, and with `enters` takes the focus.
    void lineRevealed(int line, bool enters);

private:
    struct Work {
        QString title;
        std::shared_ptr<Task> task;
        std::future<Deed> result;
    };
    struct Checked {
        std::shared_ptr<const Game> game;
        Diagnostics faults;
        bool redefines = false;
    };
    /// The time and the size of each file.
    using Listing =
        std::map<std::filesystem::path, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    // Workbench.cpp: what is shown. WorkbenchInput.cpp has what input does.
    /// Does something that the user has asked for, shows why if it fails, and describes all anew.
    void act(const Deed& deed);
    void refresh();
    void showLists();
    void tell(const std::string& message, bool failed = false);
    void ask(Question question);
    Fields* fieldsOf(const QString& form);
    /// Runs long work on another thread, with progress and a way to cancel. What it returns is then run here.
    void startWork(const std::string& title, std::function<Deed(Task&)> work);
    void poll();
    void addCommands();

    // WorkbenchDocuments.cpp
    const DocumentKind* kindOf(const std::filesystem::path& file) const;
    Document* find(const std::filesystem::path& file) const;
    Document& add(const DocumentKind& kind, const std::filesystem::path& file, std::any reading);
    void bringForward(Document* document);
    void save(Document& document);
    /// Asks what to do with those that are not saved, and then goes on.
    void settle(const std::vector<Document*>& documents, const std::string& before, const Deed& then);
    void drop(Document* document);
    std::vector<Document*> documents() const;
    void reload(Document& document, bool keepsEdits = false);
    void compareWithDisk(Document& document);
    void recover(const Unsaved& unsaved);
    std::vector<Revision> unsavedRevisions() const;
    UnsavedFiles unsavedFiles() const;
    void playtest();

    // WorkbenchProject.cpp
    void setFolder(const std::filesystem::path& folder);
    bool isBundled() const;
    void offerCopy();
    void needOwnFolder();
    void check(bool redefines);
    void takeChecked(const Checked& checked);
    Listing listing() const;
    void watch();
    void changeFiles(const std::string& name, const FileChanges& changes);
    void undoFiles();
    std::vector<ListRow> fileRows();
    void pickInProject(const std::filesystem::path& path, bool isFile);
    /// What opens when no file is named.
    [[nodiscard]] std::filesystem::path firstFile() const;
    std::vector<ListRow> problemRows();
    void locate(const Diagnostic& missingFile);

    // WorkbenchFiles.cpp
    void addFileCommands();
    void askForNew(std::size_t kind);
    void askForName(const std::string& subject, const std::string& name, const std::filesystem::path& file);
    void askForImport();
    void import(const std::filesystem::path& file);
    void askForMapping(const std::shared_ptr<const VoxelModel>& model, const std::string& name, bool asLevel);
    void finishImport(const Import& import);
    void askForExport();

    // WorkbenchFilm.cpp and WorkbenchPack.cpp: work that a command of the program does.
    void askForFilm();
    void askForPack();

    WorkbenchHost m_host;
    Workshop m_workshop;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    std::unique_ptr<Keeper> m_keeper;
    /// With the unsaved levels too, which `m_workshop.game` does not follow.
    std::shared_ptr<const Game> m_latest;
    Diagnostics m_faults;
    std::future<Checked> m_checking;
    std::optional<bool> m_checkDue;
    QTimer m_checkDelay;
    Listing m_listing;
    std::set<std::filesystem::path> m_toggledFolders;
    std::filesystem::path m_chosenFile;
    struct FileStep {
        std::string name;
        FileChanges done;
        FileChanges undoing;
    };
    std::vector<FileStep> m_fileSteps;

    /// Each waits for those before it.
    std::vector<std::pair<std::string, std::function<Deed(Task&)>>> m_queued;
    std::optional<Work> m_work;
    std::vector<Question> m_questions;
    Fields m_questionFields;
    QString m_questionFault;
    QTimer m_pulse;
    QTimer m_upkeep;

    Panels m_panels;
    std::map<QString, std::vector<ListRow>> m_lists;
    std::map<QString, Rows> m_rows;
    Overlay m_overlay;
    Overlay m_sheet;
    QSizeF m_sheetSize;
    QRectF m_stage;
    /// By timeline: the file and the plan that it was last exported with.
    std::map<std::filesystem::path, std::pair<std::string, FilmPlan>> m_films;
    WorkbenchState m_state;
    QString m_text;
    QString m_status;
    QString m_message;
    bool m_failed = false;
    /// Whether the left button is down on the canvas. No command runs meanwhile.
    bool m_stroking = false;
    double m_progress = 0;
    QSizeF m_viewSize;
};

} // namespace lapidary
