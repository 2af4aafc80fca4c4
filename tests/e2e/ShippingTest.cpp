#include "e2e/CommandLine.h"
#include "e2e/Editing.h"

#include <QDir>
#include <QRegularExpression>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class Shipping : public CommandLine {
protected:
    const std::filesystem::path here = toPath(folder.path());
};

TEST_F(Shipping, APackedGamePlaysFromItsOwnFilesWhereverItIsMovedAndDoesNothingElse)
{
    ASSERT_EQ(run("new game").status, 0);
    writeFileAtomically(
        here / "game/screens/Hud.qml",
        "import QtQuick\nimport QtQuick.Controls\nPane { background: Rectangle { color: 'lime' } }");
    const Result packed = run("pack game -o out");
    ASSERT_EQ(packed.status, 0) << packed.error;
    std::filesystem::remove_all(here / "game");
    std::filesystem::rename(here / "out", here / "a game's folder");
    EXPECT_FALSE(std::filesystem::exists(here / "a game's folder/game/.lapidary"));
    if (packed.error.empty())
        EXPECT_THAT(readFile(here / "a game's folder/licences/libqt6quick3d6.txt", 9), HasSubstr("GPL-3"));
    else
        EXPECT_THAT(packed.error, HasSubstr("No licence notice"))
            << "only a Qt from elsewhere than a package has none";

    program = folder.filePath(QStringLiteral("a game's folder/play"));
    const Result played = run("--level meadow --radius 2 --size 320x200 --screenshot a.png", "LD_DEBUG=libs");
    EXPECT_EQ(played.status, 0);
    EXPECT_EQ(QImage(folder.filePath(QStringLiteral("a.png"))).pixelColor(160, 100), QColor(Qt::green));
    const QStringList ofQt = QString::fromStdString(played.error)
                                 .split(u'\n')
                                 .filter(u"calling init")
                                 .filter(QRegularExpression(QStringLiteral("/lib(q|Qt|xkb)[^/]*$")));
    EXPECT_GT(ofQt.size(), 10);
    EXPECT_EQ(ofQt.filter(folder.path()).join(u'\n'), ofQt.join(u'\n'));
    EXPECT_THAT(run("--help").out, testing::StartsWith("Usage: play [FLAGS]"));
    expectOneLine(2, "edit", "play --help");
}

// Qt looks for picture plugins once, and beside the program only if an application exists by then.
TEST_F(Shipping, AGameWithSkinsHasPicturePluginsLookedForBesideTheProgram)
{
    for (const std::string command : {"play", "edit", "design"}) {
        const Result result = run((command + " village --screenshot a.png").c_str(), "QT_DEBUG_PLUGINS=1");
        EXPECT_EQ(result.status, 0) << command;
        EXPECT_TRUE(result.error.find("/bin/imageformats") != std::string::npos) << command;
    }
}

TEST_F(Shipping, PackingChecksTheGameAndReplacesNothingButItsOwnWork)
{
    ASSERT_EQ(run("new game").status, 0);
    expectOneLine(2, "pack game", "-o is missing");
    expectOneLine(1, "pack game -o game/out", "cannot lie inside each other");
    makeFolder(here / "taken/lib");
    expectOneLine(1, "pack game -o taken", "neither empty nor a packed game");

    ASSERT_EQ(run("pack game -o out").status, 0);
    expectOneLine(1, "pack out/game -o out", "cannot lie inside each other");
    writeFileAtomically(here / "out/Read me.txt", "mine");
    writeFileAtomically(here / "game/rules/course.lua", "on(");
    expectOneLine(1, "pack game -o out", "course.lua:1:");
    EXPECT_GT(std::filesystem::file_size(here / "out/game/rules/course.lua"), 3);
    std::filesystem::remove(here / "game/rules/course.lua");
    ASSERT_EQ(run("pack game -o out").status, 0);
    EXPECT_FALSE(std::filesystem::exists(here / "out/game/rules/course.lua"));
    EXPECT_EQ(readFile(here / "out/Read me.txt", 1), "mine");
    EXPECT_THAT(QDir(here / "out").entryList({QStringLiteral(".l*")}, QDir::AllEntries | QDir::Hidden),
                testing::IsEmpty());
}

TEST_F(Shipping, TheManualHasTheFlagsAndBashCompletesCommandsFlagsAndGames)
{
    EXPECT_THAT(run("--manual").out, HasSubstr(".SS pack GAME\n"));
    EXPECT_THAT(run("--manual").out, HasSubstr(".B \\-\\-record FILE\n"));
    writeFileAtomically(
        here / "try",
        run("--completion").out +
            R"(COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _lapidary "$1"; echo "${COMPREPLY[*]}")");
    const std::string call = "try \"" + std::exchange(program, QStringLiteral("bash")).toStdString() + "\" ";
    for (const auto& [typed, offered] : std::map<std::string, std::string>{{"p", "play pack"},
                                                                           {"play --re", "--record"},
                                                                           {"edit wi", "wildlands"},
                                                                           {"play --world wi", ""},
                                                                           {"new x --from bl", "blank"}})
        EXPECT_EQ(run((call + typed).c_str()).out, offered + '\n') << typed;
}

TEST_F(Editing, TheFileMenuPacksTheGame)
{
    tiny.write("notes.txt", "");
    edit(tiny.path);
    click("File");
    click("Pack the game…");
    click("Pack");
    EXPECT_TRUE(eventually([&] { return bench().state().message.startsWith(u"Packed"); }));
    EXPECT_TRUE(std::filesystem::exists(home.path() / "game-packed/game/levels/yard.json"));
    EXPECT_TRUE(eventually([&] { return bench().state().questionText.contains(u"  notes.txt\n"); }));
}

TEST_F(ShellFixture, APackedGameHasNoToolsAndNoEditor)
{
    open({.game = openGame(tiny.path), .start = StartOptions(), .shipped = true});
    input("key F5 F6 F12");
    EXPECT_FALSE(shell->tools().isOpen());
    EXPECT_FALSE(shell->editRequest());
    EXPECT_FALSE(std::filesystem::exists(tiny.path / "scenarios"));
    input("key Escape");
    ASSERT_TRUE(reaches("Pause"));
    EXPECT_TRUE(shows("Settings"));
    EXPECT_FALSE(shows("Editor (F5)"));
}

} // namespace
} // namespace lapidary::test
