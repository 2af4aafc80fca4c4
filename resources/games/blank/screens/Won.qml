import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets

// The screen of the game's own phase "won".
MenuPage {
    title: qsTr("You made it!")
    subtitle: qsTr("Your best runs")

    VariableRows { id: runs; name: "bestRuns" }

    Repeater {
        model: runs.rows

        Label {
            required property var value

            Layout.alignment: Qt.AlignHCenter
            text: qsTr("%1 points in %2 s").arg(value.score).arg(Math.round(value.seconds))
        }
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
