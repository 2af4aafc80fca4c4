import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud as Stock
import Lapidary.Theme

// A file here replaces the shell's screen of that name. This one builds on the shell's HUD, and adds the score.
Stock.Hud {
    GameVariable { id: score; name: "score" }
    GameVariable { id: gemsLeft; name: "gemsLeft" }

    SafeFrame {
        Stock.HudPanel {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.margin

            Row {
                spacing: Theme.padding

                Heading {
                    objectName: "score"
                    rightPadding: Theme.padding
                    text: qsTr("Score %1").arg(score.number)
                }

                Image {
                    source: "image://items/gem"
                    sourceSize.width: 6 * Theme.gap
                }

                Heading {
                    color: Theme.accent
                    text: qsTr("%1 left").arg(gemsLeft.number)
                }
            }
        }
    }
}
