pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.EditorTheme

// Four lines over a nine-patch picture, which are dragged to set its borders.
Item {
    id: handles

    // The middle of the picture, in shares of its size; or null.
    required property var inner
    readonly property var sides: inner ? [inner.x, inner.y, inner.x + inner.width, inner.y + inner.height] : []

    // The left, top, right and bottom of the new middle, with commas between them.
    signal given(string value)

    Repeater {
        model: handles.sides.length

        Rectangle {
            id: line

            required property int index
            readonly property bool isUpright: index % 2 === 0
            property real dragged: 0
            readonly property real share: area.pressed ? dragged : handles.sides[index] ?? 0

            x: isUpright ? share * handles.width - width / 2 : -Look.gap
            y: isUpright ? -Look.gap : share * handles.height - height / 2
            width: isUpright ? 2 * Look.scale : handles.width + 2 * Look.gap
            height: isUpright ? handles.height + 2 * Look.gap : 2 * Look.scale
            color: area.containsMouse ? Look.text : Look.tones[4]
            Accessible.name: ["Left", "Top", "Right", "Bottom"][index] + " border"

            MouseArea {
                id: area

                anchors.fill: parent
                anchors.margins: -Look.gap
                cursorShape: line.isUpright ? Qt.SizeHorCursor : Qt.SizeVerCursor
                hoverEnabled: true
                preventStealing: true
                onPressed: line.dragged = handles.sides[line.index]
                onPositionChanged: mouse => {
                    const at = mapToItem(handles, mouse.x, mouse.y);
                    if (pressed)
                        line.dragged = Math.max(0, Math.min(1, line.isUpright ? at.x / handles.width : at.y / handles.height));
                }
                onReleased: handles.given(handles.sides.map((side, place) => place === line.index ? line.dragged : side).join(","))
            }
        }
    }
}
