import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// A bar whose `fill` is uncovered as `value` nears `maximum`. What was just lost lingers as a ghost, and then drains.
Item {
    id: bar

    property real value: 0
    property real maximum: 1
    // Nine-patch pictures. Without them, it has its `color` on the theme's track.
    property url fill
    property url track
    property color color: Theme.danger
    property color ghostColor: Theme.text
    // How far the fill lies inside the track.
    property real padding: Theme.border
    // Whether it fills from the bottom up.
    property bool vertical: false
    // What it stands for, for those who cannot see it.
    property string text: ""

    readonly property real share: maximum > 0 ? Math.max(0, Math.min(1, value / maximum)) : 0
    property real ghost: 0

    component Portion: Item {
        required property Item room
        required property real share
        required property bool vertical

        y: room.height - height
        width: vertical ? room.width : Math.round(share * room.width)
        height: vertical ? Math.round(share * room.height) : room.height
    }

    implicitWidth: 200 * Theme.scale
    implicitHeight: 20 * Theme.scale

    Accessible.role: Accessible.ProgressBar
    Accessible.name: text
    Accessible.description: qsTr("%1 of %2").arg(value).arg(maximum)

    onShareChanged: {
        if (share < ghost && !Theme.reducedMotion) {
            drain.to = share;
            draining.restart();
        } else {
            draining.stop();
            ghost = share;
        }
    }

    SequentialAnimation {
        id: draining

        PauseAnimation { duration: Theme.slow }
        NumberAnimation { id: drain; target: bar; property: "ghost"; duration: Theme.slow; easing.type: Easing.OutQuad }
    }
    Surface { anchors.fill: parent; part: "meter"; fill: Theme.outline; visible: trackImage.status !== Image.Ready }
    PatchImage { id: trackImage; size: Qt.size(bar.width, bar.height); pixel: Theme.artPixel; smooth: false; source: Paths.resolve(bar.track, bar) }
    Item {
        id: room

        anchors.fill: parent
        anchors.margins: bar.padding

        Portion {
            room: room
            share: bar.ghost
            vertical: bar.vertical
            visible: bar.ghost > bar.share

            Rectangle { anchors.fill: parent; color: bar.ghostColor }
        }
        Portion {
            id: filled

            room: room
            share: bar.share
            vertical: bar.vertical
            clip: fillImage.status === Image.Ready

            Rectangle { anchors.fill: parent; color: bar.color; visible: !filled.clip }
            PatchImage { id: fillImage; y: -filled.y; size: Qt.size(room.width, room.height); pixel: Theme.artPixel; smooth: false; source: Paths.resolve(bar.fill, bar) }
        }
    }
}
