import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The screen of the game's own phase "won". It keeps to one side, so that the last camera's view shows.
SafeFrame {
    GameVariable { id: hits; name: "hits" }
    GameVariable { id: seconds; name: "finishSeconds" }

    Panel {
        anchors.verticalCenter: parent.verticalCenter
        anchors.right: parent.right
        anchors.rightMargin: 3 * Theme.margin
        width: column.width + 4 * Theme.padding
        height: column.height + 4 * Theme.padding

        ColumnLayout {
            id: column

            anchors.centerIn: parent
            spacing: Theme.padding

            Heading {
                color: Theme.accent
                font.pixelSize: Theme.titleText
                text: qsTr("Demolished!")
            }

            Label {
                text: qsTr("Hits: %1. Time: %2 seconds.").arg(hits.number).arg(Math.round(seconds.number))
            }

            MenuButton {
                highlighted: true
                text: qsTr("Play again")
                onClicked: {
                    Shell.leaveWorld();
                    Shell.newWorld("", "");
                }
            }

            MenuButton {
                text: qsTr("Leave")
                onClicked: Shell.leaveWorld()
            }
        }
    }
}
