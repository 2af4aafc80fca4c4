#include "cli/Command.h"

#include "PlaySession.h"
#include "core/Files.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/ProcessUsage.h"
#include "sim/systems/Systems.h"

#include <QBuffer>
#include <QElapsedTimer>

namespace lapidary {
namespace {

constexpr std::array<Arguments::Flag, 10> flags{{
    {"seed", "N", "The world's seed (default: the game's own)"},
    {"radius", "N", "How many columns far you see, 2 to 32 (default: 12)"},
    {"at", "X,Y,Z", "Where your feet start (default: open ground near the origin)"},
    {"look", "YAW,PITCH", "In degrees: yaw 0 is north (-z) and 90 east; a negative pitch looks down"},
    {"fly", nullptr, "Starts in flight"},
    {"hour", "H", "The time of day to start at, 0 to 24 (default: the game's own)"},
    {"size", "WxH", "The window's size (default: 1280x720)"},
    {"frames", "N", "Waits for the view to load, draws N frames without vsync, and exits"},
    {"screenshot", "PNG", "Saves the last frame and exits"},
    {"json", nullptr, "Prints the frame times as JSON on exit"},
}};

PlayOptions readOptions(const Arguments& arguments)
{
    constexpr Arguments::Bounds anywhere{-coordinateLimit, coordinateLimit};
    constexpr Arguments::Bounds pixels{64, 8192};
    PlayOptions options;
    StartOptions& start = options.start;
    start.viewRadius = arguments.integer("radius", minViewRadius, maxViewRadius).value_or(defaultViewRadius);
    start.flying = arguments.has("fly");
    if (const auto at = arguments.numbers("at", {anywhere, {0, flightCeiling}, anywhere}))
        start.position = Vec3((*at)[0], (*at)[1], (*at)[2]);
    if (const auto look = arguments.numbers("look", {{-720, 720}, {-90, 90}})) {
        start.yaw = (*look)[0];
        start.pitch = (*look)[1];
    }
    if (const auto hour = arguments.numbers("hour", {{0, 24}}))
        start.hour = hour->front();
    if (const auto size = arguments.numbers("size", {pixels, pixels}, true))
        options.windowSize = {static_cast<int>((*size)[0]), static_cast<int>((*size)[1])};
    return options;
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

    [[nodiscard]] bool hasDrawn(int frames) const
    {
        return m_timer.isValid() && std::ssize(m_frameMs) >= frames;
    }

    [[nodiscard]] QJsonObject toJson() const
    {
        const auto frames = static_cast<double>(m_frameMs.size());
        return {{QStringLiteral("frames"), frames},
                {QStringLiteral("cpu_ms_per_frame"), m_cpuMs / std::max(frames, 1.0)},
                {QStringLiteral("frame_ms_p50"), percentile(m_frameMs, 0.5)},
                {QStringLiteral("frame_ms_p99"), percentile(m_frameMs, 0.99)}};
    }

private:
    QElapsedTimer m_timer;
    std::vector<double> m_frameMs;
    double m_startCpuMs = 0;
    double m_cpuMs = 0;
};

void saveScreenshot(QQuickWindow& window, const QString& path)
{
    QBuffer png;
    if (!window.grabWindow().convertToFormat(QImage::Format_RGB888).save(&png, "PNG"))
        throw std::runtime_error(path.toStdString() + ": cannot be written: the graphics gave no picture");
    writeFileAtomically(toPath(path), png.data().toStdString());
}

void run(const Arguments& arguments, Process& process)
{
    constexpr int mostFrames = 10'000'000;
    PlayOptions options = readOptions(arguments);
    const auto seed = arguments.seed("seed");
    const QString screenshot = arguments.path("screenshot");
    const int frames = arguments.integer("frames", 0, mostFrames).value_or(1);
    const bool asJson = arguments.has("json");
    options.interactive = screenshot.isEmpty() && !arguments.has("frames");

    // A fault in the game is reported whether or not there is a display.
    const auto game = [&] {
        const QCoreApplication application(process.argc, process.argv);
        return loadGame(locateGame(arguments.operand()));
    }();
    options.start.seed = seed.value_or(game->seed);

    const auto application = openDisplay(process.argc, process.argv, options.interactive);
    PlaySession session(game, options);
    FrameLog log;
    const auto isDone = [&] { return !options.interactive && log.hasDrawn(frames); };
    session.setFrameHandler([&] {
        if (!isDone() && (asJson || !options.interactive))
            log.note(session.isLoaded());
        if (isDone())
            QGuiApplication::exit();
    });
    session.run();

    if (!screenshot.isEmpty())
        saveScreenshot(session.window(), screenshot);
    if (asJson) {
        QJsonObject result = log.toJson();
        result.insert(u"triangles", session.loadInView().triangles);
        result.insert(u"terrain_draw_calls", session.loadInView().batches);
        result.insert(u"entities", static_cast<qint64>(session.snapshot().entityCount));
        result.insert(u"peak_rss_mib", peakResidentMiB());
        printJson(result);
    }
}

} // namespace

Command playCommand()
{
    return {"play", "GAME", "Plays a game in a window", flags, run};
}

} // namespace lapidary
