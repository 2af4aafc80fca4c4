#include "content/achievements/Achievements.h"
#include "e2e/Devices.h"
#include "e2e/Editing.h"
#include "gameplay/survival/PlayerStatus.h"
#include "platform/GameLocation.h"

namespace lapidary::test {
namespace {

/// The editor, and then the game.
class Awards : public Editing {
protected:
    QQuickWindow& window() override { return studio ? Editing::window() : shell->window(); }

    void choose(const char* field, const char* choice)
    {
        click(field);
        input(QStringLiteral("type ") + QLatin1String(choice));
        click(choice);
    }
};

TEST_F(Awards, OneIsAuthoredWithTheMouseEarnedInTheGameAndStillEarnedAfterARestart)
{
    edit(tiny.path);
    for (const char* name : {"Game", "Achievements", "Add an achievement…"})
        click(name);
    fill("Name", QStringLiteral("Dug In"));
    for (const char* name : {"Pick an icon…", "coin", "Add a criterion", "Count"})
        click(name);
    choose("Of", "rock");
    fill("Times", QStringLiteral("2"));
    input("key ctrl+s");
    await();
    ASSERT_EQ(achievementsOf(*tiny.load()).all.size(), 1);
    click("Fire the toast");
    EXPECT_TRUE(item("unlockToast").isVisible());

    const auto digTwice = [&] {
        ASSERT_TRUE(eventually([&] { return shows("crosshair"); }));
        const QPoint middle = window().mapToGlobal(QPoint(window().width() / 2, window().height() / 2));
        input(QStringLiteral("mousemove %1 %2 click 1").arg(middle.x()).arg(middle.y()));
        for (int turn = 0; turn < 4; ++turn)
            input("mousemove_relative 0 200");
        input("mousedown 1");
        item("unlockToast");
        input("mouseup 1");
    };
    input("key F5");
    await();
    EXPECT_TRUE(shows("Block dug: Rock") && shows("0 / 2"));
    digTwice();
    EXPECT_TRUE(shows("Would be earned: Dug In"));
    input("key Escape");
    click("Achievements");
    EXPECT_TRUE(text("barred").contains(u"playtest"));
    studio.reset();

    open(tiny.path);
    click("Achievements");
    EXPECT_EQ(text("totalEarned"), u"0 / 1");
    for (const char* name : {"Dug In", "Pin to the HUD", "Back", "Back", "Play"})
        click(name);
    item("Pinned: Dug In");
    digTwice();
    EXPECT_TRUE(shows("Achievement earned: Dug In"));
    EXPECT_TRUE(eventually([&] { return !shows("Pinned: Dug In"); }));
    shell.reset();

    open({.game = openGame(tiny.path), .screen = QStringLiteral("achievements")});
    EXPECT_EQ(text("totalEarned"), u"1 / 1");
    click("Locked");
    EXPECT_TRUE(shows("emptyState") && !shows("Dug In"));
    click("Earned");
    EXPECT_TRUE(shows("Dug In"));
}

TEST_F(Awards, ToastsComeOneAfterAnotherAndARewardReachesTheWorld)
{
    tiny.write("achievements.json", R"({"achievements": [{"id": "one", "criteria": [{"on": "start"}]},
        {"id": "two", "reward": {"items": {"coin": 3}}, "criteria": [{"on": "start"}]}]})");
    open({.game = openGame(tiny.path), .start = StartOptions(), .worldFile = home.path() / "a.world"});
    item("Achievement earned: One");
    item("Achievement earned: Two");
    EXPECT_TRUE(eventually([&] { return statusIn(snapshot()).hotbar[0].stack.count == 3; }));

    open({.game = openGame(tiny.path),
          .start = StartOptions{.flying = true},
          .screen = QStringLiteral("achievements")});
    EXPECT_TRUE(text("barred").contains(u"Cheats"));
}

TEST_F(Awards, ARowIsDraggedOntoAnotherToBecomeItsChild)
{
    tiny.write("achievements.json", R"({"achievements": [{"id": "one", "criteria": [{"on": "start"}]},
        {"id": "two", "criteria": [{"on": "start"}]}]})");
    edit(tiny.path, "achievements.json");
    click("Show");
    click("The text");
    const QPoint from = window().mapToGlobal(middleOf("One"));
    const QPoint to = window().mapToGlobal(middleOf("Two"));
    input(QStringLiteral("mousemove %1 %2 mousedown 1").arg(from.x()).arg(from.y()));
    input(QStringLiteral("mousemove %1 %2").arg(to.x()).arg(to.y()));
    input("mouseup 1 key ctrl+s");
    const Achievements saved = achievementsOf(*tiny.load());
    EXPECT_EQ(saved.all[1].name, "one");
    EXPECT_EQ(saved.all[1].parent, 0);
}

TEST_F(Gamepad, AloneItPinsAnAchievementAndPansTheTree)
{
    open(wildlandsFolder());
    plug();
    press("DpadDown A");
    ASSERT_TRUE(reaches("Achievements"));
    press("RightBumper");
    EXPECT_TRUE(shows("emptyState"));
    press("LeftBumper DpadDown DpadDown");
    const QString chosen = focused();
    press("A A");
    EXPECT_EQ(focused(), u"Unpin");
    press("B");
    EXPECT_EQ(focused(), chosen);
    press("DpadUp DpadUp DpadUp DpadUp A DpadDown DpadDown A");
    press("DpadDown");
    for (int step = 0; step < 4; ++step)
        press("DpadRight");
    EXPECT_EQ(focused(), u"Ironmonger");
    EXPECT_TRUE(item("tree").boundingRect().contains(
        item("Ironmonger").mapRectToItem(&item("tree"), item("Ironmonger").boundingRect())));
    EXPECT_EQ(savedSettings().pins.count("wildlands"), 1);
}

TEST_F(Touch, AloneItPansTheTreeOfAchievementsInANarrowWindow)
{
    open({.game = openGame(wildlandsFolder()), .windowSize = QSize(420, 860)});
    for (const char* name : {"Achievements", "View", "Tree"})
        tap(name);
    const QPoint start = middleOf("tree") + QPoint(150, 0);
    fingers().press(0, start);
    for (int step = 1; step <= 6; ++step) {
        fingers().move(0, start - QPoint(40 * step, 0));
        settle();
    }
    fingers().release(0, start - QPoint(240, 0));
    EXPECT_GT(item("tree").property("contentX").toDouble(), 100);
    ASSERT_TRUE(eventually([&] { return !item("tree").property("moving").toBool(); }));
    tap("Sticks and Stones");
    EXPECT_TRUE(reaches("AchievementDetail") && shows("Stone axe"));
}

} // namespace
} // namespace lapidary::test
