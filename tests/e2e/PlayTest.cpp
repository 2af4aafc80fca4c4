#include "e2e/ShellFixture.h"
#include "gameplay/character/Controls.h"
#include "gameplay/survival/PlayerStatus.h"

namespace lapidary::test {
namespace {

/// A world of Wildlands.
class Play : public ShellFixture {
protected:
    void SetUp() override
    {
        open({.game = CheckedGame{creative(), {}},
              .start = StartOptions{.seed = 2, .hour = 12},
              .viewRadius = 3});
        ASSERT_TRUE(eventually([&] { return player().onGround; }));
    }

    void takeTheMouse()
    {
        click("crosshair");
        ASSERT_TRUE(eventually([&] { return !shows("controls"); }));
    }

    /// Moves the mouse up or down until the view has this pitch, to within a step.
    void tiltTo(double pitch)
    {
        while (std::abs(player().pitch - pitch) > 4) {
            const double before = player().pitch;
            input(before > pitch ? "mousemove_relative 0 40" : "mousemove_relative -- 0 -40");
            ASSERT_TRUE(eventually([&] { return player().pitch != before; }));
        }
    }

    QString countIn(const char* slot) { return findItem(item(slot), "count").property("text").toString(); }
    /// Beside the crosshair, and clear of the HUD.
    QColor sceneColour() { return meanColour(shell->window().grabWindow(), {560, 200}, 50); }
};

TEST_F(Play, DiggingAHoleAndLightingItWithATorchShowsInTheHudAndThePixels)
{
    const BlockPos start = blockAt(player().position);
    takeTheMouse();
    tiltTo(-90);
    const QColor grass = sceneColour();
    EXPECT_GT(grass.green(), grass.red() + 30);

    constexpr int depth = 4;
    for (int dug = 1; dug <= depth; ++dug) {
        input("click 1");
        ASSERT_TRUE(
            eventually([&] { return player().onGround && blockAt(player().position).y == start.y - dug; }));
    }
    EXPECT_EQ(item("slot6").property("label").toString(), QStringLiteral("Dirt"));
    EXPECT_EQ(countIn("slot6"), QStringLiteral("4"));
    const QColor dirt = sceneColour();
    EXPECT_LT(dirt.green(), dirt.red() + 10);
    const QColor well =
        meanColour(shell->window().grabWindow(), item("slot8").mapToScene({15, 15}).toPoint(), 3);
    EXPECT_LT(well.red() - well.blue(), 20) << "the wall beside the camera hides the hotbar";

    // Planks against the wall overhead close the hole.
    input("key 2");
    tiltTo(60);
    input("click 3");
    ASSERT_TRUE(eventually([&] { return countIn("slot1") == u"63"; }));
    tiltTo(0);
    const QColor dark = sceneColour();
    EXPECT_LT(dark.lightness(), 20);

    input("click 4");
    ASSERT_TRUE(eventually([&] { return item("slot0").property("selected").toBool(); }));
    EXPECT_EQ(text("heldName"), QStringLiteral("Torch"));
    input("click 3");
    ASSERT_TRUE(eventually([&] { return countIn("slot0") == u"63"; }));
    const QColor lit = sceneColour();
    EXPECT_GT(lit.lightness(), dark.lightness() + 30);
    EXPECT_GT(lit.red(), lit.blue() + 30);

    input("key F3");
    ASSERT_TRUE(eventually([&] { return shows("light"); }));
    EXPECT_EQ(text("light"), QStringLiteral("sky 0, block 14"));
    EXPECT_TRUE(text("aim").startsWith(u"torch[facing=south,wall=true]"));
}

TEST_F(Play, WalkingFlyingAndFallingCostHearts)
{
    const Vec3 start = player().position;
    input("keydown w");
    ASSERT_TRUE(eventually([&] { return player().position.z < start.z - 0.3; }));
    input("keyup w key f keydown space");
    ASSERT_TRUE(eventually([&] { return player().position.y > start.y + 6; }));

    const double half = item("health").height() / 2;
    const QPoint lastHeart = item("health").mapToScene({item("health").width() - half, half}).toPoint();
    EXPECT_GT(meanColour(shell->window().grabWindow(), lastHeart, 1).red(), 180);
    input("keyup space key f");
    ASSERT_TRUE(eventually([&] { return item("health").property("value").toInt() < 19 && !shows("pain"); }));
    EXPECT_EQ(item("health").property("value"), statusIn(snapshot()).health);
    EXPECT_LT(meanColour(shell->window().grabWindow(), lastHeart, 1).red(), 120);
}

TEST_F(Play, TheMouseTurnsWithoutEndAndIsLetGoWithTheFocus)
{
    takeTheMouse();
    for (int step = 1; step <= 20; ++step) {
        input("mousemove_relative 100 0");
        ASSERT_TRUE(eventually([&] { return player().yaw > 15 * step - 0.01; }));
    }
    EXPECT_NEAR(player().yaw, 300, 0.01);

    input("keydown shift key 3 keyup shift key Tab");
    ASSERT_TRUE(eventually([&] { return statusIn(snapshot()).selected == hotbarSize + 2; }));

    // Losing the focus pauses, and lets go of all that is held.
    input("keydown w");
    QFocusEvent loss(QEvent::FocusOut);
    QCoreApplication::sendEvent(&shell->window(), &loss);
    ASSERT_TRUE(reaches("Pause"));
    shell->post(shell::Resume{});
    EXPECT_TRUE(
        eventually([&] { return snapshot().entities.find<Controls>(player().entity)->forward == 0; }));
    EXPECT_NEAR(player().yaw, 300, 0.01);
}

using FarFromTheOrigin = ShellFixture;

TEST_F(FarFromTheOrigin, ThePictureIsTheSame)
{
    const auto groundAt = [this](double offset) {
        const StartOptions start{.position = Vec3(offset + 0.3, flatGround, 0.7 - offset),
                                 .yaw = 33,
                                 .pitch = -50,
                                 .hour = 12,
                                 .viewRadius = 2};
        open({.game = CheckedGame{flatland(), {}},
              .start = start,
              .windowSize = QSize(640, 360),
              .interactive = false});
        return shell->window().grabWindow();
    };
    const QImage near = groundAt(0);
    const QImage far = groundAt(48 * 208'334);
    int different = 0;
    for (int pixel = 0; pixel < near.width() * near.height(); ++pixel) {
        const QPoint at(pixel % near.width(), pixel / near.width());
        different += std::abs(qGray(near.pixel(at)) - qGray(far.pixel(at))) > 3 ? 1 : 0;
    }
    EXPECT_LT(different, near.width() * near.height() / 200);
    EXPECT_GT(meanColour(near, {320, 100}, 40).lightness(), 80);
}

} // namespace
} // namespace lapidary::test
