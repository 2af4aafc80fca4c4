pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme
import Lapidary.Viewport

// A timeline's stage, over its sheet of tracks.
Split {
    id: split

    required property Workbench bench

    orientation: Qt.Vertical

    ViewCanvas {
        T.SplitView.fillHeight: true
        T.SplitView.minimumHeight: 4 * Look.row
        bench: split.bench
        holdsKeys: false

        TimelineView {
            x: split.bench.stage.x
            y: split.bench.stage.y
            z: -1
            width: split.bench.stage.width
            height: split.bench.stage.height
            live: false
        }
    }
    Rectangle {
        id: well

        T.SplitView.preferredHeight: split.height * 0.42
        T.SplitView.minimumHeight: 4 * Look.row
        color: Look.well
        clip: true

        CanvasItem {
            objectName: "sheet"
            width: well.width / scale
            height: well.height / scale
            scale: Look.scale
            transformOrigin: Item.TopLeft
            bench: split.bench
            tones: Look.tones
            holdsKeys: false
            isSheet: true

            Repeater {
                model: split.bench.rows("sheetLabels")

                Caption {
                    required property var row

                    x: row.x
                    y: row.y - height / 2
                    width: row.width
                    height: 16
                    color: Look.tones[row.tone]
                    font.pixelSize: Look.fontSize / Look.scale - 1
                    text: row.text
                    Accessible.ignored: true
                }
            }
        }
    }
}
