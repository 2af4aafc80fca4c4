import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The screen that shows while any timeline plays.
FocusScope {
    id: screen

    function skip(): void {
        Actions.send("timeline", { timeline: status.name, did: "skip" });
    }

    Keys.onEscapePressed: event => {
        event.accepted = status.skippable;
        if (status.skippable && !event.isAutoRepeat)
            screen.skip();
    }

    TimelineStatus { id: status }
    InputDevice { id: input }

    TimelineView { anchors.fill: parent }

    SafeFrame {
        id: frame

        Button {
            objectName: "skip"
            x: frame.width - width - Theme.margin
            y: frame.height - height - Theme.margin
            // Keys and gamepads have their own way.
            focusPolicy: Qt.NoFocus
            opacity: hovered ? 1 : 0.75
            text: input.device === "touch" ? qsTr("Skip") : qsTr("Skip (%1)").arg(input.device === "gamepad" ? "B" : "Esc")
            visible: status.skippable
            onClicked: screen.skip()
        }
    }
}
