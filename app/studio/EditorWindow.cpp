#include "studio/EditorWindow.h"

#include "designer/Designer.h"
#include "editor/RowMaps.h"
#include "gameplay/timelines/TimelineFrame.h"
#include "platform/GameLocation.h"
#include "platform/OfflineNetwork.h"
#include "platform/QmlObject.h"
#include "platform/Termination.h"
#include "scene/ItemIcons.h"
#include "shell/GameShell.h"
#include "sim/rules/Rules.h"
#include "studio/EditorPictures.h"
#include "testing/GameTests.h"

#include "content/Schema.h"
#include "platform/SettingsFile.h"
#include "studio/Thumbnails.h"
#include <QGuiApplication>
#include <QQuickItem>
#include <QScopeGuard>
#include <QScreen>

namespace lapidary {

namespace {

using namespace std::chrono_literals;

std::pair<std::shared_ptr<const Game>, DiagnosticList> readGame(const std::filesystem::path& folder,
                                                                const UnsavedFiles& unsaved)
{
    auto [checked, faults] = openGameLeniently(folder, unsaved);
    if (faults.empty()) {
        // These do not keep the game from being played.
        Faults found;
        lintRules(*checked.game, found);
        for (const DiagnosticList& list : {found.list(), lintGameTests(*checked.game, unsaved)})
            std::ranges::transform(list, std::back_inserter(faults), &Diagnostic::asWarning);
    }
    return {checked.game, std::move(faults)};
}

std::filesystem::path programFile()
{
    return toPath(QCoreApplication::applicationDirPath()) / "lapidary";
}

} // namespace

EditorWindow::EditorWindow(const EditorOptions& options)
    : m_workers(std::max(1, WorkerPool::defaultThreads() - 1)),
      m_designer(std::make_unique<Designer>(m_workers))
{
    const auto quit = [this] {
        m_closed = true;
        QGuiApplication::exit();
    };
    m_bench = std::make_unique<Workbench>(
        WorkbenchHost{
            supportFolder(), recoveryFolder(), &m_workers, readGame,
            [this](const UnsavedFiles& unsaved, const Playtest& test) { startPlaytest(unsaved, test); }, quit,
            options.interactive, programFile(), m_designer->kinds(), [this] { return ownCommands(); },
            options.interactive ? editorMemoryFolder() : std::filesystem::path(),
            options.interactive ? shortcutsFile() : std::filesystem::path(),
            [this](const std::filesystem::path& file) { return m_waveforms.of(file); },
            [this](const Asset& sound) { playSound(sound); }},
        options.game);
    // Closing asks first, and then quits by itself.
    QGuiApplication::setQuitOnLastWindowClosed(false);
    placeWindow(options.size);
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    const auto models = [this, own = std::make_shared<std::shared_ptr<const GameModels>>()] {
        if (!*own || (*own)->game != m_bench->context().game)
            *own = std::make_shared<GameModels>(m_bench->context().game);
        return *own;
    };
    m_engine.addImageProvider(QLatin1String(pictureProvider), new EditorPictures(models));
    auto* thumbnails = new Thumbnails;
    m_engine.addImageProvider(QLatin1String(thumbnailProvider), thumbnails);
    const auto followGame = [this, thumbnails] { thumbnails->setGame(m_bench->context().latest); };
    connect(m_bench.get(), &Workbench::gameChanged, &m_engine, followGame);
    followGame();
    m_engine.addImageProvider(QLatin1String(GameNames::iconProvider), new ItemIcons(models));
    refuseNetwork(m_engine);
    m_engine.addUrlInterceptor(&m_gameUrls);
    m_facets.reportError = [this](const QString& cause) {
        m_bench->fail("The screen cannot be shown", cause.toStdString());
    };
    m_facets.play = [this](const Asset& sound) { playSound(sound); };
    m_facets.serve(m_engine);
    m_root = createQmlObject(m_engine, "Editor/WorkbenchView.qml", m_window.contentItem(),
                             {{QStringLiteral("bench"), QVariant::fromValue(m_bench.get())}});
    // For the file dialogs that Qt draws where the desktop has none.
    const QVariantMap colours = m_root->property("dialogColours").toMap();
    for (auto colour = colours.begin(); colour != colours.end(); ++colour)
        m_window.property("palette").value<QObject*>()->setProperty(colour.key().toUtf8(), colour.value());
    m_canvas =
        std::make_unique<CanvasScene>(m_engine, *m_root->property("view").value<QObject*>(), m_workers);

    m_canvas->setQuality(options.quality ? *options.quality : SettingsFile(settingsFile()).quality());
    m_designer->attach(*m_bench, *m_root->property("previews").value<QQuickItem*>());

    const auto showTitle = [this] { m_window.setTitle(m_bench->state().title); };
    connect(m_bench.get(), &Workbench::stateChanged, this, showTitle);
    connect(m_bench.get(), &Workbench::viewChanged, this, &EditorWindow::redraw);
    connect(&m_window, &QQuickWindow::afterAnimating, this, &EditorWindow::prepareFrame);
    connect(&m_nextFrame, &QTimer::timeout, this, &EditorWindow::redraw);
    // Unsaved work stays in the recovery files.
    connect(&m_signals, &QTimer::timeout, this, [this] {
        if (terminationRequested()) {
            m_bench->syncWithDisk();
            QGuiApplication::exit();
        }
    });
    m_nextFrame.setSingleShot(true);
    m_nextFrame.setTimerType(Qt::PreciseTimer);
    m_signals.start(200ms);
    m_clock.start();
    m_window.installEventFilter(this);
    showTitle();

    const bool hasRecovered = m_bench->editor() != nullptr;
    const bool reopens = m_bench->reopenTabs();
    if (!options.file.empty() || (!hasRecovered && !reopens)) {
        m_bench->open(options.file, [this, pose = options.pose] {
            if (pose)
                m_bench->editor()->lookFrom(*pose);
        });
    }
    m_window.setVisibility(!options.size && m_bench->memory().isMaximised ? QWindow::Maximized
                                                                          : QWindow::Windowed);
    m_window.requestActivate();
}

EditorWindow::~EditorWindow()
{
    disconnect(&m_window, nullptr, this, nullptr);
    m_playtest.reset();
    // The canvas hears that the pointer has left, and needs the designer for that.
    m_window.hide();
    m_designer->detach();
    m_window.destroy();
}

std::vector<EditorCommand> EditorWindow::ownCommands()
{
    std::vector commands = m_designer->commands();
    for (std::size_t index = 0; index < qualityNames.size(); ++index) {
        const std::string name(qualityNames[index]);
        const auto quality = static_cast<Quality>(index);
        const Callback choose = [this, name, quality] {
            m_canvas->setQuality(quality);
            SettingsFile settings(settingsFile());
            settings.values.quality = QString::fromStdString(name);
            settings.save();
            redraw();
        };
        commands.push_back({"window.quality." + name, "Window", labelFromName(name) + " graphics quality", "",
                            "", choose, true, m_canvas && m_canvas->quality() == quality, index == 0});
    }
    return commands;
}

void EditorWindow::placeWindow(const std::optional<QSize>& size)
{
    constexpr QSize smallest(900, 560);
    const QRect last = m_bench->memory().window;
    m_window.resize(size.value_or(QSize(1280, 720)));
    m_window.setMinimumSize(m_window.size().boundedTo(smallest));
    // The screen that it was on may have gone.
    if (const QScreen* screen = size || last.isEmpty() ? nullptr : QGuiApplication::screenAt(last.center()))
        m_window.setGeometry(
            {last.topLeft(), last.size().boundedTo(screen->virtualSize()).expandedTo(smallest)});
}

void EditorWindow::playSound(const Asset& sound, double volume)
{
    try {
        if (!m_playtest)
            (m_audio ? *m_audio : m_audio.emplace()).play(sound, {.volume = volume});
    } catch (const Error& error) {
        m_bench->fail("The sound cannot be played", error.what());
    }
}

void EditorWindow::presentEffects(const CanvasView& view)
{
    for (const Effect& effect : view.effects) {
        if (effect.kind == Effect::Kind::Achievement)
            m_facets.toast(effect.text);
        else if (const Asset* sound = effect.kind == Effect::Kind::Sound
                                          ? view.snapshot->game->sounds.find(effect.text)
                                          : nullptr)
            playSound(*sound, effect.amount);
    }
}

bool EditorWindow::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize ||
        event->type() == QEvent::WindowStateChange) {
        EditorMemory& memory = m_bench->memory();
        memory.isMaximised = m_window.windowStates().testFlag(Qt::WindowMaximized);
        memory.window = m_window.windowStates() == Qt::WindowNoState ? m_window.geometry() : memory.window;
    }
    if (event->type() != QEvent::Close || m_closed)
        return false;
    event->ignore();
    m_bench->close();
    return true;
}

void EditorWindow::redraw()
{
    m_stale = true;
    m_window.update();
}

void EditorWindow::prepareFrame()
{
    if (!std::exchange(m_stale, false))
        return;
    Editor* editor = m_bench->editor();
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    const QSizeF size = m_bench->viewSize().expandedTo({1, 1});
    try {
        const CanvasView view = editor ? editor->view(seconds) : CanvasView();
        const bool isTimed = view.snapshot && timelinesIn(*view.snapshot);
        m_root->setProperty("sceneSize", view.size ? QSizeF(view.size->x, view.size->y) : QSizeF(0, 0));
        m_canvas->show(view, editor, view.size.value_or(Vec2(size.width(), size.height())),
                       isTimed ? timelinesIn(*view.snapshot)->timelines.front().seconds : seconds);
        const TimelineFrame* timelineFrame = view.snapshot ? timelinesIn(*view.snapshot) : nullptr;
        if (timelineFrame || !view.screen.empty())
            m_facets.show(view.snapshot);
        if (!view.screen.empty())
            m_facets.showScreen(view.screen);
        presentEffects(view);
        if (timelineFrame && !timelineFrame->sounds.empty() && !m_audio && !m_playtest)
            m_audio.emplace();
        if (m_audio)
            m_audio->follow(timelineFrame);
        m_bench->drawOverlay();
        m_settled = !view.moving && m_canvas->isSettled();
        if (!m_settled || view.animated)
            m_nextFrame.start(m_settled ? 30ms : 4ms);
        else if (const std::optional wait = m_canvas->secondsToNextFrame(); wait && !isTimed && !m_playtest)
            m_nextFrame.start(std::max(16, static_cast<int>(std::ceil(std::min(*wait, 3600.0) * 1000))));
    } catch (const std::exception& error) {
        m_settled = true;
        m_bench->setProperty("status", QString::fromUtf8(error.what()));
    }
}

void EditorWindow::startPlaytest(UnsavedFiles unsaved, const Playtest& test)
{
    for (const auto& [file, bytes] : test.files)
        unsaved[file] = bytes;
    auto [checked, faults] = openGameLeniently(m_bench->context().folder, unsaved);
    if (!faults.empty())
        throw Error(faults);
    const StartOptions start{.seed = checked.game->seed,
                             .level = checked.game->levels.indexOf(test.level),
                             .position = test.position,
                             .yaw = test.yaw,
                             .timeline = checked.game->timelines.indexOf(test.timeline)};
    const auto end = [this] {
        QMetaObject::invokeMethod(this, &EditorWindow::endPlaytest, Qt::QueuedConnection);
    };
    std::optional<Replay> replay;
    if (!test.replay.empty())
        replay = ReplayReader(test.replay, "the test's replay").read(*checked.game);
    m_audio.reset();
    m_designer->setSuspended(true);
    m_playtest.reset();
    auto failed = qScopeGuard([this] { m_designer->setSuspended(false); });
    m_playtest = std::make_unique<GameShell>(
        ShellOptions{.game = std::move(checked),
                     .start = start,
                     .replay = std::move(replay),
                     .screen = QString::fromStdString(test.screen),
                     .windowSize = m_window.size(),
                     .endPlaytest = end,
                     .pinned = test.achievement,
                     .unsaved = unsaved,
                     .onFault = [this](const Diagnostic& fault) { m_bench->showPlaytestFault(fault); }});
    failed.dismiss();
    m_playtest->window().setPosition(m_window.position());
    m_nextFrame.stop();
}

void EditorWindow::endPlaytest()
{
    const std::exception_ptr failure = m_playtest ? m_playtest->failure() : nullptr;
    m_playtest.reset();
    m_designer->setSuspended(false);
    m_window.raise();
    m_window.requestActivate();
    redraw();
    try {
        if (failure)
            std::rethrow_exception(failure);
    } catch (const std::exception& error) {
        m_bench->showPlaytestFault({.message = error.what()});
        m_bench->fail("The playtest has stopped", error.what());
    }
}

} // namespace lapidary
