import QtQuick
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The whole branch, with its marks and the tick that is shown. Dragging scrubs.
Rectangle {
    id: track

    required property TimeProbe time
    readonly property real length: Math.max(1, time.last - time.first)

    function placeOf(tick: real): real {
        return Math.max(0, Math.min(1, (tick - track.time.first) / track.length)) * track.width;
    }

    function tickAt(x: real): real {
        return Math.round(track.time.first + Math.max(0, Math.min(1, x / track.width)) * track.length);
    }

    objectName: "track"
    color: Look.well
    Accessible.name: "Timeline"

    // What this branch has to itself.
    Rectangle { x: track.placeOf(track.time.forkedAt); width: track.width - x; height: track.height; color: Look.chosen; opacity: 0.5; visible: track.time.branch > 1 }
    MarkLanes {
        id: lanes

        anchors.fill: track
        anchors.margins: Look.scale
        colours: Look.marks
        markWidth: 2 * Look.scale
        time: track.time

        Connections {
            target: track.time
            function onMarksChanged(): void { lanes.update(); }
        }
    }
    // What has yet to be computed.
    Rectangle { x: track.placeOf(track.time.computed); width: track.width - x; height: track.height; color: Look.control; opacity: 0.6 }
    Rectangle {
        id: head

        x: track.placeOf(area.pressed ? track.tickAt(area.mouseX - Look.padding) : track.time.tick) - Look.scale
        y: -Look.gap / 2
        width: 2 * Look.scale
        height: track.height + Look.gap
        color: Look.text

        Rectangle { anchors.horizontalCenter: head.horizontalCenter; y: -Look.gap / 2; width: 2.5 * Look.gap; height: 1.5 * Look.gap; color: Look.text; radius: Look.radius / 2 }
    }
    MouseArea {
        id: area

        anchors.fill: track
        anchors.leftMargin: -Look.padding
        anchors.rightMargin: -Look.padding
        hoverEnabled: true
        onPressed: mouse => track.time.goTo(track.tickAt(mouse.x - Look.padding))
        onPositionChanged: mouse => { if (pressed) track.time.goTo(track.tickAt(mouse.x - Look.padding)); }
        onWheel: wheel => track.time.step(-Math.sign(wheel.angleDelta.y))
    }
    Caption {
        x: area.mouseX + (area.mouseX > track.width / 2 ? -width - 2 * Look.padding : Look.gap)
        height: track.height
        style: Text.Outline
        styleColor: Look.well
        text: track.time.clock(track.tickAt(area.mouseX - Look.padding))
        visible: area.containsMouse && !area.pressed
    }
}
