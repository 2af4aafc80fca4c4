pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// Over the canvas: the tabs of the documents, and the options of the tool in hand.
Rectangle {
    id: bars

    required property Workbench bench

    implicitHeight: tabs.height + Math.max(options.height, Look.row + Look.gap / 2) + Look.gap
    color: Look.panel

    Rectangle { width: bars.width; height: tabs.height; color: Look.bar }
    ListView {
        id: tabs

        width: bars.width
        height: Look.row + Look.gap
        orientation: ListView.Horizontal
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: bars.bench.rows("tabs")

        delegate: Rectangle {
            id: tab

            required property int index
            required property var row
            readonly property bool selected: row.selected

            width: parts.width + Look.padding
            height: tabs.height
            color: selected ? Look.panel : "transparent"
            Accessible.name: "Tab " + row.text
            onSelectedChanged: if (selected) tabs.currentIndex = index
            Component.onCompleted: if (selected) tabs.currentIndex = index

            Rectangle { width: tab.width; height: 2 * Look.scale; color: Look.accent; visible: tab.selected }
            MouseArea {
                anchors.fill: parent
                acceptedButtons: Qt.LeftButton | Qt.MiddleButton
                onClicked: mouse => bars.bench.pick("tabs", tab.index, mouse.button === Qt.MiddleButton ? 0 : -1)
            }
            Row {
                id: parts

                x: Look.padding
                spacing: Look.gap

                Image { y: (tab.height - height) / 2; source: tab.row.picture; sourceSize.width: 16 * Look.scale }
                Caption { height: tab.height; color: tab.selected ? Look.text : Look.muted; text: tab.row.text + " " + tab.row.detail; Accessible.ignored: true }
                IconButton { y: Look.gap / 2; glyph: "close"; text: "Close " + tab.row.text; opacity: 0.7; onClicked: bars.bench.pick("tabs", tab.index, 0) }
            }
        }
    }
    Flow {
        id: options

        y: tabs.height + Look.gap / 2
        width: bars.width

        Repeater {
            id: fields

            model: bars.bench.rows("options")

            FieldRow {
                width: labelWidth + (kind === "numbers" ? 2.4 : kind === "button" ? 1.2 : kind === "slider" ? 6 : 4.6) * Look.row
                labelWidth: naturalLabelWidth
                roomToReset: false
                bench: bars.bench
                form: "options"
            }
        }
    }
    Caption {
        y: options.y
        width: bars.width
        height: Look.row + Look.gap / 2
        leftPadding: Look.padding
        color: Look.muted
        text: bars.bench.state.document
        elide: Text.ElideMiddle
        visible: fields.count === 0
    }
}
