#include "bench/Bench.h"
#include "gameplay/character/Character.h"

#include "platform/Display.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "support/Games.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QProcess>

namespace lapidary::bench {
namespace {

constexpr auto radiusVariable = "LAPIDARY_BENCH_RADIUS";
constexpr int framesEach = 900;

/// Hovers over a forest, and then flies east, at 60 frames a second.
QJsonObject viewWith(int radius, int& argc, char** argv)
{
    useNullRenderer();
    const auto application = openDisplay(argc, argv, false);
    QElapsedTimer clock;
    clock.start();
    GameShell shell(
        {.game = CheckedGame{test::wildlands(), {}},
         .start =
             StartOptions{
                 .seed = 1, .position = Vec3(250, 200, -150), .yaw = 90, .pitch = -15, .flying = true},
         .viewRadius = radius,
         .interactive = false});
    const WorldScene& scene = shell.world()->scene();
    QJsonObject figures;
    Pacer pacer;
    std::vector<double> frameMs;
    double cpuBefore = 0;
    int stage = 0;
    float leastReach = std::numeric_limits<float>::max();
    const auto finishStage = [&](const QString& name) {
        figures.insert(name + QLatin1String("_frame_cpu_ms_p50"), rounded(percentile(frameMs, 0.5)));
        figures.insert(name + QLatin1String("_frame_cpu_ms_p99"), rounded(percentile(frameMs, 0.99)));
        figures.insert(name + QLatin1String("_all_threads_ms"),
                       rounded((processCpuMs() - cpuBefore) / framesEach));
        figures.insert(name + QLatin1String("_rss_mib"), rounded(residentMiB()));
    };
    shell.setFrameHandler([&] {
        if (stage > 0) {
            frameMs.push_back(pacer.spentMs());
            leastReach = std::min(leastReach, scene.fogDistance());
        }
        if (stage == 0 ? shell.isLoaded() : frameMs.size() == framesEach) {
            if (stage == 0) {
                figures.insert(u"loaded_ms", clock.elapsed());
                figures.insert(u"triangles", scene.loadInView(shell.aspect()).triangles);
            } else if (stage == 1) {
                finishStage(QStringLiteral("still"));
                shell.send({actions::sprint, 1});
                shell.send({actions::move, 0, 1});
            } else {
                finishStage(QStringLiteral("flying"));
                QGuiApplication::exit();
            }
            ++stage;
            frameMs.clear();
            cpuBefore = processCpuMs();
        }
        pacer.awaitNext();
    });
    shell.run();
    require(shell.world()->snapshot()->player.position.x > 500, "it has flown");
    figures.insert(u"least_blocks_in_view", leastReach);
    return figures;
}

} // namespace

/// Each radius has a process of its own, for the sake of its memory.
QJsonObject viewDistance(int& argc, char** argv)
{
    if (qEnvironmentVariableIsSet(radiusVariable))
        return viewWith(qEnvironmentVariableIntValue(radiusVariable), argc, argv);
    const QCoreApplication application(argc, argv);
    QJsonObject figures;
    for (const int radius : {defaultViewRadius, maxViewRadius}) {
        qputenv(radiusVariable, QByteArray::number(radius));
        QProcess process;
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(QCoreApplication::applicationFilePath(), {QStringLiteral("distance")});
        require(process.waitForFinished(-1) && process.exitCode() == 0, "the view is measured");
        figures.insert(QStringLiteral("radius_%1").arg(radius),
                       QJsonDocument::fromJson(process.readAllStandardOutput()).object());
    }
    return figures;
}

} // namespace lapidary::bench
