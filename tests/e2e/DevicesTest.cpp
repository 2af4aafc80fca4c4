#include "e2e/Devices.h"
#include "gameplay/survival/PlayerStatus.h"
#include "input/InputNames.h"

namespace lapidary::test {
namespace {

TEST_F(Gamepad, AloneItTypesANameStartsAGameAndChangesSettings)
{
    open({.game = openGame(tiny.path), .screen = QStringLiteral("Worlds")});
    ASSERT_TRUE(reaches("Worlds"));
    EXPECT_TRUE(shows("Enter: Select"));
    plug();
    press("DpadRight");
    EXPECT_TRUE(shows("A: Select") && shows("B: Back"));
    press("A A");
    EXPECT_EQ(focused(), u"q");
    press("DpadRight A DpadUp A B");
    EXPECT_EQ(text("name"), u"w2");
    press("DpadDown DpadRight A");
    ASSERT_TRUE(reaches("Hud"));
    EXPECT_TRUE(shows("Start: Pause") && !shows("controls"));

    press("Start");
    item("Back to the checkpoint"); // the level's first tick takes it
    press("DpadDown DpadDown A RightBumper DpadDown DpadLeft");
    EXPECT_EQ(focused(), u"Volume");
    press("RightBumper DpadDown DpadDown DpadDown DpadDown");
    if (!focused().contains(u"gamepad"))
        press("DpadRight");
    press("A X");
    EXPECT_EQ(text("forwardPad"), u"X");
    press("B Start");
    EXPECT_TRUE(reaches("Hud"));
    EXPECT_EQ(savedSettings().values.masterVolume, 0.75);
}

TEST_F(Gamepad, SticksHaveADeadZoneAndUnpluggingPausesAndLetsGo)
{
    open(tiny.path, StartOptions());
    plug();
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.19);
    press("A");
    ASSERT_TRUE(eventually([&] { return player().position.y > 10.5; }));
    EXPECT_EQ(forward(), 0);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.6);
    ASSERT_TRUE(eventually([&] { return forward() > 0; }));
    EXPECT_NEAR(forward(), 0.5, 0.001);
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 1);
    ASSERT_TRUE(eventually([&] { return player().pitch == -90; }));
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    ASSERT_TRUE(eventually([&] { return statusIn(snapshot()).hotbar[0].stack.count > 0; }));

    unplug();
    ASSERT_TRUE(reaches("Pause"));
    EXPECT_TRUE(shows("Gamepad disconnected") && shows("Enter: Select"));
    input("key Return");
    EXPECT_TRUE(eventually([&] { return forward() == 0; }));
}

TEST_F(Touch, AloneItStartsAGameSteersWithTwoFingersAndPauses)
{
    tiny.declare(R"("variables": {"waves": "integer"}, "actions": {"wave": {"keys": ["Q"]}})");
    tiny.write("rules/a.lua", "on('action', 'wave', function() vars.waves = vars.waves + 1 end)");
    open({.game = openGame(tiny.path), .screen = QStringLiteral("Worlds")});
    for (const char* name : {"New game", "name", "x", "Done"})
        tap(name);
    EXPECT_TRUE(text("name").endsWith(u'x'));
    EXPECT_FALSE(shows("Enter: Select"));
    tap("Start");
    ASSERT_TRUE(reaches("Hud"));

    const QPoint move = middleOf("moveStick");
    const QPoint look = middleOf("lookStick");
    fingers().press(0, move).press(1, look);
    fingers().move(0, move - QPoint(0, 60)).move(1, look + QPoint(20, 0));
    ASSERT_TRUE(eventually([&] { return player().position.z < 0 && player().yaw > 5; }));
    fingers().release(0, move).release(1, look);
    ASSERT_TRUE(
        eventually([&] { return snapshot().entities.find<Controls>(player().entity)->forward == 0; }));
    fingers().press(0, {400, 100});
    fingers().move(0, {400, 160});
    settle();
    fingers().release(0, {400, 160});
    EXPECT_TRUE(eventually([&] { return player().pitch < -10; }));

    for (const char* name : {"waveButton", "slot1"})
        tap(name);
    EXPECT_TRUE(
        eventually([&] { return snapshot().variables[0] == 1 && statusIn(snapshot()).selected == 1; }));
    for (const char* name : {"Pause", "Settings", "High contrast", "Back", "Save and leave"})
        tap(name);
    EXPECT_TRUE(reaches("Title"));
    EXPECT_TRUE(savedSettings().values.highContrast);
}

TEST(Actions, ThoseThatThePlayerHasNoUseForAreOffAndAGameTakesTheInputsThatItNames)
{
    const TinyGame files;
    files.write("prefabs/player.json", "{}");
    files.declare(R"("actions": {"use": true, "dash": {"keys": ["Space"]}, "buy": {}})");
    const Bindings bindings(*files.load(), {});
    for (const char* name : {"dig", "slot1", "nextRow", "buy"})
        EXPECT_EQ(bindings.actions().find(name), nullptr) << name;
    EXPECT_NE(bindings.actions().find("use"), nullptr);
    EXPECT_THAT(bindings.actionsOf(Device::Keyboard, "Space"),
                testing::ElementsAre(bindings.actions().find("dash")));
}

TEST(Keys, TheyGoByTheirPlaceInOtherLayoutsAndAllCanBePressed)
{
    const auto nameOf = [](int key, quint32 place) {
        return inputOfKey(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier, place, 0, 0));
    };
    EXPECT_EQ(nameOf(Qt::Key_F, 26), "E");         // Colemak
    EXPECT_EQ(nameOf(Qt::Key_Ampersand, 10), "1"); // AZERTY
    EXPECT_EQ(nameOf(Qt::Key_Shift, 62), "Shift"); // the right one
    std::set<std::string> pressed;
    for (quint32 place = 1; place < 256; ++place)
        pressed.insert(nameOf(Qt::Key_unknown, place));
    for (const std::string& name : keyNames())
        EXPECT_TRUE(pressed.contains(name) || name.starts_with("Mouse") || name.starts_with("Wheel")) << name;
}

} // namespace

} // namespace lapidary::test
