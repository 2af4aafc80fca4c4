import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The second keeper's hearts, after a number in their colour. It shows while they are in the game.
Row {
    id: partner

    readonly property bool joined: stats.maxHealth > 0
    readonly property bool hurt: stats.health < stats.maxHealth
    readonly property color color: "#8aa8ff"

    spacing: 2 * Theme.gap
    visible: joined

    PlayerStats { id: stats; player: 2 }

    Figure { height: hearts.height; color: partner.color; text: qsTr("P2") }
    Hearts { id: hearts; full: stats.health; most: stats.maxHealth }
}
