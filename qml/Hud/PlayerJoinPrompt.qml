pragma ComponentBehavior: Bound

import QtQuick
import Lapidary.Controls
import Lapidary.Facets

// What the next player presses to join. It shows nothing once the game is full.
Row {
    PlayerSeats { id: seats }

    Repeater {
        model: seats.rows

        Loader {
            id: seat

            required property int key
            required property bool isNext

            active: isNext
            sourceComponent: Prompt {
                action: "menuJoin"
                player: seat.key
                text: qsTr("Player %1 joins").arg(seat.key)
            }
        }
    }
}
