import QtQuick
import Lapidary.Theme
import "parts"

Ending {
    title: qsTr("The lantern is out")
    titleColor: Theme.danger
    veil: Theme.dangerVeil
}
