import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The screen of the game's own phase "won". It keeps to one side, so that the last camera's view shows.
SafeFrame {
    GameVariable { id: gems; name: "gems" }
    GameVariable { id: gemsInLevel; name: "gemsInLevel" }
    GameVariable { id: seconds; name: "finishSeconds" }

    Panel {
        anchors.verticalCenter: parent.verticalCenter
        x: 3 * Theme.margin
        width: column.width + 4 * Theme.padding
        height: column.height + 4 * Theme.padding

        ColumnLayout {
            id: column

            anchors.centerIn: parent
            spacing: Theme.padding

            Heading {
                color: Theme.accent
                font.pixelSize: Theme.titleText
                text: qsTr("At the top!")
            }

            Label {
                text: qsTr("%1 of %2 gems in %3 seconds").arg(gems.number).arg(gemsInLevel.number).arg(Math.round(seconds.number))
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
