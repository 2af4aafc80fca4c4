pragma ComponentBehavior: Bound

import QtQuick
import Lapidary.Controls
import Lapidary.Facets

// What the next player presses to join. It shows nothing once the game is full.
Row {
    PlayerSeats { id: seats }

    Repeater {
        model: seats.rows

        Prompt {
            id: prompt

            required property int key
            required property bool isNext

            action: "menuJoin"
            player: key
            text: qsTr("Player %1 joins").arg(key)
            visible: isNext && input.input !== ""

            InputPrompt { id: input; action: prompt.action; player: prompt.key }
        }
    }
}
