pragma ComponentBehavior: Bound

import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud
import Lapidary.Theme

// A file here replaces the shell's screen of that name. This one shows the gems, and each player's hearts.
Item {
    component Icon: Image {
        width: 16 * Theme.artPixel
        height: width
        smooth: false
    }

    GameVariable { id: gems; name: "gems" }
    GameVariable { id: allGems; name: "allGems" }
    PlayerSeats { id: seats }

    SafeFrame {
        Row {
            x: Theme.margin
            y: Theme.margin
            spacing: Theme.padding

            Repeater {
                model: seats.rows

                HudPanel {
                    id: seat

                    required property int key
                    required property bool joined

                    visible: joined

                    Row {
                        spacing: Theme.gap

                        PlayerStats { id: stats; player: seat.key }

                        Repeater {
                            model: stats.maxHealth

                            Icon {
                                required property int index

                                source: "../assets/images/heart.png"
                                opacity: index < stats.health ? 1 : 0.25
                            }
                        }
                    }
                }
            }
        }

        HudPanel {
            anchors { top: parent.top; right: parent.right; margins: Theme.margin }

            Row {
                spacing: Theme.padding

                Icon { source: "../assets/images/gem.png" }

                Heading {
                    anchors.verticalCenter: parent.verticalCenter
                    text: gems.number + " / " + allGems.number
                }
            }
        }

        PlayerJoinPrompt {
            anchors { bottom: parent.bottom; right: parent.right; margins: Theme.margin }
        }
    }
}
