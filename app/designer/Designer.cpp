#include "designer/Designer.h"

#include "authoring/document/Forms.h"
#include "core/Files.h"
#include "designer/ScreenEditor.h"
#include "designer/ScreenTemplates.h"
#include "editor/Workbench.h"
#include "input/InputNames.h"
#include "input/MenuFocus.h"

#include "designer/GamePictures.h"
#include "designer/ThemeEditor.h"
#include <QPainter>
#include <QQuickPaintedItem>
#include <QScopedValueRollback>

namespace lapidary {

using namespace std::chrono_literals;

/// Shows the pictures of the previews.
class Designer::Board : public QQuickPaintedItem {
public:
    Board(Designer& designer, QQuickItem& holder) : QQuickPaintedItem(&holder), m_designer(&designer) {}

    void paint(QPainter* painter) override
    {
        if (!m_designer->m_editor)
            return;
        PreviewSet& previewSet = m_designer->previewSet();
        painter->fillRect(boundingRect(), parentItem()->property("ground").value<QColor>());
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        for (const auto& preview : previewSet.previews()) {
            const QRectF frame = m_designer->frameOf(*preview);
            // The world is drawn under the board.
            painter->setCompositionMode(QPainter::CompositionMode_Source);
            if (m_designer->showsWorldIn(*preview))
                painter->fillRect(frame, Qt::transparent);
            else
                paintBackdrop(*painter, frame);
            painter->setCompositionMode(QPainter::CompositionMode_SourceOver);
            const QSize pixels = (frame.size() * window()->effectiveDevicePixelRatio()).toSize();
            const QImage& picture = preview->picture();
            painter->drawImage(frame,
                               pixels.width() < picture.width()
                                   ? picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                   : picture);
        }
    }

private:
    Designer* m_designer;
};

Designer::Designer(WorkerPool& workers) : m_workers(&workers)
{
    m_typing.setSingleShot(true);
    connect(&m_typing, &QTimer::timeout, this, &Designer::sync);
    connect(&m_pulse, &QTimer::timeout, this, &Designer::pulse);
    m_sincePulse.start();
    m_sinceDescribed.start();
}

Designer::~Designer() = default;

std::vector<DocumentKind> Designer::kinds()
{
    const auto matches = [](std::string_view relative) {
        return relative.starts_with("screens/") && relative.ends_with(".qml");
    };
    const auto open = [this](EditorContext& context, const std::filesystem::path& path, Revision revision) {
        return std::make_unique<ScreenEditor>(context, path, std::move(revision), *this);
    };
    return {{"qml", matches, readScreen, open, true}, themeKind(*this)};
}

std::vector<EditorCommand> Designer::commands()
{
    const Callback showGallery = [this] { m_bench->open(fileOfScreen("Gallery", *m_bench->context().game)); };
    return {{"game.designScreen", "Game", "Design a screen…", "F7", "", [this] { askForScreen(); }},
            {"game.theme", "Game", "Theme", "", "",
             [this] { m_bench->open(fileInGame(m_bench->context().folder, "theme.json")); }},
            {"game.galleryOfControls", "Game", "Gallery of controls", "", "", showGallery}};
}

void Designer::askForScreen()
{
    const EditorContext& context = m_bench->context();
    context.ask(
        questionOfScreen(context, [this](const std::filesystem::path& file) { m_bench->open(file); }));
}

void Designer::attach(Workbench& bench, QQuickItem& holder)
{
    m_bench = &bench;
    m_board = new Board(*this, holder);
    holder.window()->installEventFilter(this);
    connect(&bench, &Workbench::viewChanged, this, [this] {
        if (m_editor && m_editor != m_bench->editor())
            rest();
        m_board->setVisible(m_editor != nullptr);
        if (m_board->size() != m_bench->viewSize()) {
            m_board->setSize(m_bench->viewSize());
            m_board->update();
        }
    });
}

void Designer::detach()
{
    rest();
    disconnect(m_bench, nullptr, this, nullptr);
    delete m_board;
    m_watcher.reset();
    m_previewSet.reset();
}

void Designer::setSuspended(bool resting)
{
    m_suspended = resting;
    if (resting)
        rest();
    // Drop the previews' screens, or the playtest would get their cached images whatever happens to the
    // files.
    for (std::size_t index = 0; resting && m_previewSet && index < m_previewSet->previews().size(); ++index)
        m_previewSet->previews()[index]->clear(true);
    if (!resting && m_context)
        m_context->refresh();
}

void Designer::rest()
{
    m_pulse.stop();
    m_typing.stop();
    if (!std::exchange(m_editor, nullptr))
        return;
    PreviewSession& session = m_previewSet->session();
    m_wasLive = session.isLive();
    session.setLive(false);
    // The language is the whole program's.
    session.setViewOptions({});
}

void Designer::forget(const PreviewEditor& editor)
{
    if (m_editor == &editor)
        rest();
}

void Designer::serve(PreviewEditor& editor, EditorContext& context)
{
    if (m_editor == &editor || (m_suspended && m_previewSet))
        return;
    m_context = &context;
    if (std::exchange(m_folder, context.folder) != context.folder) {
        m_previewSet.reset();
        m_previewSet = std::make_unique<PreviewSet>(m_folder, m_windows, *m_workers);
        m_watcher.emplace(m_folder,
                          [this](const GameWatcher::Changes& changes) { return followFiles(changes); });
        m_due = {.files = {}, .data = true};
        m_wasLive = false;
        m_pictures.reset();
    }
    const bool wasResting = std::exchange(m_editor, &editor) == nullptr;
    m_previewSet->session().setViewOptions(settings.viewOptions);
    m_previewSet->log().clear();
    remake();
    m_pulse.start(16ms);
    if (wasResting && m_wasLive && m_previewSet->dataFaults().empty())
        setLive(true);
}

bool Designer::followFiles(const GameWatcher::Changes& changes)
{
    m_pictures.reset();
    m_due = {{}, changes.pictures || (m_due && m_due->pictures), changes.data || (m_due && m_due->data)};
    if (!m_editor)
        return true;
    // A document follows its file, and shows at once if that has changed it.
    m_bench->syncWithDisk();
    sync();
    pulse();
    return true;
}

void Designer::update(bool isTyping)
{
    if (isTyping)
        m_typing.start(150ms);
    else
        sync();
}

void Designer::remake()
{
    m_shown.screen.clear();
    sync();
}

void Designer::keepPreviewDuring(const Callback& edit)
{
    const QScopedValueRollback keeping(m_keepsPreview, true);
    edit();
}

void Designer::open(const std::filesystem::path& file, const std::string& shownIn)
{
    m_bench->open(file, [this, shownIn] {
        if (auto* editor = dynamic_cast<PreviewEditor*>(m_bench->editor()); editor && !shownIn.empty())
            editor->showIn(shownIn);
    });
}

const std::vector<std::string>& Designer::pictures()
{
    if (!m_pictures)
        m_pictures = picturesOfGame(m_folder);
    return *m_pictures;
}

std::string Designer::bringIn(const std::filesystem::path& file)
{
    m_pictures.reset();
    return bringPictureIn(*m_context, file);
}

bool Designer::showsWorldIn(const Preview& preview) const
{
    PreviewSession& session = m_previewSet->session();
    return (session.isLive() || (settings.showsWorld && session.still())) &&
           &preview == m_previewSet->previews()[chosenPreview].get();
}

Designer::Shown Designer::wantedFrom(const UnsavedFiles& unsaved) const
{
    Shown wanted{m_editor->screen(), {}, {}, {}, {}, settings.viewOptions};
    for (const auto& file : unsaved) {
        const bool isCode = file.first.extension() == ".qml" || file.first.extension() == ".js";
        (isCode                                                       ? wanted.code
         : sameName(relativeText(file.first, m_folder), "theme.json") ? wanted.theme
                                                                      : wanted.data)
            .insert(file);
    }
    return wanted;
}

void Designer::sync()
{
    m_typing.stop();
    if (!m_editor)
        return;
    UnsavedFiles unsaved = m_context->unsaved();
    // A copy of one of the shell's has no file yet.
    if (std::error_code ignored; !std::filesystem::exists(m_editor->path(), ignored))
        unsaved[m_editor->path()] = m_editor->text();
    Shown wanted = wantedFrom(unsaved);
    const std::optional due = std::exchange(m_due, std::nullopt);
    m_failure.clear();
    try {
        const bool newData =
            (due && (due->data || !m_previewSet->dataFaults().empty())) || wanted.data != m_shown.data;
        if (newData)
            m_previewSet->loadData(unsaved);
        m_mocks.read(*m_previewSet->session().game(), unsaved);
        wanted.properties = m_mocks.scenario().properties();
        const bool newDisplays = m_previewSet->setViewOptions(settings.viewOptions);
        showMoment();
        const bool newTheme = wanted.theme != m_shown.theme;
        // A property that was set from outside no longer follows the theme's scale.
        const bool newCode = (wanted.code != m_shown.code && !m_keepsPreview) ||
                             (m_isPatched && (newTheme || wanted.viewOptions != m_shown.viewOptions));
        m_isPatched = m_isPatched || m_keepsPreview;
        if (due || newData || newDisplays || newCode || wanted.screen != m_shown.screen ||
            wanted.properties != m_shown.properties) {
            m_previewSet->loadScreens(wanted.screen, wanted.properties, unsaved, due && due->pictures);
            m_isPatched = false;
            ++m_edition;
        } else if (newTheme) {
            m_previewSet->loadTheme(unsaved);
        }
    } catch (const Error& error) {
        m_failure = error.diagnostics();
    }
    m_shown = std::move(wanted);
    chosenPreview = chosenPreview < m_previewSet->previews().size() ? chosenPreview : 0;
    m_hasNews = true;
    redraw();
}

void Designer::chooseScenario(const std::string& name)
{
    m_mocks.choose(name, *m_bench->context().game);
    if (m_editor)
        m_previewSet->session().setLive(false);
    sync();
}

void Designer::showMoment()
{
    m_previewSet->session().setMoment(m_mocks.moment());
    m_previewSet->publish();
}

void Designer::setLive(bool live)
{
    m_previewSet->session().setLive(live);
    m_previewSet->publish();
    redraw();
}

void Designer::redraw()
{
    m_audits.clear();
    if (m_board)
        m_board->update();
}

void Designer::pulse()
{
    const double seconds = static_cast<double>(m_sincePulse.restart()) / 1000;
    if (!m_editor)
        return;
    PreviewSession& session = m_previewSet->session();
    const bool plays = m_mocks.isPlaying() && !session.isLive();
    try {
        if (plays) {
            m_mocks.advance(std::min(seconds, 0.25));
            showMoment();
        }
        if (settings.showsWorld && session.still())
            session.still()->loadView();
        if (session.advance()) {
            m_previewSet->publish();
            if (settings.showsWorld)
                Q_EMIT m_bench->viewChanged();
        }
        m_editor->dressPreview();
    } catch (const std::exception& error) {
        const auto* known = dynamic_cast<const Error*>(&error);
        m_failure = known ? known->diagnostics() : DiagnosticList{{.message = error.what()}};
        m_hasNews = true;
        session.setLive(false);
    }
    bool drawn = false;
    std::size_t warnings = 0;
    for (const auto& preview : m_previewSet->previews()) {
        drawn = preview->draw() || drawn;
        warnings += preview->warnings().size();
    }
    if (drawn) {
        redraw();
        Q_EMIT m_bench->viewChanged();
    }
    const bool showsFigures = settings.page != Page::Properties && settings.page != Page::Animation &&
                              (drawn || plays || session.isLive());
    m_hasNews = m_previewSet->takeNews() || std::exchange(m_warnings, warnings) != warnings || m_hasNews ||
                showsFigures;
    if (m_hasNews && m_sinceDescribed.hasExpired(250)) {
        m_hasNews = false;
        m_sinceDescribed.start();
        m_context->refresh();
    }
}

bool Designer::isCurrent() const
{
    return m_editor && !m_typing.isActive() && m_failure.empty() && m_previewSet->screenFaults().empty();
}

DiagnosticList Designer::faults() const
{
    DiagnosticList all = m_failure;
    for (const DiagnosticList* more :
         {&m_previewSet->screenFaults(), &m_previewSet->themeFaults(), &m_mocks.faults()})
        all.insert(all.end(), more->begin(), more->end());
    return all;
}

QRectF Designer::frameOf(const Preview& preview) const
{
    const bool isAlone = m_previewSet->previews().size() == 1;
    const QRectF cell = isAlone ? QRectF({}, preview.display().size) : preview.display().cell;
    const QSizeF all =
        isAlone ? cell.size() : QSizeF(displays.back().cell.right(), displays.back().cell.bottom());
    const QRectF room = QRectF({}, m_bench->viewSize()).adjusted(8, isAlone ? 8 : 22, -8, -8);
    const double scale =
        settings.zoom * std::max(1e-3, std::min(room.width() / all.width(), room.height() / all.height()));
    const QPointF corner =
        room.center() + settings.pan + (cell.topLeft() - QPointF(all.width(), all.height()) / 2) * scale;
    return QRect(corner.toPoint(), (cell.size() * scale).toSize().expandedTo({1, 1}));
}

const Audit& Designer::auditOf(Preview& preview)
{
    if (!m_audits.contains(&preview))
        m_audits[&preview] = Audit(preview, settings.minTarget);
    return m_audits[&preview];
}

bool Designer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) || !m_editor ||
        !settings.tries || m_previewSet->previews().empty())
        return false;
    auto& key = static_cast<QKeyEvent&>(*event);
    const QQuickItem* focused = m_board->window()->activeFocusItem();
    const bool isTheEditors =
        key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) || key.key() == Qt::Key_F5;
    if (!focused || focused->objectName() != u"canvas" || (isTheEditors && event->type() == QEvent::KeyPress))
        return false;
    QQuickWindow& window = m_previewSet->previews()[chosenPreview]->window();
    if (m_previewSet->steers()) {
        if (!key.isAutoRepeat())
            m_previewSet->session().steer(inputOfKey(key), event->type() == QEvent::KeyPress ? 1 : 0);
    } else if (!deliverMenuKey(window, key) && key.key() == Qt::Key_Escape) {
        m_previewSet->dispatch(shell::Back{});
    } else if (window.activeFocusItem()) {
        revealFocus(window);
    }
    return true;
}

} // namespace lapidary
