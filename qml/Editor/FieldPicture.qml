pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.EditorTheme

// A picture with marks, on which a drag sets a rectangle, or moves the sides of the first mark.
Item {
    id: frame

    required property var field
    readonly property bool hasHandles: field.kind === "borders"
    // One that is large, has many marks or stands alone in a dialog takes all the width.
    readonly property bool isWide: !hasHandles && (picture.implicitWidth > 128 || field.marks.length > 10 || field.label === "")
    readonly property real side: isWide ? width : Math.min(width, 4 * Look.swatch)

    signal given(string value)

    implicitHeight: hasHandles ? side : picture.height

    Rectangle { anchors.fill: picture; color: Look.well }
    Image {
        id: picture

        readonly property real fit: Math.min(frame.side / Math.max(implicitWidth, 1), Math.min(frame.side, 10 * Look.row) / Math.max(implicitHeight, 1))

        anchors.centerIn: parent
        width: implicitWidth * fit
        height: implicitHeight * fit
        source: frame.field.kind === "picture" || frame.hasHandles ? frame.field.value : ""
        smooth: fit < 1
        clip: true
        Accessible.name: frame.field.label

        Repeater {
            model: frame.hasHandles ? [] : frame.field.marks

            Rectangle {
                id: mark

                required property var modelData

                x: modelData.x * picture.width
                y: modelData.y * picture.height
                width: modelData.width * picture.width
                height: modelData.height * picture.height
                color: modelData.colour === "" || modelData.colour.startsWith("#00") && modelData.colour.length === 9 ? "transparent" : Qt.alpha(modelData.colour, modelData.text === "" ? 0.45 : 0.8)
                border.color: modelData.colour === "" ? Qt.alpha(Look.text, 0.4) : Qt.alpha(modelData.colour, 1)

                Caption {
                    anchors.centerIn: parent
                    color: "white"
                    font.pixelSize: Math.max(Look.fontSize, parent.height / 2)
                    style: Text.Outline
                    styleColor: "black"
                    text: mark.modelData.text
                    Accessible.ignored: true
                }
            }
        }
        MouseArea {
            id: area

            property point from

            anchors.fill: parent
            enabled: !frame.hasHandles
            preventStealing: true
            onPressed: mouse => from = Qt.point(mouse.x, mouse.y)
            onReleased: mouse => frame.given(from.x / width + "," + from.y / height + "," + mouse.x / width + "," + mouse.y / height)
        }
        Rectangle {
            x: Math.min(area.from.x, area.mouseX)
            y: Math.min(area.from.y, area.mouseY)
            width: Math.abs(area.from.x - area.mouseX)
            height: Math.abs(area.from.y - area.mouseY)
            color: "transparent"
            border.color: Look.accent
            visible: area.pressed
        }
    }
    BorderHandles {
        anchors.fill: picture
        inner: frame.hasHandles ? frame.field.marks[0] : null
        onGiven: value => frame.given(value)
    }
}
