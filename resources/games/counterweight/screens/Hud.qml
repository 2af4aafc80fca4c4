import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud as Stock
import Lapidary.Theme

Item {
    id: hud

    readonly property bool open: plates.number === 0

    GameProgress { id: progress }
    GameVariable { id: plates; name: "platesLeft" }

    SafeFrame {
        Stock.HudPanel {
            x: Theme.margin
            y: Theme.margin

            Column {
                Hint { text: progress.levelLabel }
                Heading {
                    color: hud.open ? Theme.accent : Theme.text
                    text: hud.open ? qsTr("The gate is open") : qsTr("Plates left: %1").arg(plates.number)
                }
            }
        }

        Prompt {
            anchors.left: parent.left
            anchors.bottom: parent.bottom
            anchors.margins: Theme.margin
            action: "restart"
        }
    }
}
