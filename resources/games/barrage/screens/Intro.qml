import QtQuick
import Lapidary.Facets
import Lapidary.Theme
import "parts"

// The name of the wave that is about to begin.
Item {
    id: intro

    GameVariable { id: wave; name: "wave" }
    GameProgress { id: progress }

    Rectangle {
        y: intro.height / 5
        width: intro.width
        height: lines.height + 2 * Theme.padding
        color: Theme.panel

        OpacityAnimator on opacity { from: 0; to: 1; duration: Theme.slow }

        Column {
            id: lines

            anchors.centerIn: parent

            Figure {
                anchors.horizontalCenter: lines.horizontalCenter
                color: Theme.accent
                text: progress.levelLabel
            }

            Figure {
                anchors.horizontalCenter: lines.horizontalCenter
                font.pixelSize: Theme.titleText
                text: qsTr("Wave %1").arg(wave.number)
            }
        }
    }
}
