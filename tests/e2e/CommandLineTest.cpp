#include "e2e/CommandLine.h"
#include "support/ReferenceSkinning.h"

#include <QDirIterator>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, WrongUsageIsOneLineAndStatusTwo)
{
    expectOneLine(2, "paly wildlands", "did you mean \"play\"?");
    expectOneLine(2, "play", "GAME is missing");
    expectOneLine(2, "play wildlands more", "\"more\" is too much");
    expectOneLine(2, "play wildlands --raduis 3", "did you mean \"--radius\"?");
    expectOneLine(2, "play wildlands --radius", "--radius");
    expectOneLine(2, "play wildlands --radius 65", "--radius takes a whole number from 2 to 64, not \"65\"");
    expectOneLine(2, "play wildlands --at 1,2", "--at takes 3 numbers");
    expectOneLine(2, "play wildlands --look nan,0", "--look");
    expectOneLine(2, "play wildlands --size 0x0", "--size");
    expectOneLine(2, "play wildlands --screenshot --json", "--screenshot takes the name of a file");
    expectOneLine(2, "simulate blank", "--ticks is missing");
    expectOneLine(2, "new", "DIR is missing");
    expectOneLine(2, "map wildlands --seed 1.5", "--seed takes a whole number");
    expectOneLine(2, "map wildlands --radius 99999999999", "--radius");
    expectOneLine(2, "map wildlands --threads 0", "--threads");
}

TEST_F(CommandLine, BadInputIsOneLineAndStatusOne)
{
    expectOneLine(1, "map nowhere", "the bundled games are: barrage, blank, counterweight, wildlands");
    expectOneLine(1, "map blank", "generates no terrain");
    expectOneLine(1, "simulate blank --ticks 1 --level medow", "did you mean \"meadow\"?");
    expectOneLine(1, "simulate blank --ticks 1 --world missing/a.world", "missing/a.world: cannot be opened");
    expectOneLine(1, "play blank --screen setings", "did you mean \"Settings\"?");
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

TEST_F(CommandLine, InspectDescribesAModelOrNamesItsFault)
{
    writeArm(toPath(folder.path()));
    const QJsonObject arm = run("inspect arm.gltf --json", "DISPLAY=").json();
    EXPECT_TRUE(arm[u"format"] == QStringLiteral("gltf") && arm[u"triangles"] == 2 && arm[u"joints"] == 2 &&
                arm[u"animations"] == 3);
    std::filesystem::copy(wildlandsFolder() / "../../templates/explorer/assets/models/hero.glb",
                          toPath(folder.path()));
    EXPECT_TRUE(
        run("inspect hero.glb --json").json()[u"nodes"].toArray().contains(QStringLiteral("right arm")));
    std::filesystem::remove(toPath(folder.path()) / "arm data.bin");
    const Result result = run("inspect arm.gltf");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.error, testing::HasSubstr("arm.gltf:23: buffers[0] is missing its file"));
}

TEST_F(CommandLine, ANewGameChecksPlaysAndKeepsItsComments)
{
    ASSERT_EQ(run(R"(new "моя игра")", "DISPLAY=").status, 0);
    expectOneLine(1, R"(new "моя игра")", "is not an empty folder");
    expectOneLine(1, R"(new "моя игра/in" --from "моя игра")", "lies inside the game");
    const Result check = run(R"(check "моя игра")", "DISPLAY=");
    EXPECT_EQ(check.error + check.out, "\"моя игра\" has no faults.\n");
    const auto game = toPath(folder.filePath(QStringLiteral("моя игра")));
    EXPECT_THAT(readFile(game / "game.json", 1), HasSubstr("// Rules write these"));
    EXPECT_THAT(readFile(game / ".vscode/settings.json", 1),
                HasSubstr(".lapidary/schemas/prefab.schema.json"));
    EXPECT_TRUE(std::filesystem::exists(game / ".lapidary/schemas/prefab.schema.json"));
    EXPECT_EQ(
        run(R"(play "моя игра" --level heights --screen pause --radius 2 --size 400x300 --screenshot a.png)")
            .error,
        "");

    writeFileAtomically(game / "rules/mine.lua", "\ngame.setPhase('wonn')");
    EXPECT_THAT(run(R"(check "моя игра")").error,
                testing::StartsWith("моя игра/rules/mine.lua:2: there is no phase"));
}

TEST_F(CommandLine, SimulateGivesOneHashWithAnyThreadsStopsOrLocale)
{
    ASSERT_EQ(
        QProcess::execute(QStringLiteral("localedef"), QStringLiteral("-i de_DE -f UTF-8").split(u' ')
                                                           << folder.filePath(QStringLiteral("de_DE.UTF-8"))),
        0);
    const std::string german = "DISPLAY= LC_ALL=de_DE.UTF-8 LOCPATH=" + folder.path().toStdString();
    ASSERT_EQ(run("new g --from wildlands").status, 0);
    writeFileAtomically(
        toPath(folder.path()) / "g/rules/a.lua",
        "on('start', function() print(1.5, 0.25 .. '', ('%.1f'):format(2), tonumber('0,5'), 'a' < 'B') end)");
    const Result whole = run("simulate g --ticks 1500 --seed 9 --bot --threads 1 --json", "DISPLAY=");
    EXPECT_EQ(whole.error, "1.5 0.25 2.0 nil false\n");
    EXPECT_EQ(run("simulate g --ticks 701 --seed 9 --bot --threads 4 --world a.world", german.c_str()).error,
              whole.error);
    const QJsonObject rest =
        run("simulate g --ticks 799 --bot --world a.world --json", german.c_str()).json();
    EXPECT_EQ(rest[u"first_tick"], 701);
    EXPECT_EQ(rest[u"last_tick"], 1500);
    EXPECT_EQ(rest[u"hash"], whole.json()[u"hash"]);
}

TEST_F(CommandLine, AWorldIsHeldWhileItRunsAndSavedOnSigterm)
{
    ASSERT_EQ(run("new g").status, 0);
    writeFileAtomically(toPath(folder.path()) / "g/rules/a.lua",
                        "on('tick', function() if game.tick() % 3000 == 20 then print('going') end end)");
    for (const char* command : {"play g --radius 2 --size 200x200 --world a.world",
                                "simulate g --ticks 2000000000 --world a.world --json"}) {
        QProcess process;
        start(process, command, "SDL_AUDIODRIVER=dummy");
        process.setReadChannel(QProcess::StandardError);
        ASSERT_TRUE(process.waitForReadyRead(120'000));
        expectOneLine(1, "simulate g --ticks 1 --world a.world", "a.world: is already open elsewhere");
        process.terminate();
        ASSERT_TRUE(process.waitForFinished(120'000));
        EXPECT_TRUE(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0) << command;
        const QJsonValue saved = run("simulate g --ticks 0 --world a.world --json").json()[u"first_tick"];
        EXPECT_GT(saved.toDouble(), 20);
        EXPECT_EQ(saved.toDouble(), QJsonDocument::fromJson(process.readAllStandardOutput())
                                        .object()
                                        .value(u"last_tick")
                                        .toDouble(saved.toDouble()));
    }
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
        EXPECT_TRUE(files.nextFileInfo().canonicalFilePath().startsWith(
            QFileInfo(folder.path()).canonicalFilePath()));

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
