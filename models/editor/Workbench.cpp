#include "editor/Workbench.h"

#include "core/Files.h"
#include "editor/Dialogs.h"
#include "editor/Document.h"
#include "editor/RecoveryStore.h"
#include "editor/RowMaps.h"
#include "editor/SessionCommands.h"

#include <QCursor>
#include <QKeySequence>
#include <QQmlEngine>

namespace lapidary {

Workbench::Workbench(WorkbenchHost host, const std::filesystem::path& folder)
    : m_session(
          std::move(host), [this] { m_pulse.start(); }, [this] { poll(); }, [this] { showAwaited(); }),
      m_manual(m_session.host.support / "docs"), m_lists(m_session, [this](int line) {
          editor()->reveal(line);
          refresh();
          Q_EMIT lineRevealed(line, true);
      })
{
    using namespace std::chrono_literals;
    m_session.context.rename = [this](const std::string& subject, const std::string& name) {
        askForName(m_session, subject, name, {});
    };
    m_session.context.refresh = [this] { refresh(); };
    m_session.context.showLine = [this](int line) {
        QMetaObject::invokeMethod(
            this, [this, line] { Q_EMIT lineRevealed(line, false); }, Qt::QueuedConnection);
    };
    m_session.context.enterLine = [this](int line) {
        QMetaObject::invokeMethod(
            this, [this, line] { Q_EMIT lineRevealed(line, true); }, Qt::QueuedConnection);
    };
    m_session.context.showMenu = [this] { openMenu({}); };
    connect(&m_session.panels, &PanelLayout::changed, this, &Workbench::refresh, Qt::QueuedConnection);
    m_pulse.setInterval(15ms);
    connect(&m_pulse, &QTimer::timeout, this, &Workbench::poll);
    connect(&m_upkeep, &QTimer::timeout, this, &Workbench::syncWithDisk);
    m_upkeep.start(1500ms);
    m_session.setFolder(folder);
    refresh();
}

Workbench::~Workbench()
{
    remember();
    cancelWork();
}

void Workbench::remember()
{
    // Tabs that are still opening would be forgotten.
    if (m_session.jobs.isIdle())
        m_session.memory.save();
}

void Workbench::openMenu(std::vector<std::string> ofRow)
{
    m_rowMenu = std::move(ofRow);
    QMetaObject::invokeMethod(
        this, [this] { Q_EMIT menuRequested(QCursor::pos()); }, Qt::QueuedConnection);
}

void Workbench::showAwaited()
{
    m_state.busy = QString::fromStdString(m_session.jobs.awaited());
    m_state.cancels = !isAwaiting();
    Q_EMIT stateChanged();
    if (!isAwaiting())
        m_pulse.start();
}

Rows* Workbench::rows(const QString& name)
{
    QQmlEngine::setObjectOwnership(&m_lists.model(name), QQmlEngine::CppOwnership);
    return &m_lists.model(name);
}

void Workbench::act(const Callback& callback)
{
    try {
        if (callback)
            Callback{callback}(); // a copy, since it may replace what holds it
    } catch (const Cancelled&) {
        m_session.prompts.tell("Cancelled. Nothing has changed.");
    } catch (const std::exception& error) {
        if (editor())
            editor()->cancel();
        m_session.prompts.tell(error.what(), true);
    }
    refresh();
}

void Workbench::fail(const std::string& title, const std::string& text)
{
    m_session.prompts.ask({title, text, {}});
    refresh();
}

void Workbench::open(std::filesystem::path file, const Callback& then)
{
    m_session.documents.open(std::move(file), then);
    refresh();
}

void Workbench::close()
{
    if (isAwaiting())
        return QTimer::singleShot(50, this, &Workbench::close);
    remember();
    cancelWork();
    m_session.prompts.dismissAll();
    act([this] {
        m_session.documents.settle(m_session.documents.documents(), "closing", true, m_session.host.quit);
    });
}

void Workbench::refresh()
{
    if (isAwaiting())
        return;
    Q_EMIT gameChanged();
    const Callback editShortcuts = [this] {
        m_session.prompts.ask(shortcutsDialog(
            m_session.shortcuts, [this] { return m_commands.all(); }, m_session.context.tell));
    };
    m_panels = {};
    m_panels.commands =
        sessionCommands(m_session, {[this] { Q_EMIT findRequested(); }, [this] { Q_EMIT searchRequested(); },
                                    editShortcuts, [this](const std::string& page) { m_manual.show(page); }});
    const Question question = m_session.prompts.question() ? *m_session.prompts.question() : Question();
    try {
        if (editor())
            editor()->describe(m_panels);
    } catch (const std::exception& error) {
        m_session.prompts.tell(error.what(), true);
    }
    m_session.shortcuts.apply(m_panels.commands);
    m_commands.set(std::move(m_panels.commands));
    try {
        m_questionFields = question.form ? question.form() : Fields();
    } catch (const std::exception& error) {
        m_session.prompts.tell(error.what(), true);
    }
    m_lists.update(m_panels);
    if (std::exchange(m_problemCount, m_lists.problemCount()) != m_lists.problemCount())
        Q_EMIT problemCountChanged();
    for (const char* form : {"inspector", "options", "palette", "paletteFooter", "question"})
        m_lists.model(QLatin1String(form)).set(mapsOf(*fieldsOf(QLatin1String(form))));
    m_lists.model(QStringLiteral("swatches")).set(mapsOf(m_panels.palette.swatches));

    m_lists.model(QStringLiteral("toolbar")).set(m_commands.toolbar());

    QStringList answers;
    for (const auto& answer : question.answers)
        answers << QString::fromStdString(answer.first);
    const auto of = [](const std::string& utf8) { return QString::fromStdString(utf8); };
    const std::string document =
        m_session.documents.current()
            ? relativeText(m_session.documents.current()->path(), m_session.context.folder)
            : "";
    const WorkbenchState state{
        .title = of((m_session.documents.current()
                         ? document + (m_session.documents.current()->isModified() ? " • – " : " – ")
                         : "") +
                    m_session.context.game->name + " – Lapidary"),
        .menus = m_commands.menuNames(),
        .message = m_session.prompts.message(),
        .failed = m_session.prompts.hasFailed(),
        .busy = of(m_session.jobs.title()),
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
        .palettePicksOnce = m_panels.palette.picksOnce,
        .question = of(question.title),
        .questionText = of(question.text),
        .questionFault = m_session.prompts.questionFault(),
        .questionLabelShare = question.labelShare,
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
    if (form == u"paletteFooter")
        return &m_panels.palette.footer;
    return form == u"options" ? &m_panels.options : &m_panels.inspector;
}

QVariantList Workbench::search(const QString& typed) const
{
    return m_commands.search(typed, m_session.project.files(), m_session.context.folder);
}

void Workbench::setViewSize(const QSizeF& size)
{
    m_viewSize = size;
    m_session.documents.resize({size.width(), size.height()});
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
    m_lists.model(QStringLiteral("sheetLabels")).set(mapsOf(m_sheet.labels));
    m_overlay = editor() ? editor()->overlay() : Overlay();
    m_stage = {m_overlay.stage.low.x, m_overlay.stage.low.y, m_overlay.stage.size().x,
               m_overlay.stage.size().y};
    m_lists.model(QStringLiteral("labels")).set(mapsOf(m_overlay.labels));
    m_lists.model(QStringLiteral("pictures")).set(mapsOf(m_overlay.pictures));
    if (const QString status = QString::fromStdString(m_overlay.status);
        std::exchange(m_status, status) != status)
        Q_EMIT statusChanged();
    Q_EMIT overlayChanged();
}

bool Workbench::isIdle() const
{
    return m_session.jobs.isIdle() && m_session.project.isUpToDate();
}

void Workbench::poll()
{
    if (isAwaiting())
        return;
    Project& project = m_session.project;
    if (project.hasCheckEnded())
        act([&] { project.finishCheck(); });
    project.startCheck([this] { return m_session.documents.unsavedRevisions(); });

    if (std::optional job = m_session.jobs.takeFinished()) {
        act([&] {
            try {
                job->conclude();
            } catch (const Cancelled&) {
                throw;
            } catch (const Error& error) {
                m_session.prompts.ask({job->title + " did not work", error.what(), {}});
            }
        });
    }
    if (m_session.jobs.startNext() || m_state.busy.isEmpty() != m_session.jobs.isIdle())
        refresh();

    const JobQueue::Job* running = m_session.jobs.running();
    if (const double share = running ? running->task->share() : 0; std::exchange(m_progress, share) != share)
        Q_EMIT statusChanged();
    if (running || project.isChecking())
        m_pulse.start();
    else
        m_pulse.stop();
}

void Workbench::syncWithDisk()
{
    if (isAwaiting())
        return;
    remember();
    try {
        if (m_session.host.interactive)
            m_session.documents.keepUnsaved();
    } catch (const Error& error) {
        m_session.prompts.tell(std::string("Unsaved work cannot be kept for a crash: ") + error.what(), true);
        refresh();
    }
    if (!isBlocked() && m_session.project.hasChangedOnDisk())
        act([this] { m_session.documents.followDisk(); });
}

void Workbench::run(const QString& id)
{
    Q_EMIT aboutToAct();
    if (isBlocked() || m_session.documents.isStroking)
        return;
    m_session.prompts.clearMessage();
    const std::string wanted = id.toStdString();
    if (wanted.starts_with(CommandRegistry::openPrefix))
        act([&] {
            m_session.documents.open(m_session.context.folder /
                                     pathFromText(wanted.substr(CommandRegistry::openPrefix.size())));
        });
    else if (const EditorCommand* command = m_commands.find(wanted); command && command->enabled)
        act(command->run);
}

bool Workbench::press(int key, int modifiers)
{
    if (m_session.jobs.running() && key == Qt::Key_Escape)
        cancelWork();
    if (m_session.documents.isStroking && key == Qt::Key_Escape && editor())
        act([this] { editor()->cancel(); });

    const EditorCommand* command = m_commands.withShortcut(key, Qt::KeyboardModifiers(modifiers));
    if (command)
        run(QString::fromStdString(command->id));
    return command != nullptr;
}

void Workbench::pick(const QString& list, int index, int button)
{
    Q_EMIT aboutToAct();
    m_session.prompts.clearMessage();
    if (const ListRow* row = m_lists.row(list, index);
        row && button < std::ssize(row->buttons) && !m_session.jobs.running())
        act(button < 0 ? row->pick : row->buttons[button].second);
}

void Workbench::toggle(const QString& list, int index)
{
    Q_EMIT aboutToAct();
    if (const ListRow* row = m_lists.row(list, index); row && !m_session.jobs.running())
        act(row->toggle ? row->toggle : row->pick);
}

void Workbench::askForMenu(const QString& list, int index)
{
    Q_EMIT aboutToAct();
    const ListRow* found = m_lists.row(list, index);
    if (!found || (!found->toggle && found->menu.empty()) || isBlocked())
        return;
    const ListRow row = *found;
    if (!row.selected)
        act(row.select ? row.select : row.pick);
    openMenu(row.menu);
}

void Workbench::place(const QString& list, int index, const QPointF& at)
{
    if (const ListRow* row = m_lists.row(list, index);
        row && row->place && QRectF({}, m_viewSize).contains(at) && !isBlocked())
        act([place = row->place, at] { place({at.x(), at.y()}); });
}

void Workbench::searchAssets(const QString& words)
{
    m_lists.setAssetSearch(words.toStdString());
    refresh();
}

QString Workbench::shortcutOf(int key, int modifiers)
{
    if (key == Qt::Key_unknown || key == Qt::Key_AltGr || (key >= Qt::Key_Shift && key <= Qt::Key_Alt))
        return {};
    return QKeySequence(QKeyCombination(Qt::KeyboardModifiers(modifiers) & ~Qt::KeypadModifier, Qt::Key(key)))
        .toString(QKeySequence::PortableText)
        .remove(u' ');
}

void Workbench::drag(const QString& list, int from, int to, int landing)
{
    Q_EMIT aboutToAct();
    m_session.prompts.clearMessage();
    if (const ListRow* row = m_lists.row(list, from);
        row && row->drop && m_lists.row(list, to) && !m_session.jobs.running())
        act([drop = row->drop, to, landing] {
            drop(static_cast<std::size_t>(to), static_cast<ListRow::Landing>(landing));
        });
}

void Workbench::pickSwatches(int first, int last)
{
    Q_EMIT aboutToAct();
    if (std::min(first, last) >= 0 && std::max(first, last) < std::ssize(m_panels.palette.swatches))
        act([pick = m_panels.palette.pick, first, last] { pick(first, last); });
}

void Workbench::dropSwatch(int index, const QPointF& at)
{
    if (m_panels.palette.drop && index >= 0 && index < std::ssize(m_panels.palette.swatches) &&
        QRectF({}, m_viewSize).contains(at))
        act([drop = m_panels.palette.drop, index, at] { drop(index, {at.x(), at.y()}); });
}

void Workbench::setField(const QString& form, int index, const QString& label, const QString& value)
{
    const Fields& fields = *fieldsOf(form);
    m_session.prompts.clearMessage();
    m_session.prompts.clearQuestionFault();
    if (index >= 0 && index < std::ssize(fields) && fields[index].label == label.toStdString() &&
        fields[index].set && !m_session.jobs.running())
        act([set = fields[index].set, text = value.toStdString()] { set(text); });
    m_fieldRefused = !m_session.prompts.questionFault().isEmpty();
}

void Workbench::resetField(const QString& form, int index)
{
    Q_EMIT aboutToAct();
    if (const Fields& fields = *fieldsOf(form);
        index >= 0 && index < std::ssize(fields) && !m_session.jobs.running())
        act(fields[index].reset);
}

void Workbench::answer(int index)
{
    Q_EMIT aboutToAct();
    const bool refused = std::exchange(m_fieldRefused, false);
    if (!m_session.prompts.question() || (index >= 0 && refused))
        return;
    act([&] { m_session.prompts.answer(index); });
}

void Workbench::type(const QString& text)
{
    // The text pane shows some characters as plainer ones, so only what differs from that is taken over.
    QString shown = m_text;
    shown.replace(QChar::Nbsp, u' ')
        .replace(QChar::LineSeparator, u'\n')
        .replace(QChar::ParagraphSeparator, u'\n');
    const qsizetype head =
        std::mismatch(shown.cbegin(), shown.cend(), text.cbegin(), text.cend()).first - shown.cbegin();
    const qsizetype tail =
        std::mismatch(shown.crbegin(), shown.crend() - head, text.crbegin(), text.crend() - head).first -
        shown.crbegin();
    const QString typed = m_text.left(head) + text.mid(head, text.size() - head - tail) + m_text.right(tail);
    if (editor() && typed != m_text)
        act([&] {
            m_session.results.forgetFailuresIn(editor()->path());
            editor()->type((m_text = typed).toStdString());
        });
}

void Workbench::showPlaytestFault(const Diagnostic& fault)
{
    if (m_session.results.addPlaytestFault(fault))
        refresh();
}

QVariantList Workbench::complete(const QString& before) const
{
    QVariantList entries;
    if (!editor())
        return entries;
    for (const auto& [word, meaning] : editor()->complete(before.toStdString()))
        entries << QVariantMap{{QStringLiteral("title"), QString::fromStdString(word)},
                               {QStringLiteral("detail"), QString::fromStdString(meaning)}};
    return entries;
}

void Workbench::drop(const QList<QUrl>& files, const QPointF& at)
{
    if (isBlocked())
        return;
    const std::optional point =
        QRectF({}, m_viewSize).contains(at) ? std::optional(Vec2(at.x(), at.y())) : std::nullopt;
    for (const QUrl& url : files)
        act([&] {
            m_session.take(std::filesystem::weakly_canonical(pathFromText(url.toLocalFile().toStdString())),
                           point);
        });
}

void Workbench::point(const Pointer& pointer)
{
    if (pointer.kind == Pointer::Kind::Press) {
        Q_EMIT aboutToAct();
        m_session.prompts.clearMessage();
    }
    if (pointer.button == Pointer::Button::Left || pointer.kind == Pointer::Kind::Leave)
        m_session.documents.isStroking = pointer.kind == Pointer::Kind::Press;
    if (!editor() || isBlocked())
        return;
    if (pointer.kind != Pointer::Kind::Move && pointer.kind != Pointer::Kind::Leave)
        return act([&] { editor()->point(pointer); });
    // A move changes only what is on the canvas.
    try {
        editor()->point(pointer);
        Q_EMIT viewChanged();
    } catch (const std::exception&) {
        act([] { throw; });
    }
}

void Workbench::steer(const Vec3& way)
{
    if (editor())
        editor()->steer(way);
    Q_EMIT viewChanged();
}

} // namespace lapidary
