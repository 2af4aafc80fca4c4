#include "bench/Bench.h"
#include "platform/GameLocation.h"
#include "support/TinyGame.h"

#include <QCoreApplication>
#include <QProcess>

namespace lapidary::bench {

/// The peak memory of `simulate` with 50,000 entities: without a world's file, saving one, opening and saving
/// it, and doing so after an update. Each is a process of its own.
QJsonObject saving(int& argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const test::TinyGame files;
    files.declare(R"("components": {"mood": {"hunger": "integer", "name": "text"}})");
    files.write("prefabs/sheep.json",
                R"({"components": {"walker": {}, "health": {}, "wander": {}, "mood": {}}})");
    files.write("rules/a.lua", R"(on('tick', function() for i = 1, game.tick() < 10 and 5000 or 0 do
        game.spawn('sheep', {math.random(100, 900), 10, math.random(100, 900)}) end end))");

    QJsonObject figures;
    const auto measure = [&](const QString& name, int ticks, bool hasWorld) {
        QStringList arguments{QStringLiteral("--format=%M %e"),
                              QCoreApplication::applicationDirPath() + QStringLiteral("/lapidary"),
                              QStringLiteral("simulate"),
                              fromPath(files.path),
                              QStringLiteral("--ticks"),
                              QString::number(ticks),
                              QStringLiteral("--json")};
        if (hasWorld)
            arguments << QStringLiteral("--world") << fromPath(files.folder.path() / "a.world");
        QProcess process;
        process.start(QStringLiteral("time"), arguments);
        process.waitForFinished(-1);
        require(process.readAllStandardOutput().contains(R"("entities":50001)"), "all entities are there");
        const QStringList said = QString::fromUtf8(process.readAllStandardError()).split(u' ');
        figures.insert(name + QStringLiteral("_mib"), rounded(said.value(0).toDouble() / 1024));
        figures.insert(name + QStringLiteral("_s"), said.value(1).toDouble());
    };
    measure(QStringLiteral("running"), 12, false);
    measure(QStringLiteral("saving"), 12, true);
    measure(QStringLiteral("opening_and_saving"), 2, true);
    files.write("prefabs/sheep.json",
                R"({"components": {"walker": {"walkSpeed": 2}, "health": {}, "wander": {}, "mood": {}}})");
    measure(QStringLiteral("updating"), 2, true);
    return figures;
}

} // namespace lapidary::bench
