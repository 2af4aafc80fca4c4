#include "cli/Command.h"

#include "cli/Outputs.h"
#include "content/timelines/Timeline.h"
#include "core/Files.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/ProcessUsage.h"
#include "platform/Termination.h"
#include "shell/GameShell.h"

#include <QBuffer>
#include <QDateTime>
#include <QElapsedTimer>
#include <QGuiApplication>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 17> playFlags{{
    {"world", "FILE", "Plays this world, or makes it, and saves it as you go"},
    {"level", "NAME", "The level that a new world starts in (default: the game's first)"},
    {"seed", "N", "The seed of a new world (default: the game's own)"},
    {"screen", "NAME", "Opens this screen, such as settings"},
    {"timeline", "NAME", "Begins a new world with this timeline"},
    {"radius", "N", "How many columns far you see, 2 to 64 (default: as in the settings)"},
    {"detail", "N", "How many of those are drawn in full, 2 to 32 (default: as in the settings)"},
    {"quality", "NAME", "low, medium or high (default: as in the settings)"},
    {"at", "X,Y,Z", "Where your feet start (default: open ground near the origin)"},
    {"look", "YAW,PITCH", "In degrees: yaw 0 is north (-z) and 90 east; a negative pitch looks down"},
    {"fly", nullptr, "Starts in flight"},
    {"hour", "H", "The time of day to start at, 0 to 24 (default: the game's own)"},
    {"record", "FILE", "Writes a replay as you play"},
    {"size", "WxH", "The window's size (default: 1280x720)"},
    {"frames", "N", "Waits for the view to load, draws N frames without vsync, and exits"},
    {"screenshot", "PNG", "Saves the last frame and exits"},
    {"json", nullptr, "Prints the frame times as JSON on exit"},
}};

ShellOptions readOptions(const Arguments& arguments)
{
    ShellOptions options;
    options.viewRadius = arguments.integer("radius", minViewRadius, maxViewRadius);
    options.detailRadius = arguments.integer("detail", minViewRadius, maxDetailRadius);
    options.worldFile = toPath(arguments.path("world"));
    options.screen = arguments.path("screen");
    options.windowSize = sizeOf(arguments);
    options.quality = qualityOf(arguments);
    options.recording = toPath(arguments.path("record"));
    return options;
}

/// Reads all start options but the seed and the level, which need the game.
StartOptions readPlace(const Arguments& arguments)
{
    StartOptions start{.seed = arguments.seed("seed").value_or(0), .flying = arguments.has("fly")};
    if (const auto at = arguments.numbers("at", {anywhere, {0, flightCeiling}, anywhere}))
        start.position = Vec3((*at)[0], (*at)[1], (*at)[2]);
    if (const auto look = arguments.numbers("look", {{-720, 720}, {-90, 90}})) {
        start.yaw = (*look)[0];
        start.pitch = (*look)[1];
    }
    if (const auto hour = arguments.numbers("hour", {{0, 24}}))
        start.hour = hour->front();
    return start;
}

/// Whether a flag describes a world, or names a screen that makes sense only over one.
bool wantsWorld(const Arguments& arguments, const QString& screen, const Game& game)
{
    const auto isAsked = [&](const Phase::Screen& shown) {
        return findScreen(shown.name, &game) == findScreen(screen.toStdString(), &game);
    };
    bool wanted = false;
    for (std::size_t phase = Phase::paused; !screen.isEmpty() && phase < game.phases.size(); ++phase)
        wanted = std::ranges::any_of(game.phases[phase].screens, isAsked) || wanted;
    for (const InputAction& action : game.actions)
        wanted = wanted || (!screen.isEmpty() && action.opens && isAsked(*action.opens));
    return wanted ||
           std::ranges::any_of(std::array{"world", "level", "seed", "at", "look", "fly", "hour", "timeline"},
                               [&](const char* flag) { return arguments.has(flag); });
}

/// Times the frames that are drawn after the view has first loaded.
class FrameLog {
public:
    /// Call it as each frame starts.
    void note(bool loaded)
    {
        if (m_timer.isValid())
            m_frameMs.push_back(static_cast<double>(m_timer.nsecsElapsed()) / 1e6);
        else if (loaded)
            m_startCpuMs = processCpuMs();
        else
            return;
        m_timer.start();
        m_cpuMs = processCpuMs() - m_startCpuMs;
    }

    /// Call it in the first frame that shows the ground nearby.
    void noteNextSwap(QQuickWindow& window)
    {
        // The render thread may still be drawing the frame before, until it takes this one.
        const auto once = static_cast<Qt::ConnectionType>(Qt::DirectConnection | Qt::SingleShotConnection);
        const auto note = [at = m_playableAt] { *at = QDateTime::currentMSecsSinceEpoch(); };
        const auto await = [&window, note, once] {
            QObject::connect(&window, &QQuickWindow::frameSwapped, &window, note, once);
        };
        QObject::connect(&window, &QQuickWindow::beforeSynchronizing, &window, await, once);
    }

    [[nodiscard]] bool hasDrawn(int frames) const
    {
        return m_timer.isValid() && std::ssize(m_frameMs) >= frames;
    }

    void addTo(QJsonObject& facts) const
    {
        const auto frames = static_cast<double>(m_frameMs.size());
        facts.insert(u"frames", frames);
        facts.insert(u"playable_at", m_playableAt->load());
        facts.insert(u"cpu_ms_per_frame", m_cpuMs / std::max(frames, 1.0));
        facts.insert(u"frame_ms_p50", percentile(m_frameMs, 0.5));
        facts.insert(u"frame_ms_p99", percentile(m_frameMs, 0.99));
    }

private:
    QElapsedTimer m_timer;
    std::vector<double> m_frameMs;
    double m_startCpuMs = 0;
    double m_cpuMs = 0;
    std::shared_ptr<std::atomic<qint64>> m_playableAt = std::make_shared<std::atomic<qint64>>(0);
};

int framesOf(const Arguments& arguments)
{
    return arguments.integer("frames", 0, 10'000'000).value_or(1);
}

/// Opens the editor, if the player has asked for it.
void goOnToEditor(std::unique_ptr<GameShell> shell)
{
    const std::optional request = shell->editRequest();
    shell.reset();
    if (request)
        runEditor(*request);
}

void runPlay(const Arguments& arguments, Process& process)
{
    ShellOptions options = readOptions(arguments);
    options.shipped = !process.shipped.isEmpty();
    StartOptions start = readPlace(arguments);
    static_cast<void>(framesOf(arguments));
    static_cast<void>(arguments.path("screenshot"));

    // A fault in the game is reported whether or not there is a display.
    {
        const QCoreApplication application(process.argc, process.argv);
        options.game = openGame(locateGame(arguments.operand()));
    }
    const Game& game = *options.game->game;
    const StartOptions ofGame = startOf(arguments, game);
    start.seed = ofGame.seed;
    start.level = ofGame.level;
    if (arguments.has("timeline")) {
        start.timeline = game.timelines.require(arguments.path("timeline").toStdString(), "timeline");
        start.level =
            start.level ? start.level : game.levels.indexOf(game.timelines[*start.timeline].timeline->level);
    }
    if (!options.screen.isEmpty())
        static_cast<void>(findScreen(options.screen.toStdString(), &game));
    if (wantsWorld(arguments, options.screen, game))
        options.start = start;

    checkOutputs({"world", "record", "screenshot"}, arguments, process, laterInputsOf(game));
    if (!options.recording.empty())
        checkReplayPath(options.recording);
    runShell(std::move(options), arguments, process);
}

} // namespace

void runShell(ShellOptions options, const Arguments& arguments, Process& process, QJsonObject facts)
{
    const QString screenshot = arguments.path("screenshot");
    const int frames = framesOf(arguments);
    const bool asJson = arguments.has("json");
    const bool interactive = options.interactive = screenshot.isEmpty() && !arguments.has("frames");
    const auto application = openDisplay(process.argc, process.argv, interactive);
    catchTermination();
    auto owner = std::make_unique<GameShell>(std::move(options));
    GameShell& shell = *owner;
    FrameLog log;
    const auto isDone = [&] { return !interactive && log.hasDrawn(frames); };
    bool wasPlayable = false;
    if (asJson || !interactive) {
        shell.setFrameHandler([&] {
            if (shell.world() && shell.world()->isPlayable() && !std::exchange(wasPlayable, true))
                log.noteNextSwap(shell.window());
            if (!isDone())
                log.note(shell.isLoaded());
            if (isDone())
                QGuiApplication::exit();
        });
    }
    shell.run();

    log.addTo(facts);
    const WorldSession* world = shell.world();
    const WorldScene::Load load = world ? world->scene().loadInView(shell.aspect()) : WorldScene::Load();
    facts.insert(u"triangles", load.triangles);
    facts.insert(u"terrain_draw_calls", load.batches);
    facts.insert(u"entities", world ? static_cast<qint64>(world->snapshot()->entityCount) : 0);
    facts.insert(u"peak_rss_mib", peakResidentMiB());
    const QImage picture = screenshot.isEmpty() ? QImage() : shell.window().grabWindow();
    shell.finish();
    if (!screenshot.isEmpty())
        saveScreenshot(picture, screenshot);
    if (asJson)
        printJson(facts);
    goOnToEditor(std::move(owner));
}

void saveScreenshot(const QImage& picture, const QString& path)
{
    QBuffer png;
    if (!picture.convertToFormat(QImage::Format_RGB888).save(&png, "PNG"))
        throw std::runtime_error(path.toStdString() + ": cannot be written: the graphics gave no picture");
    writeFileAtomically(toPath(path), png.data().toStdString());
}

std::optional<QSize> sizeOf(const Arguments& arguments)
{
    constexpr Arguments::Bounds pixels{64, 8192};
    const auto size = arguments.numbers("size", {pixels, pixels}, true);
    return size ? std::optional(QSize(static_cast<int>((*size)[0]), static_cast<int>((*size)[1])))
                : std::nullopt;
}

void runLauncher(Process& process)
{
    const auto application = openDisplay(process.argc, process.argv, true);
    catchTermination();
    auto shell = std::make_unique<GameShell>(ShellOptions());
    shell->run();
    shell->finish();
    goOnToEditor(std::move(shell));
}

Command playCommand()
{
    return {"play", "GAME", "Plays a game in a window", playFlags, runPlay};
}

std::optional<Quality> qualityOf(const Arguments& arguments)
{
    const std::string name = arguments.path("quality").toStdString();
    if (arguments.has("quality") && !qualityNamed(name))
        throw UsageError("--quality takes low, medium or high, not " + inQuotes(name));
    return qualityNamed(name);
}

} // namespace lapidary
