import QtQuick
import QtTest
import Lapidary.Controls
import Lapidary.Testing

Rectangle {
    id: root

    width: 640
    height: 520
    color: "black"

    Column {
        x: 20
        y: 20
        spacing: 20

        Button { objectName: "button"; text: "Name" }
        Card { objectName: "card"; text: "Name" }
        Toggle { objectName: "toggle"; text: "Name" }
        Slider { objectName: "slider"; text: "Name" }
        TextField { objectName: "field"; label: "Name"; text: "Some text"; cursorDelegate: Item {} }

        TabBar {
            id: bar

            width: 400

            TabButton { bar: bar; text: "First" }
            TabButton { objectName: "tab"; bar: bar; text: "Name" }
        }

        Button { id: tipped; text: "?"; tip: "Some help" }
    }

    TestCase {
        name: "Controls"
        when: windowShown

        function init() {
            failOnWarning(/.*/);
        }

        function test_eachStateLooksDifferent_data(): var {
            return Array.of("button", "card", "toggle", "slider", "field", "tab").map(name => ({ "tag": name }));
        }

        function test_eachStateLooksDifferent(data: var) {
            const control = findChild(root, data.tag);
            const looks = Array.of();
            const look = state => {
                waitForRendering(root, 50);
                const image = grabImage(root);
                for (const other of looks)
                    verify(!image.equals(other.image), state + " looks like " + other.state);
                looks.push({ "state": state, "image": image });
            };
            compare(control.Accessible.name, "Name");
            Mock.setLook(1, false);
            root.forceActiveFocus();
            mouseMove(root, 630, 510);
            look("plain");
            mouseMove(control);
            look("hovered");
            mousePress(control);
            look("pressed");
            mouseRelease(control, -100, -100);
            mouseMove(root, 630, 510);
            Mock.setLook(1, true);
            control.forceActiveFocus();
            look("focused");
            verify(findChild(control, "focusRing").visible);
            control.enabled = false;
            look("disabled");
            control.enabled = true;
        }

        function test_aTipShowsForTheFocus() {
            Mock.setLook(1, true);
            const before = grabImage(root.Window.contentItem);
            tipped.forceActiveFocus();
            const focused = grabImage(root.Window.contentItem);
            verify(!focused.equals(before));
            tryVerify(() => !grabImage(root.Window.contentItem).equals(focused));
        }
    }
}
