import QtQuick
import Lapidary.Controls
import Lapidary.Facets

// The end of a game, won or lost.
MenuPage {
    MenuButton {
        focus: true
        highlighted: true
        text: qsTr("Play again")
        onClicked: {
            Shell.leaveWorld();
            Shell.newWorld("", "");
        }
    }

    MenuButton { text: qsTr("Leave"); onClicked: Shell.leaveWorld() }
}
