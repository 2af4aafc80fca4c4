#include "bench/Bench.h"

#include "platform/ProcessUsage.h"
#include "support/Games.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonDocument>
#include <QProcess>

namespace lapidary::bench {
namespace {

/// From asking the system for a process, to the time that it prints as `playable_at`.
double timeLaunch(const QString& program, const QString& arguments)
{
    const qint64 start = QDateTime::currentMSecsSinceEpoch();
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationDirPath() + u'/' + program, QProcess::splitCommand(arguments));
    require(process.waitForFinished(-1) && process.exitCode() == 0, "the program runs");
    const qint64 end = QJsonDocument::fromJson(process.readAllStandardOutput())[u"playable_at"].toInteger();
    require(end > start, "it has drawn");
    return static_cast<double>(end - start);
}

} // namespace

QJsonObject launch(int& argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const test::TemporaryFolder home;
    for (const char* place : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(place, QByteArray::fromStdString(home.path().string()));
    QJsonObject figures;
    std::array<std::vector<double>, 2> times;
    for (int round = 0; round <= 9; ++round) {
        const std::array both{timeLaunch(QStringLiteral("empty-window"), {}),
                              timeLaunch(QStringLiteral("lapidary"),
                                         QStringLiteral("play wildlands --seed 1 --frames 0 --json"))};
        // The first fills the caches of shaders and QML.
        if (round == 0) {
            figures = {{QStringLiteral("first_empty_window_ms"), both[0]},
                       {QStringLiteral("first_playable_ms"), both[1]}};
            continue;
        }
        times[0].push_back(both[0]);
        times[1].push_back(both[1]);
    }
    figures.insert(u"empty_window_ms", percentile(times[0], 0.5));
    figures.insert(u"playable_ms", percentile(times[1], 0.5));
    figures.insert(u"ratio", rounded(percentile(times[1], 0.5) / percentile(times[0], 0.5)));
    return figures;
}

} // namespace lapidary::bench
