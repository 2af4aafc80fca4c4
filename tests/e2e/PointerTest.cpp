#include "e2e/Devices.h"

namespace lapidary::test {
namespace {

/// A world seen from above, whose rules count the pointer's presses, under a HUD with controls and anchors.
void writePointingGame(const TinyGame& tiny)
{
    tiny.declare(
        R"("variables": {"presses": "integer", "fired": "integer", "cell": "vector"}, "actions": {"fire": {"keys": ["MouseLeft"]}, "jump": false})");
    tiny.write("prefabs/player.json", R"({"components": {"camera": {"view": "above", "sight": 20}}})");
    tiny.write("rules/a.lua", R"(on('start', function()
            game.spawn('crate', {-5.5, 10, 0.5}, {name = 'box', mover = {path = {{-9.5, 10, 0.5}, {-5.5, 10, 0.5}}}})
            game.spawn('crate', {5.5, 10, 0.5}, {name = 'covered'}) game.fill({3, 14, -1}, {6, 14, 1}, 'rock')
            game.spawn('crate', {28.5, 10, 0.5}, {name = 'far'})
        end)
        on('pointer', 'press', function(event) vars.presses = vars.presses + 1 vars.cell = event.cell game.damage(game.find('box'), 1) end)
        on('action', 'fire', function() vars.fired = vars.fired + 1 end))");
    tiny.write("screens/Hud.qml", R"(import QtQuick
        import Lapidary.Controls
        import Lapidary.Facets
        Item {
            Panel { objectName: "panel"; y: 200; width: 60; height: 60 }
            EntityRows { id: crates; having: ["health", "hitbox"]; reads: "health"; prefab: "crate" }
            EntityRows { id: moving; having: "mover"; reads: [] }
            Text { objectName: "moving"; text: moving.count }
            Pointer { id: pointer }
            Text { objectName: "cell"; text: pointer.cell ? pointer.cell.x + "," + pointer.cell.z : "" }
            Button { objectName: "button"; y: 40; text: "Button"; focusPolicy: Qt.NoFocus }
            Item { objectName: "tapped"; y: 120; width: 60; height: 60; TapHandler {} }
            WorldAnchor { objectName: "place"; position: Qt.vector3d(2.5, 10, 4.5); Item { objectName: "spot"; width: 2; height: 2 } }
            WorldAnchor { objectName: "arrow"; entity: "far"; clings: true; width: 40; height: 40 }
            Repeater {
                model: crates.rows
                WorldAnchor {
                    id: plate
                    required property var entityId
                    required property var components
                    required property string name
                    objectName: name + "Anchor"
                    entity: entityId
                    hidesBehindWalls: true
                    Text { objectName: plate.name; text: plate.components.health.points }
                }
            }
        })");
}

template <typename Device>
class Pointing : public Device {
protected:
    void begin()
    {
        writePointingGame(this->tiny);
        this->open(this->tiny.path, StartOptions{.viewRadius = 3});
    }

    const Value& variable(const char* name)
    {
        return this->snapshot().variables[this->snapshot().game->variables.require(name, "variable")];
    }
    bool hasPressed(int times)
    {
        return eventually([&] { return variable("presses") == times; });
    }
    [[nodiscard]] bool isOnTheSpot()
    {
        return variable("cell")["x"].number() == 2 && variable("cell")["z"].number() == 4;
    }
};

using MousePointer = Pointing<ShellFixture>;
using FingerPointer = Pointing<Touch>;
using StickPointer = Pointing<Gamepad>;

TEST_F(MousePointer, AClickReachesTheCellUnderItUnlessAControlTakesIt)
{
    begin();
    click("button");
    click("tapped");
    click("panel");
    click("spot");
    EXPECT_TRUE(eventually([&] { return isOnTheSpot() && text("cell") == u"2,4" && text("box") == u"2"; }));
    EXPECT_EQ(variable("presses"), 1);
    EXPECT_EQ(variable("fired"), 2);
}

TEST_F(MousePointer, AnchorsKeepToTheFrameHideBehindWallsAndClingToTheEdge)
{
    begin();
    const QQuickItem& anchor = item("boxAnchor");
    std::set<double> places;
    shell->setFrameHandler([&] {
        const ViewFrame frame = shell->world()->frame();
        const Vec3 top =
            frame.positionOf(Entity::fromId(anchor.property("entity").toULongLong())).value_or(Vec3()) +
            Vec3(0, 1, 0);
        EXPECT_NEAR(anchor.x(), frame.projection.project(top).value_or(Vec2()).x, 0.51);
        places.insert(anchor.x());
    });
    EXPECT_TRUE(eventually([&] { return places.size() > 5; }));
    shell->setFrameHandler({});
    EXPECT_EQ(text("moving"), u"1");
    EXPECT_FALSE(shows("covered"));
    EXPECT_FALSE(shows("far"));
    EXPECT_TRUE(item("arrow").property("atEdge").toBool());
    EXPECT_NEAR(item("arrow").x() + 40, window().width() - 32, 1);
    EXPECT_NEAR(item("arrow").property("angle").toDouble(), 0, 3);
}

TEST_F(FingerPointer, ATapReachesTheWorldButNotThroughAControl)
{
    begin();
    tap("button");
    tap("spot");
    EXPECT_TRUE(eventually([&] { return isOnTheSpot(); }));
    EXPECT_EQ(variable("presses"), 1);
    EXPECT_FALSE(shows("lookStick"));
}

TEST_F(StickPointer, AStickSteersACursorAndAFreeButtonClicks)
{
    begin();
    plug();
    press("A");
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0.8);
    EXPECT_TRUE(eventually([&] { return item("cursor1").y() > window().height() * 0.7; }));
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 0);
    const Value before = variable("presses");
    press("A");
    EXPECT_TRUE(hasPressed(static_cast<int>(before.integer()) + 1));
    EXPECT_GE(variable("cell")["z"].number(), 4);
}

TEST_F(MousePointer, AGamesOwnPartKeepsTheNameOfAFacet)
{
    tiny.write("screens/parts/Pointer.qml",
               "import QtQuick\nText { required property string word; objectName: 'own'; text: word }");
    tiny.write("screens/WorldAnchor.qml",
               "import QtQuick\nItem { objectName: 'sibling'; width: 9; height: 9 }");
    tiny.write("screens/Hud.qml", "import QtQuick\nimport \"parts\"\nimport Lapidary.Facets // last\nItem { "
                                  "Pointer { word: 'mine' } WorldAnchor {} }");
    open(tiny.path, StartOptions{.viewRadius = 2});
    EXPECT_EQ(text("own"), u"mine");
    EXPECT_TRUE(shows("sibling"));
}

} // namespace
} // namespace lapidary::test
