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

        readonly property int active: bars.bench.rows("tabs").firstSelected

        width: bars.width
        height: Look.row + Look.gap
        orientation: ListView.Horizontal
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        model: bars.bench.rows("tabs")
        // Tabs differ in width, so all must be laid out for one to be found.
        cacheBuffer: 100 * Look.side
        onActiveChanged: showing.restart()
        onWidthChanged: showing.restart()
        onContentWidthChanged: showing.restart()

        Timer { id: showing; interval: 1; onTriggered: tabs.positionViewAtIndex(tabs.active, ListView.Contain) }

        WheelHandler {
            onWheel: event => tabs.contentX = Math.max(tabs.originX, Math.min(tabs.originX + tabs.contentWidth - tabs.width, tabs.contentX - event.angleDelta.y - event.angleDelta.x))
        }


        delegate: Rectangle {
            id: tab

            required property int index
            required property var row
            readonly property bool selected: row.selected

            width: parts.width + Look.padding
            height: tabs.height
            color: selected ? Look.panel : "transparent"
            Accessible.name: "Tab " + row.text
            

            Rectangle { width: tab.width; height: 2 * Look.scale; color: Look.accent; visible: tab.selected }
            MouseArea {
                anchors.fill: parent
                acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
                preventStealing: true
                onReleased: mouse => {
                    const other = tabs.indexAt(tab.x + mouse.x, tab.height / 2);
                    if (mouse.button === Qt.RightButton)
                        bars.bench.askForMenu("tabs", tab.index);
                    else if (containsMouse)
                        bars.bench.pick("tabs", tab.index, mouse.button === Qt.MiddleButton ? 0 : -1);
                    else if (other >= 0)
                        bars.bench.drag("tabs", tab.index, other, other < tab.index ? 0 : 2);
                }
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
                readonly property int longest: row.choices.reduce((most, name) => Math.max(most, name.length), 0)

                width: labelWidth + (kind === "numbers" ? 2.4 : kind === "button" ? 1.2 : kind === "slider" ? 6 : kind === "choice" ? Math.max(4, Math.min(9, 2 + 0.27 * longest)) : 4.6) * Look.row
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
