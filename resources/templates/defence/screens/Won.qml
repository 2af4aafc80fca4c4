import QtQuick
import Lapidary.Facets
import "parts"

// The screen of the game's own phase "won".
Ending {
    title: qsTr("The keep stands!")
    subtitle: qsTr("Lives left: %1").arg(lives.number)

    GameVariable { id: lives; name: "lives" }
}
