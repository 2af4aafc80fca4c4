pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// The canvas of a map or a level. The workbench's view lies under its top left corner.
CanvasItem {
    id: canvas

    objectName: "canvas"
    tones: Look.tones
    clip: true
    focus: true

    Repeater {
        model: canvas.bench.rows("pictures")

        Image {
            required property var row

            x: row.x
            y: row.y
            z: -1
            width: row.width
            height: row.height
            opacity: row.opacity
            smooth: implicitWidth > width
            source: row.picture
        }
    }

    Repeater {
        model: canvas.bench.rows("labels")

        Caption {
            required property var row

            x: row.x - width / 2
            y: row.y - height / 2
            text: row.text
            Accessible.ignored: true

            Rectangle { z: -1; anchors.fill: parent; anchors.leftMargin: -Look.gap; anchors.rightMargin: -Look.gap; color: Look.scrim; radius: Look.radius }
        }
    }
    Image {
        anchors.fill: parent
        anchors.margins: Look.padding
        fillMode: Image.PreserveAspectFit
        source: canvas.bench.state.picture
    }
}
