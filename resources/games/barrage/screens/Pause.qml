import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Menus as Stock

Stock.Pause {
    MenuButton {
        dangerous: true
        text: qsTr("Start a new run")
        onClicked: {
            Actions.send("restart");
            Shell.resume();
        }
    }
}
