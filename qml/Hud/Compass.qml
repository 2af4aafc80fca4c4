pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A strip of the directions round the one that the player faces. Its children may be MapMarkers.
MarkerFrame {
    id: compass

    // The degrees from one end to the other.
    property real span: 180
    readonly property real reach: width / 2 - Theme.padding
    readonly property var names: [qsTr("N", "north"), qsTr("E", "east"), qsTr("S", "south"), qsTr("W", "west")]

    // From -1 at the left end to 1 at the right one.
    function shareOf(angle: real): real {
        return ((angle - own.heading + 900) % 360 - 180) / (span / 2);
    }

    implicitWidth: 400 * Theme.scale
    implicitHeight: 8 * Theme.gap
    locate: bearing => {
        const share = compass.shareOf(bearing.angle);
        return { "x": compass.reach * Math.max(-1, Math.min(1, share)), "y": 0, "isBeyond": Math.abs(share) > 1 };
    }

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Compass")
    Accessible.description: names[Math.round(own.heading / 90 + 4) % 4]

    WorldBearing { id: own; player: compass.player }
    Surface { anchors.fill: parent; part: "hudPanel"; fill: Theme.panel; radius: Theme.radius }
    Repeater {
        model: 24

        Item {
            id: tick

            required property int index
            readonly property real share: compass.shareOf(15 * index)

            x: Math.round(compass.width / 2 + share * compass.reach)
            y: Math.round(compass.height / 2)
            visible: Math.abs(share) <= 1

            Rectangle { anchors.centerIn: parent; width: Theme.border; height: (tick.index % 3 === 0 ? 2 : 1) * Theme.gap; color: Theme.mutedText; visible: tick.index % 6 !== 0 }
            Label { anchors.centerIn: parent; color: tick.index === 0 ? Theme.accent : Theme.text; font.weight: Theme.bold; text: tick.index % 6 === 0 ? compass.names[tick.index / 6] : ""; Accessible.ignored: true }
        }
    }
    Rectangle { anchors.horizontalCenter: parent.horizontalCenter; width: Theme.border; height: Theme.gap + Theme.border; color: Theme.accent }
}
