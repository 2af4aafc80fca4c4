#include "PlaySession.h"

#include "core/Error.h"
#include "scene/ItemIcons.h"

#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickGraphicsConfiguration>

#include <glm/common.hpp>

namespace lapidary {
namespace {

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr double fieldOfView = 70;
constexpr double sprintFieldOfView = 77;
/// The view opens once the columns within this distance are drawn.
constexpr double nearDistance = 28;
constexpr double nearColumns = 24;

} // namespace

PlaySession::PlaySession(const std::shared_ptr<const Game>& game, const PlayOptions& options)
    : m_interactive(options.interactive),
      // One processor is left to the GUI and the simulation.
      m_workers(std::max(1, WorkerPool::defaultThreads() - 1)),
      m_simulation(std::make_unique<Simulation>(game, options.start, m_workers)),
      m_models(std::make_shared<GameModels>(game)), m_scene(m_models, m_workers, options.start.viewRadius),
      m_driver(*game, [this](const Action& action) { m_simulation.send(action); }),
      m_snapshot(m_simulation.latest().snapshot),
      m_camera{m_snapshot->player.eye, options.start.yaw, options.start.pitch, fieldOfView}
{
    m_hub.setDriver(&m_driver);
    m_driver.show(m_snapshot, m_view);
    m_scene.update(*m_snapshot, m_camera);
    openWindow(options, *game);
}

void PlaySession::openWindow(const PlayOptions& options, const Game& game)
{
    m_hub.serve(m_engine);
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.addImageProvider(QLatin1String(GameNames::iconProvider), new ItemIcons(m_models));

    QQmlComponent component(&m_engine, QUrl(QStringLiteral("qrc:/qt/qml/Lapidary/Viewport/PlayWindow.qml")));
    if (component.isReady()) {
        m_window.reset(qobject_cast<QQuickWindow*>(component.createWithInitialProperties(
            {{QStringLiteral("world"), QVariant::fromValue(&m_scene)},
             {QStringLiteral("title"), QString::fromStdString(game.name)},
             {QStringLiteral("width"), options.windowSize.width()},
             {QStringLiteral("height"), options.windowSize.height()}})));
    }
    if (!m_window)
        throw Error("the window cannot be made: " + component.errorString().simplified().toStdString());

    // The world is drawn under the screens and leaves its depths behind, which would let near ground hide
    // them.
    QQuickGraphicsConfiguration graphics;
    graphics.setDepthBufferFor2D(false);
    m_window->setGraphicsConfiguration(graphics);

    m_input = std::make_unique<PlayerInput>(
        *m_window, [this](const Action& action) { send(action); }, m_camera.yaw, m_camera.pitch);
    // The input is their context because it goes first: no frame arrives while the rest is taken down.
    QObject::connect(m_window.get(), &QQuickWindow::afterAnimating, m_input.get(), [this] {
        try {
            prepareFrame();
        } catch (...) {
            fail(std::current_exception());
        }
    });
    QObject::connect(
        m_window.get(), &QQuickWindow::frameSwapped, m_input.get(), [this] { m_window->update(); },
        Qt::QueuedConnection);
    QObject::connect(
        m_window.get(), &QQuickWindow::sceneGraphError, m_input.get(), [this](auto, const QString& message) {
            fail(std::make_exception_ptr(Error("no usable graphics: " + message.simplified().toStdString())));
        });
    m_window->show();
    m_window->requestActivate();
}

void PlaySession::fail(std::exception_ptr failure)
{
    if (!m_failure)
        m_failure = std::move(failure);
    QGuiApplication::exit();
}

void PlaySession::run()
{
    if (!m_failure)
        QGuiApplication::exec();
    if (m_failure)
        std::rethrow_exception(m_failure);
}

WorldScene::Load PlaySession::loadInView() const
{
    return m_scene.loadInView(static_cast<float>(m_window->width()) /
                              static_cast<float>(std::max(1, m_window->height())));
}

void PlaySession::prepareFrame()
{
    const auto latest = m_simulation.latest();
    const auto now = Clock::now();
    m_snapshot = latest.snapshot;
    moveCamera(latest, now);
    m_scene.update(*m_snapshot, m_camera);
    updateViewState(latest, now);
    m_driver.show(m_snapshot, m_view);
    m_lastFrame = now;
    if (m_onFrame)
        m_onFrame();
}

void PlaySession::moveCamera(const SimulationThread::Published& latest, Clock::time_point now)
{
    const PlayerView& player = m_snapshot->player;
    const double share = std::clamp(Seconds(now - latest.due).count() * ticksPerSecond, 0.0, 1.0);
    Vec3 eye = player.eyeBefore + (player.eye - player.eyeBefore) * share;

    // Stairs and crouching move the eye in steps, which the camera glides over.
    const double lag = std::exp(-16 * Seconds(now - m_lastFrame).count());
    constexpr double highestStep = 0.8;
    if (const double behind = m_camera.eye.y - eye.y;
        player.onGround && behind > -highestStep && behind < 0.4)
        eye.y += behind * lag;
    const double wanted = player.sprinting ? sprintFieldOfView : fieldOfView;
    m_camera = {eye, m_input->yaw(), m_input->pitch(), wanted + (m_camera.fieldOfView - wanted) * lag};
}

void PlaySession::updateViewState(const SimulationThread::Published& latest, Clock::time_point now)
{
    if (m_view.loaded < 1)
        m_view.loaded =
            std::max(m_view.loaded, 1 - m_scene.terrain().missingColumns(nearDistance) / nearColumns);
    m_view.awaitingClick = m_interactive && !m_input->hasMouse();

    ++m_period.frames;
    m_period.longestFrame = std::max(m_period.longestFrame, now - m_lastFrame);
    m_period.longestTick = std::max(m_period.longestTick, latest.cost);
    const double seconds = Seconds(now - m_period.since).count();
    if (seconds < 0.5)
        return;
    const WorldScene::Load load = loadInView();
    m_view.framesPerSecond = m_period.frames / seconds;
    m_view.frameMs = Milliseconds(m_period.longestFrame).count();
    m_view.tickMs = Milliseconds(m_period.longestTick).count();
    m_view.triangles = load.triangles;
    m_view.batches = load.batches;
    m_period = {};
}

} // namespace lapidary
