pragma ComponentBehavior: Bound

import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// What the next player presses to join. It shows for a while at the start, and again when that changes.
Row {
    id: join

    // How long it shows, in seconds. With 0 it stays.
    property real seconds: 12

    DialogueLine { id: line }
    PlayerSeats { id: seats }

    Repeater {
        model: seats.rows

        HudPanel {
            id: panel

            required property int key
            readonly property string input: facet.input

            opacity: showing.running || join.seconds === 0 ? 1 : 0
            padding: 2 * Theme.gap
            // In a conversation, the same key goes on to the next line.
            visible: input !== "" && !line.waitsForPlayer
            onInputChanged: showing.restart()

            Behavior on opacity { NumberAnimation { duration: Theme.slow } }

            InputPrompt { id: facet; action: "menuJoin"; player: panel.key }
            Timer { id: showing; interval: 1000 * join.seconds; running: true }

            Prompt {
                action: "menuJoin"
                player: panel.key
                text: qsTr("Player %1 joins").arg(panel.key)
            }
        }
    }
}
