#include "e2e/Devices.h"

namespace lapidary::test {
namespace {

class SeveralPlayers : public Gamepad {
protected:
    SeveralPlayers()
    {
        tiny.declare(R"("players": 3)");
        tiny.write("prefabs/player.json", R"({"components": {"health": {}, "camera": {"view": "tilted"}}})");
        tiny.write("rules/a.lua",
                   "on('playerJoined', function(event) event.entity.health.points = event.player end)");
        tiny.write("screens/Hud.qml", R"(import QtQuick
            import Lapidary.Facets
            import Lapidary.Hud
            Item {
                PlayerStats { id: second; player: 2 }
                InputPrompt { id: first; action: "jump" }
                InputPrompt { id: other; action: "jump"; player: 2 }
                Text { objectName: "line"; text: second.health + " " + first.input + " " + other.input }
                PlayerJoinPrompt { y: 40; seconds: 0 }
            })");
        open(tiny.path, StartOptions{.viewRadius = 2});
    }

    double eastOf(int number) { return snapshot().playerAt(number).position.x; }
    bool says(const char16_t* line)
    {
        return eventually([&] { return text("line") == QStringView(line); });
    }
    bool hasJoined(int number) { return snapshot().playerAt(number).entity != Entity{}; }
};

TEST_F(SeveralPlayers, TwoShareTheKeyboardEachWithTheirOwnKeysPromptsAndFacets)
{
    item("Enter: Player 2 joins");
    input("key Return");
    EXPECT_TRUE(says(u"2 Space Enter"));
    input("keydown Right keydown a");
    EXPECT_TRUE(eventually([&] { return eastOf(2) > 2 && eastOf(1) < -1; }));
    input("keyup Right keyup a key Escape");

    click("Settings");
    click("Controls");
    item("player2").forceActiveFocus();
    input("key Return");
    item("jumpKeys").forceActiveFocus();
    input("key Return");
    input("key m");
    input("key Escape");
    EXPECT_TRUE(reaches("Pause"));
    input("key Escape");
    EXPECT_TRUE(says(u"2 Space M"));

    input("key Escape");
    click("Player 2 leaves");
    EXPECT_TRUE(eventually([&] { return !hasJoined(2); }));
    const double before = eastOf(1);
    input("keydown Right");
    EXPECT_TRUE(eventually([&] { return eastOf(1) > before + 1; }));
    input("keyup Right");
}

TEST_F(SeveralPlayers, AGamepadJoinsBesideTheKeyboardAndPausesWhenItIsUnplugged)
{
    input("key w");
    plug();
    item("Start: Player 2 joins");
    press("Start");
    EXPECT_TRUE(says(u"2 Space A"));
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EXPECT_TRUE(eventually([&] { return eastOf(2) > 2; }));
    EXPECT_EQ(eastOf(1), 0.5);
    unplug();
    EXPECT_TRUE(reaches("Pause"));

    // Another takes over the player who is there.
    input("key Escape");
    item("Enter: Player 2 joins");
    plug();
    item("Start: Player 2 joins");
    press("A");
    EXPECT_TRUE(eventually([&] { return !shows("Start: Player 2 joins"); }));
    tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    EXPECT_TRUE(eventually([&] { return eastOf(2) < 0; }));
    EXPECT_FALSE(hasJoined(3));
}

} // namespace
} // namespace lapidary::test
