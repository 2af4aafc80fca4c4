#include "app/Paths.h"
#include "app/Quick.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class CommandLine : public testing::Test {
protected:
    struct Result {
        int status = 0;
        std::string out;
        std::string error;

        [[nodiscard]] QJsonObject json() const
        {
            return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
        }
    };

    /// `settings` are such as `NAME=value`.
    Result run(const char* arguments, const char* settings = "")
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& setting : QProcess::splitCommand(QString::fromUtf8(settings)))
            environment.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(program, QProcess::splitCommand(QString::fromUtf8(arguments)));
        EXPECT_TRUE(process.waitForFinished(120'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit) << arguments;
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    void expectOneLine(int status, const char* arguments, const char* message, const char* settings = "")
    {
        const Result result = run(arguments, settings);
        EXPECT_EQ(result.status, status) << arguments;
        EXPECT_THAT(result.error, HasSubstr(message));
        EXPECT_EQ(std::ranges::count(result.error, '\n'), 1) << result.error;
        EXPECT_EQ(result.out, "");
    }

    QTemporaryDir folder;
    QString program = buildFolder() + QStringLiteral("/bin/lapidary");
};

TEST_F(CommandLine, WrongUsageIsOneLineAndStatusTwo)
{
    expectOneLine(2, "paly wildlands", "did you mean \"play\"?");
    expectOneLine(2, "play", "GAME is missing");
    expectOneLine(2, "play wildlands more", "\"more\" is too much");
    expectOneLine(2, "play wildlands --raduis 3", "did you mean \"--radius\"?");
    expectOneLine(2, "play wildlands --radius", "--radius");
    expectOneLine(2, "play wildlands --radius 33", "--radius takes a whole number from 2 to 32, not \"33\"");
    expectOneLine(2, "play wildlands --at 1,2", "--at takes 3 numbers");
    expectOneLine(2, "play wildlands --look nan,0", "--look");
    expectOneLine(2, "play wildlands --size 0x0", "--size");
    expectOneLine(2, "play wildlands --screenshot --json", "--screenshot takes the name of a file");
    expectOneLine(2, "map wildlands --seed 1.5", "--seed takes a whole number");
    expectOneLine(2, "map wildlands --radius 99999999999", "--radius");
    expectOneLine(2, "map wildlands --threads 0", "--threads");
}

TEST_F(CommandLine, BadInputIsOneLineAndStatusOne)
{
    expectOneLine(1, "map nowhere", "the bundled games are: wildlands");
    expectOneLine(1, "play .", "a game is a folder with a game.json");
    expectOneLine(1, "map wildlands --radius 0 -o missing/map.png", "missing/map.png: cannot be written");
}

TEST_F(CommandLine, NoDisplayOrGraphicsIsOneLineAndStatusOne)
{
    expectOneLine(1, "play wildlands --frames 1", "no display", "DISPLAY= WAYLAND_DISPLAY= QT_QPA_PLATFORM=");
    expectOneLine(1, "play wildlands --frames 1", "no display", "QT_QPA_PLATFORM=offscreen");
    expectOneLine(1, "play wildlands --frames 1", "no display", "QT_QPA_PLATFORM=none");
    expectOneLine(1, "play wildlands --frames 1", "no usable graphics", "QT_XCB_GL_INTEGRATION=none");
    expectOneLine(1, "play wildlands --frames 1", "no usable graphics", "QT_QUICK_BACKEND=software");
    expectOneLine(1, "play wildlands --frames 1", "no usable graphics",
                  "MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLES_VERSION_OVERRIDE=2.0");
}

TEST_F(CommandLine, HelpNeedsNoDisplay)
{
    EXPECT_THAT(run("--help", "DISPLAY=").out, HasSubstr("map GAME"));
    EXPECT_THAT(run("play --help", "DISPLAY=").out, HasSubstr("--look YAW,PITCH"));
    EXPECT_EQ(run("map -h", "DISPLAY=").status, 0);
}

TEST_F(CommandLine, MapDescribesAndDrawsTheSameWorldWithAnyThreads)
{
    const Result result = run(
        "map wildlands --seed -4 --radius 2 --center -100.5,7 --threads 1 --json -o карта.png", "DISPLAY=");
    const QJsonObject map = result.json();
    EXPECT_EQ(result.error, "");
    EXPECT_EQ(map[u"columns"], 25);
    double shares = 0;
    for (const QJsonValue share : map[u"biomes"].toObject())
        shares += share.toDouble();
    EXPECT_NEAR(shares, 1, 1e-9);
    EXPECT_EQ(QImage(folder.filePath(QStringLiteral("карта.png"))).size(), QSize(80, 80));
    EXPECT_EQ(run("map Wildlands --seed=-4 --radius 2 --center -101,7 --threads 5 --json").json(), map);
    EXPECT_NE(run("map wildlands --seed 4 --radius 2 --center -101,7 --json").json()[u"hash"], map[u"hash"]);
}

TEST_F(CommandLine, AnInstalledCopyPlaysFromItsOwnFiles)
{
    QProcess install;
    install.start(cmakeProgram(), {QStringLiteral("--install"), buildFolder(), QStringLiteral("--prefix"),
                                   folder.filePath(QStringLiteral("a"))});
    ASSERT_TRUE(install.waitForFinished() && install.exitCode() == 0);
    ASSERT_TRUE(QDir(folder.path()).rename(QStringLiteral("a"), QStringLiteral("moved here")));
    program = folder.filePath(QStringLiteral("moved here/bin/lapidary"));
    for (QDirIterator files(folder.path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        EXPECT_FALSE(files.nextFileInfo().isSymLink());

    const Result result =
        run("play wildlands --radius 3 --size 400x300 --frames 4 --look 0,-80 --screenshot shot.png --json");
    EXPECT_EQ(result.error, "");
    EXPECT_EQ(result.json()[u"frames"], 4);
    for (const char* key : {"cpu_ms_per_frame", "frame_ms_p50", "frame_ms_p99", "triangles", "entities"})
        EXPECT_GT(result.json()[QLatin1String(key)].toDouble(), 0) << key;
    const QImage shot(folder.filePath(QStringLiteral("shot.png")));
    ASSERT_EQ(shot.size(), QSize(400, 300));
    EXPECT_GT(meanColour(shot, {120, 100}, 40).green(), meanColour(shot, {120, 100}, 40).blue() + 30);

    QDir(folder.filePath(QStringLiteral("moved here/share"))).removeRecursively();
    expectOneLine(1, "map wildlands", "no games are installed");
}

} // namespace
} // namespace lapidary::test
