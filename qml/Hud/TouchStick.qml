import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// A stick on a touch screen. `actions` are those for left, right, up and down.
Rectangle {
    id: stick

    required property list<string> actions
    property point push

    function pushTo(x: real, y: real) {
        const travel = Math.max(width / 3, Math.hypot(x, y));
        push = Qt.point(x / travel, y / travel);
        Shell.press(actions[0], -push.x);
        Shell.press(actions[1], push.x);
        Shell.press(actions[2], -push.y);
        Shell.press(actions[3], push.y);
    }

    width: 3 * Theme.slotSize
    height: width
    radius: width / 2
    color: Qt.alpha(Theme.panel, 0.4)
    border.color: Theme.line
    border.width: Theme.border

    Accessible.role: Accessible.Dial

    Rectangle {
        x: (stick.width - width) / 2 + stick.push.x * stick.width / 3
        y: (stick.height - height) / 2 + stick.push.y * stick.height / 3
        width: 1.2 * Theme.slotSize
        height: width
        radius: width / 2
        color: finger.pressed ? Theme.accent : Theme.selectedWell
    }

    MultiPointTouchArea {
        anchors.fill: parent
        maximumTouchPoints: 1
        touchPoints: TouchPoint { id: finger }
        onPressed: stick.pushTo(finger.x - width / 2, finger.y - height / 2)
        onUpdated: stick.pushTo(finger.x - width / 2, finger.y - height / 2)
        onReleased: stick.pushTo(0, 0)
        onCanceled: stick.pushTo(0, 0)
    }
}
