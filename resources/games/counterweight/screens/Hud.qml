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
    ViewStatus { id: view }

    SafeFrame {
        Stock.HudPanel {
            x: Theme.margin
            y: Theme.margin

            Column {
                spacing: Theme.gap

                Hint { text: progress.levelLabel }
                Heading {
                    color: hud.open ? Theme.accent : Theme.text
                    text: hud.open ? qsTr("The gate is open") : qsTr("Plates left: %1").arg(plates.number)
                }
                Prompt { action: "restart" }
            }
        }

        Stock.ControlsCard { anchors.centerIn: parent; visible: view.awaitingClick }
    }
}
