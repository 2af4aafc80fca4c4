import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Hides the view until the ground nearby is there.
Item {
    GameInfo { id: game }
    GameProgress { id: progress }
    ViewStatus { id: status }

    Backdrop {}

    ColumnLayout {
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.margin
        spacing: Theme.margin

        Heading {
            Layout.fillWidth: true
            font.pixelSize: Theme.titleText
            horizontalAlignment: Text.AlignHCenter
            text: progress.levelLabel !== "" ? progress.levelLabel : game.name
        }

        Meter {
            objectName: "progress"
            Layout.alignment: Qt.AlignHCenter
            text: qsTr("Loading")
            value: status.loaded
        }

        Hint {
            Layout.alignment: Qt.AlignHCenter
            text: status.ready ? qsTr("Building the ground…") : qsTr("Opening the world…")
        }
    }
}
