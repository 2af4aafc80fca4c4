import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The ground round the player, among voxels or on a tile map. Its children may be MapMarkers.
MarkerFrame {
    id: map

    // The blocks from the middle to the nearest edge.
    property real range: 24
    property bool round: false
    // Whether the way that the player faces is up, and not north.
    property bool turns: false
    readonly property real zoom: Math.min(ground.width, ground.height) / 2 / Math.max(2, Math.min(256, range))

    implicitWidth: 168 * Theme.scale
    implicitHeight: implicitWidth
    precision: 1 / zoom
    locate: bearing => {
        const turn = map.turns ? -bearing.heading * Math.PI / 180 : 0;
        const offset = bearing.offset;
        const x = map.zoom * (offset.x * Math.cos(turn) - offset.y * Math.sin(turn));
        const y = map.zoom * (offset.x * Math.sin(turn) + offset.y * Math.cos(turn));
        const out = 2 * (map.round ? Math.hypot(x / ground.width, y / ground.height) : Math.max(Math.abs(x) / ground.width, Math.abs(y) / ground.height));
        return { "x": x / Math.max(1, out), "y": y / Math.max(1, out), "isBeyond": out > 1 };
    }

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Map")

    WorldBearing { id: own; player: map.player }
    Surface {
        anchors.fill: parent
        part: map.round ? "" : "hudPanel"
        fill: Theme.panel
        radius: map.round ? Math.min(width, height) / 2 : Theme.radius
    }
    MinimapImage {
        id: ground

        anchors.fill: parent
        anchors.margins: map.round ? Theme.border : 2 * Theme.gap
        player: map.player
        round: map.round
        turns: map.turns
        zoom: map.zoom
    }
    Rectangle { anchors.fill: parent; color: "transparent"; border.color: Theme.mutedText; border.width: Theme.border + Theme.hairline; radius: Math.min(width, height) / 2; visible: map.round }
    Arrowhead { anchors.centerIn: parent; z: 1; width: 3 * Theme.gap; height: width; rotation: map.turns ? 0 : own.heading }
}
