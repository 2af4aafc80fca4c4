import QtQuick
import QtTest
import Lapidary.Controls
import Lapidary.Hud
import Lapidary.Testing

Item {
    id: root

    property int health: 10

    width: 640
    height: 520

    ImageBar {
        id: bar

        value: root.health
        maximum: 10
        opacity: root.health / 20

        Reaction { id: reaction; target: bar; trigger: root.health; when: "falls"; effect: "blink"; seconds: 0.2 }
    }
    RollingCounter { id: counter; y: 40; value: root.health; digits: 3; pattern: "%1 hp"; seconds: 0.2 }
    Label {
        id: warning

        x: 100
        y: 80
        text: "Low"

        Reveal { target: warning; shown: root.health < 5; effect: "fromLeft"; seconds: 0.2 }
    }
    DragGrid {
        id: grid

        y: 120
        action: ""
        model: ListModel {
            ListElement { key: 4; count: 2; icon: ""; label: "Nails" }
            ListElement { key: 9; count: 0; icon: ""; label: "" }
        }
    }
    TabView {
        id: tabs

        y: 200
        width: 300
        height: 100

        TabPage { id: first; title: "First" }
        TabPage { id: second; title: "Second" }
    }
    RadialMenu {
        x: 320
        y: 200

        RadialButton { id: north; text: "North" }
        RadialButton { id: south; text: "South" }
    }
    SignalSpy { id: moves; target: grid; signalName: "moved" }

    TestCase {
        name: "Widgets"
        when: windowShown

        function init() {
            failOnWarning(/.*/);
            Mock.setLook(1, false);
            root.health = 10;
        }

        function test_aLossLingersRollsAndBlinksAndLeavesBindingsAlone() {
            Mock.allowMotion();
            root.health = 4;
            compare(Array.of(bar.share, bar.ghost, counter.text), [0.4, 1, "010 hp"]);
            verify(reaction.animation.running && warning.visible && warning.mapToItem(root, 0, 0).x < 100);
            tryCompare(bar, "ghost", 0.4);
            tryCompare(counter, "text", "004 hp");
            tryCompare(reaction.animation, "running", false);
            root.health = 8;
            verify(!reaction.animation.running, "it has risen");
            compare(bar.opacity, 0.4);
            verify(warning.visible, "it is on its way out");
            tryCompare(warning, "visible", false);
        }

        function test_nothingMovesWithReducedMotion() {
            root.health = 4;
            compare(Array.of(bar.ghost, counter.text, reaction.animation.running, warning.opacity, warning.mapToItem(root, 0, 0).x), [0.4, "004 hp", false, 1, 100]);
        }

        function test_aStackIsDraggedOrLiftedAndPutDown() {
            mouseDrag(grid, 20, 20, 56, 0);
            mouseClick(grid, 20, 20);
            grid.childAt(76, 20).forceActiveFocus();
            keyClick(Qt.Key_Space);
            compare(moves.signalArguments.map(pair => pair[0] + ">" + pair[1]), ["4>9", "4>9"]);
        }

        function test_tabsAndTheRingPlaceTheirChildren() {
            verify(first.visible && !second.visible);
            mouseClick(tabs, 250, 20);
            verify(!first.visible && second.visible);
            verify(north.x === south.x && south.y - north.y > 200);
        }

        function test_formats() {
            compare(Array.of(Format.time(65.9), Format.time(3725), Format.percent(0.456), Format.range(30, 0, 20, 1, 0), Format.range(5, 0, 20, 1, 0)), ["1:05", "1:02:05", "46%", 0, 0.75]);
        }
    }
}
