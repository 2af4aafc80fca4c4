#include "editor/Workbench.h"

#include "core/Files.h"
#include "editor/Document.h"
#include "editor/Keeper.h"
#include "editor/RowMaps.h"

#include <QQmlEngine>

namespace lapidary {

namespace {

using namespace std::chrono_literals;

QString sentence(const std::string& message)
{
    const QString text = QString::fromStdString(message);
    return text.left(1).toUpper() + text.mid(1);
}

/// Lower is better: where the words start in the text. Negative if one is not in it.
qsizetype rankOf(const QString& text, const QStringList& words)
{
    qsizetype rank = 0;
    for (const QString& word : words) {
        const qsizetype at = text.indexOf(word, 0, Qt::CaseInsensitive);
        if (at < 0)
            return -1;
        rank += at == 0 || !text[at - 1].isLetter() ? at : at + 100;
    }
    return rank;
}

} // namespace

Workbench::Workbench(WorkbenchHost host, const std::filesystem::path& folder) : m_host(std::move(host))
{
    m_workshop.schemas = m_host.support / "schemas";
    m_workshop.workers = m_host.workers;
    m_workshop.ask = [this](Question question) { ask(std::move(question)); };
    m_workshop.tell = [this](const std::string& message) { tell(message); };
    m_workshop.changeFiles = [this](const std::string& name, const FileChanges& changes) {
        changeFiles(name, changes);
    };
    m_workshop.rename = [this](const std::string& subject, const std::string& name) {
        askForName(subject, name, {});
    };
    m_workshop.unsaved = [this] { return unsavedFiles(); };
    m_workshop.refresh = [this] { refresh(); };
    m_workshop.showLine = [this](int line) {
        QMetaObject::invokeMethod(
            this, [this, line] { Q_EMIT lineRevealed(line, false); }, Qt::QueuedConnection);
    };
    m_checkDelay.setSingleShot(true);
    m_checkDelay.setInterval(200ms);
    m_pulse.setInterval(15ms);
    connect(&m_checkDelay, &QTimer::timeout, this, &Workbench::poll);
    connect(&m_pulse, &QTimer::timeout, this, &Workbench::poll);
    connect(&m_upkeep, &QTimer::timeout, this, &Workbench::keepUp);
    m_upkeep.start(1500ms);
    setFolder(folder);
    refresh();
}

Workbench::~Workbench()
{
    cancelWork();
}

Editor* Workbench::editor() const
{
    return m_current ? &m_current->editor() : nullptr;
}

Rows* Workbench::rows(const QString& name)
{
    QQmlEngine::setObjectOwnership(&m_rows[name], QQmlEngine::CppOwnership);
    return &m_rows[name];
}

void Workbench::act(const Deed& deed)
{
    try {
        if (deed)
            Deed{deed}(); // a copy, since it may replace what holds it
    } catch (const Cancelled&) {
        tell("Cancelled. Nothing has changed.");
    } catch (const std::exception& error) {
        if (editor())
            editor()->cancel();
        tell(error.what(), true);
    }
    refresh();
}

void Workbench::tell(const std::string& message, bool failed)
{
    (failed && !m_questions.empty() ? m_questionFault : m_message) = sentence(message);
    m_failed = failed && m_questions.empty();
}

void Workbench::ask(Question question)
{
    m_questions.push_back(std::move(question));
}

void Workbench::fail(const std::string& title, const std::string& text)
{
    ask({title, text, {}});
    refresh();
}

void Workbench::addCommands()
{
    QUndoStack* history = m_current ? &m_current->history() : nullptr;
    const auto named = [](const char* verb, const QString& step) {
        return verb + (step.isEmpty() ? "" : ": " + step.toStdString());
    };
    const auto turn = [this](std::size_t by) -> Deed {
        return [this, by] {
            const std::vector all = documents();
            bringForward(all[(std::ranges::find(all, m_current) - all.begin() + by) % all.size()]);
        };
    };
    addFileCommands();
    m_panels.commands.insert(
        m_panels.commands.end(),
        {{"Edit", named("Undo", history ? history->undoText() : QString()), "Ctrl+Z", "undo",
          [history] { history->undo(); }, history && history->canUndo()},
         {"Edit", named("Redo", history ? history->redoText() : QString()), "Ctrl+Shift+Z Ctrl+Y", "redo",
          [history] { history->redo(); }, history && history->canRedo()},
         {"Edit", "Find in the text", "Ctrl+F", "", [this] { Q_EMIT findRequested(); },
          editor() && !editor()->text().empty()},
         {"Game", "Playtest", "F5", "play", [this] { playtest(); }, true, {}, true},
         {"Game", "Game settings", "", "", [this] { open(fileInGame(m_workshop.folder, "game.json")); }},
         {"Game", "Search commands and files", "Ctrl+Shift+P Ctrl+P", "search",
          [this] { Q_EMIT searchRequested(); }},
         {"Game", "Next document", "Ctrl+Tab Alt+Right", "", turn(1), m_documents.size() > 1, {}, true},
         {"Game", "Previous document", "Ctrl+Shift+Backtab Alt+Left", "", turn(m_documents.size() - 1),
          m_documents.size() > 1}});
    for (const auto& [title, key] : {std::pair("Particle effects", "particles"),
                                     {"Sprites", "sprites"},
                                     {"Bullet patterns", "patterns"},
                                     {"Achievements", "achievements"}}) {
        const Deed show = [this, key = std::string(key)] {
            const std::filesystem::path file = fileInGame(m_workshop.folder, key + ".json");
            if (!m_listing.contains(file))
                changeFiles(
                    "Make " + key + ".json",
                    {{file, "{\n    \"" + key +
                                (key == "achievements" ? "\": [\n    ]\n}\n" : "\": {\n    }\n}\n")}});
            open(file);
        };
        m_panels.commands.insert(m_panels.commands.end() - 3, {"Game", title, "", "", show});
    }
    if (m_host.commands)
        std::ranges::copy(m_host.commands(), std::inserter(m_panels.commands, m_panels.commands.end() - 3));
}

void Workbench::showLists()
{
    std::vector<ListRow>& tabs = m_lists[QStringLiteral("tabs")] = {};
    for (Document* document : documents()) {
        const Deed close = [this, document] {
            settle({document}, "closing it", [this, document] { drop(document); });
        };
        tabs.push_back({pathText(document->path().filename()),
                        document->kind().icon,
                        [this, document] { bringForward(document); },
                        document == m_current,
                        0,
                        document->isModified() ? "•" : "",
                        {{"close", close}}});
    }
    std::vector<ListRow>& steps = m_lists[QStringLiteral("history")] = {};
    for (int step = m_current ? m_current->history().count() : -1; step >= 0; --step) {
        QUndoStack* history = &m_current->history();
        steps.push_back({step == 0 ? "Opened" : history->text(step - 1).toStdString(),
                         {},
                         [history, step] { history->setIndex(step); },
                         step == history->index(),
                         0,
                         step > history->index() ? "undone" : ""});
    }
    m_lists[QStringLiteral("files")] = fileRows();
    m_lists[QStringLiteral("problems")] = problemRows();
    m_lists[QStringLiteral("layers")] = std::move(m_panels.layers);
    m_lists[QStringLiteral("entities")] = std::move(m_panels.entities);
    for (const auto& [name, list] : m_lists)
        m_rows[name].set(mapsOf(list));
}

void Workbench::refresh()
{
    m_panels = {};
    addCommands();
    try {
        m_questionFields =
            m_questions.empty() || !m_questions.front().form ? Fields() : m_questions.front().form();
        if (editor())
            editor()->describe(m_panels);
    } catch (const std::exception& error) {
        tell(error.what(), true);
    }
    showLists();
    for (const char* form : {"inspector", "options", "palette", "question"})
        m_rows[QLatin1String(form)].set(mapsOf(*fieldsOf(QLatin1String(form))));
    m_rows[QStringLiteral("swatches")].set(mapsOf(m_panels.palette.swatches));

    QList<QVariantMap> toolbar;
    QStringList menus{QStringLiteral("File"), QStringLiteral("Edit")};
    for (const EditorCommand& command : m_panels.commands) {
        if (!command.icon.empty())
            toolbar.append(mapOf(command));
        menus << QString::fromStdString(command.menu == "Game" ? "File" : command.menu);
    }
    menus.removeDuplicates();
    m_rows[QStringLiteral("toolbar")].set(toolbar);

    const Question question = m_questions.empty() ? Question() : m_questions.front();
    QStringList answers;
    for (const auto& answer : question.answers)
        answers << QString::fromStdString(answer.first);
    const auto of = [](const std::string& utf8) { return QString::fromStdString(utf8); };
    const std::string document = m_current ? relativeText(m_current->path(), m_workshop.folder) : "";
    const WorkbenchState state{
        .title = of((m_current ? document + (m_current->isModified() ? " • – " : " – ") : "") +
                    m_workshop.game->name + " – Lapidary"),
        .menus = menus << QStringLiteral("Game"),
        .message = m_message,
        .failed = m_failed,
        .busy = m_work ? m_work->title : QString(),
        .document = of(document),
        .canvas = of(editor() ? editor()->canvas() : "EmptyCanvas"),
        .hint = of(m_panels.hint),
        .picture = urlOfPicture(m_panels.picture),
        .banner = of(m_panels.banner),
        .layersTitle = of(m_panels.layersTitle),
        .entitiesTitle = of(m_panels.entitiesTitle),
        .paletteTitle = of(m_panels.palette.title),
        .paletteColumns = m_panels.palette.columns,
        .paletteNames = m_panels.palette.showsNames,
        .paletteDrags = static_cast<bool>(m_panels.palette.drop),
        .question = of(question.title),
        .questionText = of(question.text),
        .questionFault = m_questionFault,
        .answers = answers};
    if (const QString text = QString::fromStdString(editor() ? editor()->text() : "");
        std::exchange(m_text, text) != text)
        Q_EMIT textChanged();
    if (std::exchange(m_state, state) != state)
        Q_EMIT stateChanged();
    Q_EMIT viewChanged();
}

Fields* Workbench::fieldsOf(const QString& form)
{
    if (form == u"question")
        return &m_questionFields;
    if (form == u"palette")
        return &m_panels.palette.form;
    return form == u"options" ? &m_panels.options : &m_panels.inspector;
}

QVariantList Workbench::menu(const QString& name) const
{
    QVariantList items;
    for (const EditorCommand& command : m_panels.commands) {
        if (command.menu == name.toStdString())
            items << mapOf(command);
    }
    return items;
}

QVariantList Workbench::search(const QString& typed) const
{
    constexpr std::size_t most = 60;
    const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
    std::vector<EditorCommand> all;
    std::ranges::copy_if(m_panels.commands, std::back_inserter(all), &EditorCommand::enabled);
    for (const auto& entry : m_listing) {
        if (kindOfFile(entry.first, m_workshop.folder))
            all.push_back({"Open", relativeText(entry.first, m_workshop.folder), {}, {}, {}});
    }
    std::multimap<qsizetype, const EditorCommand*> ranked;
    for (const EditorCommand& command : all) {
        // A file is found by its own name before any command that has that name in it.
        const std::string own =
            command.run || words.isEmpty() ? "" : command.title.substr(command.title.rfind('/') + 1) + ' ';
        if (const qsizetype rank =
                rankOf(QString::fromStdString(own + command.title + ' ' + command.menu), words);
            rank >= 0)
            ranked.emplace(rank, &command);
    }
    QVariantList found;
    for (auto entry = ranked.begin(); entry != ranked.end() && std::cmp_less(found.size(), most); ++entry)
        found << mapOf(*entry->second);
    return found;
}

void Workbench::setViewSize(const QSizeF& size)
{
    m_viewSize = size;
    if (editor())
        editor()->resize({size.width(), size.height()});
    Q_EMIT viewSizeChanged();
    Q_EMIT viewChanged();
}

void Workbench::setSheetSize(const QSizeF& size)
{
    m_sheetSize = size;
    Q_EMIT viewChanged();
}

void Workbench::drawOverlay()
{
    m_sheet = editor() ? editor()->sheet({m_sheetSize.width(), m_sheetSize.height()}) : Overlay();
    m_rows[QStringLiteral("sheetLabels")].set(mapsOf(m_sheet.labels));
    m_overlay = editor() ? editor()->overlay() : Overlay();
    m_stage = {m_overlay.stage.low.x, m_overlay.stage.low.y, m_overlay.stage.size().x,
               m_overlay.stage.size().y};
    m_rows[QStringLiteral("labels")].set(mapsOf(m_overlay.labels));
    if (const QString status = QString::fromStdString(m_overlay.status);
        std::exchange(m_status, status) != status)
        Q_EMIT statusChanged();
    Q_EMIT overlayChanged();
}

void Workbench::startWork(const std::string& title, std::function<Deed(Task&)> work)
{
    m_queued.emplace_back(title, std::move(work));
    m_pulse.start();
}

void Workbench::cancelWork()
{
    m_queued.clear();
    if (m_work)
        m_work->task->cancel();
}

bool Workbench::isIdle() const
{
    return !m_work && m_queued.empty() && !m_checking.valid() && !m_checkDue;
}

void Workbench::poll()
{
    if (m_checking.valid() && m_checking.wait_for(0s) == std::future_status::ready)
        act([this] { takeChecked(m_checking.get()); });
    if (m_checkDue && !m_checking.valid() && !m_checkDelay.isActive()) {
        m_checking = std::async(std::launch::async, [read = m_host.read, folder = m_workshop.folder,
                                                     revisions = unsavedRevisions(),
                                                     redefines = *std::exchange(m_checkDue, std::nullopt)] {
            UnsavedFiles unsaved;
            for (const Revision& revision : revisions)
                unsaved.merge(revision->edited());
            auto [game, faults] = read(folder, unsaved);
            return Checked{std::move(game), std::move(faults), redefines};
        });
    }
    if (m_work && m_work->result.wait_for(0s) == std::future_status::ready) {
        Work work = *std::exchange(m_work, std::nullopt);
        act([&] {
            try {
                const Deed then = work.result.get();
                work.task->check();
                then();
            } catch (const Cancelled&) {
                throw;
            } catch (const Error& error) {
                ask({work.title.toStdString() + " did not work", error.what(), {}});
            }
        });
    }
    if (!m_work && !m_queued.empty()) {
        const auto task = std::make_shared<Task>();
        m_work = {
            QString::fromStdString(m_queued.front().first), task,
            std::async(std::launch::async, [task, work = m_queued.front().second] { return work(*task); })};
        m_queued.erase(m_queued.begin());
        refresh();
    }
    if (const double share = m_work ? m_work->task->share() : 0; std::exchange(m_progress, share) != share)
        Q_EMIT statusChanged();
    if (m_work || m_checking.valid())
        m_pulse.start();
    else
        m_pulse.stop();
}

} // namespace lapidary
