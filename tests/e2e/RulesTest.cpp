#include "e2e/CommandLine.h"
#include "e2e/Editing.h"
#include "testing/GameTests.h"

#include <QTest>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

using RulesInPlay = ShellFixture;
using RulesInEditor = Editing;

TEST_F(RulesInPlay, ARuleOpensAScreenWithPropertiesAndBackOrARuleClosesIt)
{
    tiny.declare(
        R"("actions": {"shop": {"keys": ["B"]}, "leave": {}}, "variables": {"stock": {"type": "map", "of": "integer"}})");
    tiny.write(
        "rules/a.lua",
        R"(on('start', function() vars.stock = {hat = 1, Cap = 2} game.open('Shop', {seller = 'Ann'}) end)
        on('action', 'shop', function() vars.stock.hat = 5 game.open('shop', {seller = 'Bo'}) game.open('Shop', {seller = 'Cy'}) end)
        on('action', 'leave', function() game.close('Shop') end))");
    tiny.write("screens/Shop.qml", R"(import QtQuick; import Lapidary.Controls; import Lapidary.Facets
        MenuPage {
            id: page
            required property string seller
            VariableRows { id: stock; name: "stock" }
            Button { objectName: "seller"; text: page.seller; onClicked: Actions.send("leave") }
            Repeater { model: stock.rows; Label { required property string key; required property var value; text: key + value } }
        })");
    open(tiny.path, StartOptions());
    EXPECT_EQ(text("seller"), u"Ann");
    EXPECT_TRUE(shows("Cap2") && shows("hat1"));
    input("key Escape");
    ASSERT_TRUE(reaches("Hud"));
    input("key b");
    EXPECT_TRUE(eventually([&] { return shows("Cy") && shows("hat5"); }));
    click("seller");
    EXPECT_TRUE(reaches("Hud"));
}

TEST_F(RulesInPlay, APropertyThatTheScreenLacksIsAFault)
{
    tiny.declare(R"("actions": {"shop": {"keys": ["B"]}})");
    tiny.write("rules/a.lua", "on('action', function() game.open('Shop', {seler = 'Ann'}) end)");
    tiny.write("screens/Shop.qml", "import Lapidary.Controls\nMenuPage { property string seller }");
    open(tiny.path, StartOptions());
    // Qt warns of it too.
    const QtMessageHandler failing = qInstallMessageHandler(nullptr);
    input("key b");
    EXPECT_TRUE(reaches("Problem"));
    qInstallMessageHandler(failing);
}

TEST_F(RulesInPlay, TheToolsTurnWhatWasPlayedIntoATestThatPasses)
{
    tiny.declare(R"("actions": {"honk": {"keys": ["H"]}}, "variables": {"honks": "integer"})");
    tiny.write("rules/a.lua", "on('action', function() vars.honks = vars.honks + 1 end)");
    open(tiny.path, StartOptions());
    input("keydown w key h key h");
    ASSERT_TRUE(eventually([&] { return player().position.z < -1; }));
    input("keyup w key F12");
    click("Save a replay or a test");
    click("Test from the start up to here");
    ASSERT_TRUE(eventually([&] { return text("message").startsWith(u"Saved "); }));
    EXPECT_THAT(readFile(tiny.path / "tests/recorded-1.lua", 1),
                testing::AllOf(HasSubstr(R"(t.hold("forward"))"), HasSubstr("t.expectEqual(vars.honks, 2,")));
    WorkerPool workers(0);
    Task task;
    const std::vector results = runGameTests(tiny.load(), {}, workers, task);
    ASSERT_EQ(results.size(), 1);
    EXPECT_EQ(results[0].failure.value_or(Diagnostic()).message, "");
}

TEST_F(RulesInEditor, KeysThatHavePiledUpTypeJustWhatTheySayAndABlocksEndIsOutdented)
{
    tiny.write("rules/a.lua", "\n");
    edit(tiny.path, "rules/a.lua");
    input("mousemove 600 300 click 1 key ctrl+Home");
    const QString typed =
        QStringLiteral("on(\"tick\", function()\rgame.toast(\"hi\")\rif true then\rend\rend)");
    for (const QChar letter : typed) {
        QKeyEvent press(QEvent::KeyPress, letter == u'\r' ? int{Qt::Key_Return} : letter.toUpper().unicode(),
                        {}, letter);
        QCoreApplication::sendEvent(&window(), &press);
        // A pause lets any offer that is due open.
        QTest::qWait(letter == u')' ? 20 : 0);
    }
    EXPECT_EQ(bench().editor()->text(),
              "on(\"tick\", function()\n    game.toast(\"hi\")\n    if true then\n    end\nend)\n");
}

TEST_F(RulesInEditor, ThePaneCompletesNamesAndMarksWhatFailsInCheckingAndInAPlaytest)
{
    tiny.declare(R"("variables": {"score": "integer"})");
    tiny.write("rules/a.lua",
               "function never() pcall(print) require('x') end\non('tick', function() return nil + 1 end)\n");
    edit(tiny.path, "rules/a.lua");
    Rows& marks = *bench().rows(QStringLiteral("marks"));
    const auto marked = [&](int line, const char* cause) {
        return eventually([&] {
            const QVariantMap last = marks.data(marks.index(marks.rowCount({}) - 1), Qt::UserRole).toMap();
            return last[QStringLiteral("line")] == line &&
                   last[QStringLiteral("text")].toString().contains(QLatin1String(cause));
        });
    };
    EXPECT_TRUE(marked(1, "there is no \"pcall\" in rules"));
    EXPECT_EQ(marks.rowCount({}), 1);

    input("key F5");
    EXPECT_TRUE(marked(2, "In the playtest: attempt to perform arithmetic"));
    await();
    input("key F5");
    ASSERT_TRUE(eventually([&] { return !studio->playtest(); }));
    await();

    click("text");
    input("key ctrl+End type vars.");
    click("Complete score");
    EXPECT_TRUE(bench().property("text").toString().endsWith(u"vars.score"));
    input("key Return type do");
    input("key Return type vars.score");
    input("key Return");
    EXPECT_TRUE(bench().property("text").toString().endsWith(u"vars.score\ndo\n    vars.score\n    "));
}

TEST_F(RulesInEditor, TheCauseOfAMarkOnALongLineShowsWhileTheCursorIsThere)
{
    tiny.write("rules/a.lua", "\nfunction never() pcall(print) end -- " + std::string(200, 'x') + "\n\n");
    edit(tiny.path, "rules/a.lua");
    click("mark");
    click("cause"); // which goes through to the lines under it
    EXPECT_FALSE(shows("cause"));
}

TEST_F(RulesInEditor, AFailedTestShowsUnderProblemsAndItsReplayOpensAtThatTick)
{
    tiny.write("tests/a.lua", "test('fine', function(t) end)\ntest('late', "
                              "function(t)\nt.wait(1.5)\nt.expect(false, 'never')\nend)");
    edit(tiny.path, "tests/a.lua");
    input("key F6");
    ASSERT_TRUE(eventually([&] { return shows("Tests: 1 passed, 1 failed"); }));
    EXPECT_TRUE(shows("tests/a.lua:4: In the test \"late\": expected: never") && shows("Problems (1)") &&
                shows("mark"));
    bench().pick(QStringLiteral("problems"), 0, 0);
    ASSERT_TRUE(studio->playtest());
    await();
    EXPECT_TRUE(eventually([&] { return studio->playtest()->world()->snapshot()->tick == 91; }));
    EXPECT_TRUE(studio->playtest()->tools().isOpen());
    EXPECT_EQ(studio->playtest()->tools().property("tab").toInt(), Tools::ConsoleTab);
}

TEST_F(CommandLine, AnEmptyGameIsTestedAndAFailureEndsWithStatusOne)
{
    ASSERT_EQ(run("new game --from empty").status, 0);
    EXPECT_EQ(run("check game").status, 0);
    EXPECT_EQ(run("test game").status, 0);
    const std::filesystem::path game = toPath(folder.filePath(QStringLiteral("game")));
    makeFolder(game / "tests");
    writeFileAtomically(game / "tests/a.lua",
                        "test('stands', function(t) t.wait(1) t.expect(game.player().walker.onGround) end)\n"
                        "test('flies', function(t) t.wait(1)\nt.expect(game.player().walker.flying) end)");
    EXPECT_EQ(run("test game stands").status, 0);
    expectOneLine(1, "test game swims", "no test has \"swims\"");
    const Result both = run("test game --json --record failures");
    EXPECT_EQ(std::tuple(both.status, both.json()[u"passed"].toInt(), both.json()[u"failed"].toInt()),
              std::tuple(1, 1, 1));
    EXPECT_THAT(both.error, HasSubstr("game/tests/a.lua:3: "));
    EXPECT_EQ(run("replay failures/flies.replay --verify --json").json()[u"last_tick"].toInt(), 61);

    makeFolder(game / "rules");
    writeFileAtomically(game / "rules/a.lua",
                        "on('tick', function() if game.tick() == 5 then require('x') end end)");
    expectOneLine(1, "check game", "a.lua:1: there is no \"require\" in rules");
    EXPECT_EQ(run("simulate game --ticks 5").status, 0);
    const Result failed = run("simulate game --ticks 9 --json");
    EXPECT_EQ(std::pair(failed.status, failed.json()[u"last_tick"].toInt()), std::pair(1, 9));
}

} // namespace
} // namespace lapidary::test
