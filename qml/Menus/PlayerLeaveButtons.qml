pragma ComponentBehavior: Bound

import QtQuick
import Lapidary.Controls
import Lapidary.Facets

// For a pause menu: a button for each player who can leave. It resumes the game without them.
Repeater {
    id: buttons

    readonly property PlayerSeats seats: PlayerSeats {}

    model: seats.rows

    MenuButton {
        required property int key
        required property bool joined

        text: qsTr("Player %1 leaves").arg(key)
        visible: joined && key > 1
        onClicked: {
            Actions.leave(key);
            Shell.resume();
        }
    }
}
