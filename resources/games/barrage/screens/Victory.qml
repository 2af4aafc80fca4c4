import QtQuick
import Lapidary.Theme
import "parts"

Ending {
    title: qsTr("The sky is clear")
    titleColor: Theme.accent
}
