pragma ComponentBehavior: Bound

import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud
import Lapidary.Theme

// A file here replaces the shell's screen of that name. Facets, such as these, read the game's state.
Item {
    PlayerStats { id: stats }
    ViewStatus { id: view }
    InputDevice { id: input }
    GameVariable { id: gems; name: "gems" }
    GameVariable { id: gemsInLevel; name: "gemsInLevel" }

    // It hangs over the flag, or clings to the edge of the screen and points the way there.
    WorldAnchor {
        id: marker

        entity: "goal"
        offset: Qt.vector3d(0, 0.3, 0)
        clings: true
        width: Theme.iconSize
        height: Theme.iconSize

        Rectangle {
            anchors.fill: parent
            radius: width / 2
            color: Theme.accent
            border.color: Theme.accentText
            border.width: Theme.border
            rotation: marker.atEdge ? marker.angle : 90

            Heading {
                anchors.centerIn: parent
                color: Theme.accentText
                text: "→"
            }
        }
    }

    SafeFrame {
        HudPanel {
            x: Theme.margin
            y: Theme.margin

            Row {
                spacing: Theme.gap

                Repeater {
                    model: stats.maxHealth

                    Icon {
                        required property int index

                        source: "../assets/images/heart.png"
                        opacity: index < stats.health ? 1 : 0.25
                    }
                }

                Item { width: Theme.padding; height: 1 }

                Icon { source: "../assets/images/gem.png" }

                Heading {
                    anchors.verticalCenter: parent.verticalCenter
                    text: qsTr("%1 / %2").arg(gems.number).arg(gemsInLevel.number)
                }
            }
        }

        Minimap {
            x: Theme.margin
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.margin
            round: true
            visible: input.device !== "touch"

            MapMarker { prefab: "gem"; image: "../assets/images/gem.png" }
            MapMarker { entity: "goal"; clings: true }
        }

        ControlsCard {
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: Theme.margin
            visible: view.awaitingClick
        }
    }

    component Icon: Image {
        width: 16 * Theme.artPixel
        height: width
        smooth: false
    }
}
