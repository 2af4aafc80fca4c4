#include "content/NewGame.h"
#include "core/Files.h"
#include "e2e/ShellFixture.h"
#include "gameplay/survival/PlayerStatus.h"
#include "input/MenuFocus.h"
#include "platform/GameLocation.h"
#include "sim/Commands.h"
#include "storage/WorldStore.h"

#include <QTest>

namespace lapidary::test {
namespace {

using testing::HasSubstr;

class Menus : public ShellFixture {
protected:
    static std::vector<WorldStore::Entry> worlds(const char* game)
    {
        return WorldStore(userFolderOf(game) / "worlds").list();
    }

    /// Every control has a name, lies in the window or in something that scrolls, and can be reached by the
    /// arrows; and no text is cut short.
    void expectUsable(const std::string& where)
    {
        settle();
        QQuickWindow& window = shell->window();
        std::vector<QPointer<QQuickItem>> controls;
        for (QQuickItem* item : visibleItems(*window.contentItem())) {
            if (item->inherits("QQuickText") && item->opacity() > 0) {
                EXPECT_FALSE(item->property("truncated").toBool())
                    << where << ": " << item->property("text").toString().toStdString();
                EXPECT_EQ(item->property("textFormat").toInt(), Qt::PlainText) << where;
            }
            if (item->activeFocusOnTab() && item->isEnabled())
                controls.emplace_back(item);
        }
        // A view makes and destroys them as it scrolls.
        std::vector<QPointer<QQuickItem>> reached{window.activeFocusItem()};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const QPoint direction : {QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0), QPoint(0, -1)}) {
                if (!reached[next])
                    continue;
                reached[next]->forceActiveFocus();
                EXPECT_TRUE(QRectF(0, 0, window.width(), window.height())
                                .contains(reached[next]->mapRectToScene(reached[next]->boundingRect())))
                    << where << ": " << focused().toStdString();
                EXPECT_FALSE(focused().isEmpty()) << where;
                if (moveFocus(window, direction) &&
                    std::ranges::count(reached, QPointer(window.activeFocusItem())) == 0)
                    reached.emplace_back(window.activeFocusItem());
            }
        }
        for (const QPointer<QQuickItem>& control : controls)
            EXPECT_TRUE(!control || std::ranges::count(reached, control) > 0)
                << where << ": " << accessibleName(*control).toStdString();
        reached.front()->forceActiveFocus();
    }
};

TEST_F(Menus, NoFrameIsDrawnWhileNothingMoves)
{
    std::atomic<int> frames = 0;
    const auto count = [&] {
        QObject::connect(
            &window(), &QQuickWindow::frameSwapped, &window(), [&] { ++frames; }, Qt::DirectConnection);
    };
    const auto drawsIn = [&](int ms) {
        frames = 0;
        return QTest::qWaitFor([&] { return frames > 0; }, ms);
    };
    const auto comesToRest = [&] { return QTest::qWaitFor([&] { return !drawsIn(600); }, 30'000); };

    tiny.declare(R"("phases": {"shop": {"runs": false}}, "actions": {"shop": {"keys": ["B"]}})");
    tiny.write("rules/main.lua", "on('action', 'shop', function() game.setPhase('shop') end)");
    open(tiny.path);
    count();
    EXPECT_TRUE(comesToRest()) << "the title";

    open(tiny.path, StartOptions());
    count();
    input("key Escape");
    ASSERT_TRUE(reaches("Pause"));
    EXPECT_TRUE(comesToRest()) << "a pause";
    input("key Escape");
    const std::uint64_t paused = snapshot().tick;
    ASSERT_TRUE(QTest::qWaitFor([&] { return snapshot().tick > paused + 60; }, 30'000));
    EXPECT_TRUE(drawsIn(10'000)) << "play";

    input("key b");
    EXPECT_TRUE(comesToRest()) << "a phase that does not run";
    frames = 0;
    shell->send(commandAction(*snapshot().game, "block rock ~1 ~ ~1"));
    EXPECT_TRUE(drawsIn(10'000)) << "a change in that phase";

    open(tiny.path, StartOptions());
    count();
    window().hide();
    EXPECT_TRUE(comesToRest()) << "a hidden window";
    shell.reset();
}

TEST_F(Menus, TheLauncherListsTemplatesApartAndPlaysOne)
{
    open(ShellOptions());
    item("Barrage");
    EXPECT_FALSE(shows("Platformer"));
    click("Templates");
    item("Explorer");
    EXPECT_FALSE(shows("Barrage"));
    click("Platformer");
    click("Only play the template");
    EXPECT_TRUE(reaches("Title"));
    item("Platformer");
}

TEST_F(Menus, TheKeyboardAloneMakesAWorldPlaysItAndComesBackToIt)
{
    open(ShellOptions());
    EXPECT_EQ(focused(), u"Barrage");
    input("key Right Right Return");
    ASSERT_TRUE(reaches("Title"));
    input("key Return");
    input("key Return");
    input("type \"<b>Home\"");
    input("key Down type \"any text\"");
    input("key Return");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_EQ(snapshot().seed, seedFromText("any text"));
    input("key 3");
    ASSERT_TRUE(eventually([&] { return statusIn(snapshot()).selected == 2 && player().onGround; }));
    input("key Escape");
    ASSERT_TRUE(reaches("Pause"));

    input("key Down Down Return");
    ASSERT_TRUE(reaches("Settings"));
    const std::uint64_t tick = snapshot().tick;
    input("key Down Down Right Down Down Right");
    EXPECT_EQ(shell->world()->camera().fieldOfView, 75);
    EXPECT_EQ(shell->world()->scene().viewDistance(), 44);
    input("key Escape");
    EXPECT_EQ(focused(), u"Settings");
    EXPECT_EQ(snapshot().tick, tick);
    const Vec3 place = player().position;
    input("key Down Down Return");
    ASSERT_TRUE(reaches("Title"));
    ASSERT_EQ(worlds("wildlands").size(), 1);
    EXPECT_EQ(worlds("wildlands")[0].summary.name, "<b>Home");
    EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(worlds("wildlands")[0].summary.thumbnail)).size(),
              QSize(256, 144));

    open(ShellOptions());
    EXPECT_EQ(focused(), u"Wildlands");
    input("key Return");
    ASSERT_TRUE(reaches("Title"));
    EXPECT_EQ(focused(), u"Continue");
    input("key Return");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_EQ(statusIn(snapshot()).selected, 2);
    EXPECT_EQ(player().position.x, place.x);
    EXPECT_EQ(shell->world()->camera().fieldOfView, 75);
}

TEST_F(Menus, TheMouseRenamesDuplicatesAndDeletesAWorld)
{
    open(tiny.path);
    click("Play");
    ASSERT_TRUE(reaches("Hud"));
    input("key Escape");
    for (const char* name : {"Save and leave", "Saved games", "Options for Game 1", "Duplicate",
                             "Options for Game 1 (copy)", "Rename"})
        click(name);
    input("type Other");
    for (const char* name : {"Rename", "Options for Game 1", "Delete", "Cancel"})
        click(name);
    EXPECT_EQ(worlds("tiny").size(), 2);
    for (const char* name : {"Options for Game 1", "Delete", "Delete"})
        click(name);
    ASSERT_EQ(worlds("tiny").size(), 1);
    EXPECT_EQ(worlds("tiny")[0].summary.name, "Other");

    const WorldFile holder(worlds("tiny")[0].path);
    click("Other");
    EXPECT_THAT(text("details").toStdString(), HasSubstr("is already open elsewhere"));
    click("Back");
    EXPECT_TRUE(reaches("Worlds"));
}

TEST_F(Menus, TheLauncherMakesAGameAndOpensItsFolder)
{
    open(ShellOptions());
    click("New game…");
    click("Create");
    ASSERT_TRUE(reaches("Title"));
    EXPECT_EQ(peekGame(home.path() / "my-game").name, "My game");
    for (const char* name : {"Other games", "Open a folder…"})
        click(name);
    EXPECT_FALSE(item("Open").isEnabled());
    click("my-game (a game)");
    writeFileAtomically(home.path() / "my-game/rules/bad.lua", "on('tik', print)");
    click("Open");
    EXPECT_THAT(text("details").toStdString(), HasSubstr("bad.lua:1: there is no event"));
    input("key Escape");
    EXPECT_TRUE(reaches("Launcher"));
}

TEST_F(Menus, EveryScreenFitsAndCanBeWalkedInEveryLanguageAndSize)
{
    for (const auto& [size, language, scale] :
         {std::tuple(QSize(1280, 720), "en", 1.0), std::tuple(QSize(1280, 720), "de", 1.5),
          std::tuple(QSize(600, 1000), "de", 1.0)}) {
        const std::string where = std::to_string(size.width()) + language + " ";
        open({.windowSize = size});
        shell->post(shell::SetSetting{QStringLiteral("language"), QLatin1String(language)});
        shell->post(shell::SetSetting{QStringLiteral("uiScale"), scale});
        expectUsable(where + "launcher");
        shell->post(shell::OpenGame{QStringLiteral("wildlands")});
        shell->post(shell::NewWorld{QStringLiteral("A"), QStringLiteral("1")});
        ASSERT_TRUE(reaches("Hud"));
        input("key Escape");
        expectUsable(where + "pause");
        shell->post(shell::LeaveWorld{});
        expectUsable(where + "title");
        shell->post(shell::Open{QStringLiteral("AchievementDetail"),
                                QVariantMap{{QStringLiteral("achievement"), QStringLiteral("shelter")}}});
        expectUsable(where + "details");
        for (const char* screen : {"Achievements", "Worlds", "GameOver", "Settings"}) {
            shell->post(shell::Open{QLatin1String(screen)});
            expectUsable(where + screen);
        }
        for (int tab = 1; tab < 4; ++tab) {
            input("key Next");
            expectUsable(where + "tab " + std::to_string(tab));
        }
    }
}

TEST_F(Menus, SettingsApplyAtOnceToTheShellAndToTheGamesOwnText)
{
    open(wildlandsFolder().parent_path() / "blank", StartOptions());
    input("key Escape");
    click("Settings");
    const QPoint corner = item("Field of view").mapToScene({5, 5}).toPoint();
    EXPECT_GT(meanColour(shell->window().grabWindow(), corner, 1).lightness(), 30);
    click("Reduced motion");
    click("High contrast");
    EXPECT_EQ(meanColour(shell->window().grabWindow(), corner, 1).lightness(), 0);
    click("Screen margin");
    input("key Right Right Right Right Right");
    EXPECT_GT(item("Back").mapToScene({}).y(), 27);
    click("Language");
    click("Deutsch");
    EXPECT_TRUE(shows("Sprache"));
    input("key Escape");
    EXPECT_TRUE(shows("Weiterspielen"));
    input("key Escape");
    EXPECT_EQ(text("score"), u"0 Punkte");

    const UserSettings::Values saved = savedSettings().values;
    EXPECT_TRUE(saved.highContrast);
    EXPECT_TRUE(saved.reducedMotion);
    EXPECT_EQ(saved.language, u"de");
    EXPECT_GE(saved.screenMargin, 0.05);
}

TEST_F(Menus, ARebindingTakesTheKeyFromItsActionAndLasts)
{
    open(tiny.path, StartOptions());
    input("key Escape");
    for (const char* name : {"Settings", "Controls", "forwardKeys"})
        click(name);
    input("key Escape");
    EXPECT_EQ(text("forwardKeys"), u"W, ↑");
    click("forwardKeys");
    input("key space");
    EXPECT_EQ(text("forwardKeys"), u"Space");
    EXPECT_EQ(text("jumpKeys"), u"W");

    open(tiny.path, StartOptions());
    input("keydown space");
    EXPECT_TRUE(eventually([&] { return player().position.z < 0 && player().onGround; }));
}

TEST_F(Menus, TheTemplateCanBeWonThroughBothItsLevels)
{
    const auto game = home.path() / "mine";
    createGame(locateGame(QStringLiteral("blank")), game, "Mine", supportFolder());
    writeFileAtomically(game / "rules/hurry.lua", R"(on('tick', function()
        local target = game.query { prefab = 'gem' }[1] or game.query { prefab = 'goal' }[1]
        game.player().transform.position = target.transform.position
    end))");
    for (const int wins : {1, 2}) {
        open(game, StartOptions());
        ASSERT_TRUE(reaches("Won"));
        EXPECT_EQ(snapshot().game->levels[snapshot().level.value_or(0)].name, "heights");
        EXPECT_EQ(std::ranges::count(visibleItems(*shell->window().contentItem()),
                                     QStringLiteral("90 points in 0 s"),
                                     [](QQuickItem* item) { return accessibleName(*item); }),
                  wins);
        click(wins == 1 ? "Leave" : "Play again");
        ASSERT_TRUE(wins == 1 ? reaches("Title") : eventually([&] { return shows("Start"); }));
    }
    EXPECT_EQ(snapshot().game->levels[snapshot().level.value_or(1)].name, "meadow");
}

TEST_F(Menus, AFailedSaveIsToldAndNothingIsLeftBehindUnasked)
{
    tiny.declare(R"("variables": {"best": {"type": "integer", "scope": "profile"}})");
    tiny.write("rules/a.lua", "on('phaseEnter', 'paused', function() vars.best = 1 end)");
    open(tiny.path);
    click("Play");
    ASSERT_TRUE(reaches("Hud"));
    makeFolder(userFolderOf("tiny") / "profile.db"); // where its file should go
    input("key Escape");
    click("Save and leave");
    EXPECT_THAT(text("details").toStdString(), HasSubstr("profile.db: cannot be"));
    click("Go back");
    click("Leave without saving");
    EXPECT_TRUE(reaches("Title"));
}

TEST_F(Menus, AGameOverLeadsBackToTheCheckpoint)
{
    tiny.declare(
        R"("phases": {"playing": {"next": [{"to": "gameOver", "when": "player.transform.position.z < -1"}]}})");
    open(tiny.path, StartOptions());
    input("keydown w");
    ASSERT_TRUE(reaches("GameOver"));
    input("keyup w key Return");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_EQ(player().position.z, 0.5);
}

} // namespace

} // namespace lapidary::test
