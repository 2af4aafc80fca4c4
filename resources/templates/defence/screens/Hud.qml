import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud as Stock
import Lapidary.Theme
import "parts"

// A click on a panel or a button stays here. Any other reaches the rules as the event "pointer".
Item {
    GameVariable { id: coins; name: "coins" }
    GameVariable { id: lives; name: "lives" }
    GameVariable { id: wave; name: "wave" }
    GameVariable { id: creepsLeft; name: "creepsLeft" }
    VariableRows { id: waves; name: "waves" }

    HealthBars { anchors.fill: parent }
    TowerPlate {}

    SafeFrame {
        id: frame

        Stock.HudPanel {
            objectName: "status"
            x: Theme.margin
            y: Theme.margin

            Row {
                spacing: 1.5 * Theme.margin

                Tally { objectName: "lives"; icon: "heart"; text: lives.text }
                Tally { objectName: "coins"; icon: "coin"; text: coins.text }
                Heading {
                    anchors.verticalCenter: parent.verticalCenter
                    text: qsTr("Wave %1 of %2").arg(Math.max(1, wave.number)).arg(waves.count)
                }
            }
        }

        Stock.HudPanel {
            anchors.horizontalCenter: frame.horizontalCenter
            anchors.bottom: frame.bottom
            anchors.bottomMargin: Theme.margin

            GridLayout {
                columns: frame.width < Theme.pageWidth ? 1 : 3
                columnSpacing: 2 * Theme.gap
                rowSpacing: 2 * Theme.gap

                TowerButton { tower: "crossbow" }
                TowerButton { tower: "mortar" }
                PricedButton { sends: "nextWave"; enabled: creepsLeft.number === 0 }
            }
        }
    }
}
