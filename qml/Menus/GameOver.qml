import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

MenuPage {
    title: qsTr("Game over")
    veil: Theme.dangerVeil

    GameInfo { id: game }

    MenuButton {
        focus: visible
        highlighted: true
        text: qsTr("Back to the checkpoint")
        visible: game.hasCheckpoint
        onClicked: Shell.restoreCheckpoint()
    }

    MenuButton {
        text: qsTr("Leave")
        onClicked: Shell.leaveWorld()
    }
}
