pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// One of the workbench's lists.
ListView {
    id: list

    required property Workbench bench
    required property string name
    // What to do while it is empty.
    property string advice
    readonly property var buttonNames: ({ eye: "Hide", eyeOff: "Show", lock: "Unlock", unlock: "Lock", search: "Locate" })

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    model: bench.rows(name)
    T.ScrollBar.vertical: Bar {}

    delegate: Rectangle {
        id: line

        required property int index
        required property var row

        width: list.width
        height: Look.row
        color: row.selected ? Look.chosen : area.containsMouse ? Look.hovered : "transparent"
        Accessible.name: row.text

        MouseArea {
            id: area

            anchors.fill: parent
            hoverEnabled: true
            onClicked: list.bench.pick(list.name, line.index, -1)
        }
        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Look.padding + line.row.depth * 1.5 * Look.padding
            anchors.rightMargin: Look.padding
            spacing: 0

            Image {
                Layout.preferredWidth: 16 * Look.scale
                Layout.preferredHeight: 16 * Look.scale
                Layout.rightMargin: 1.5 * Look.gap
                source: line.row.picture
                sourceSize.width: 16 * Look.scale
                visible: line.row.picture !== ""
            }
            Caption {
                id: label

                Layout.fillWidth: true
                text: line.row.text
                Accessible.ignored: true

                Tip { text: line.row.text; visible: area.containsMouse && label.truncated }
            }
            Caption { Layout.maximumWidth: line.width / 3; color: Look.muted; text: line.row.detail }
            Repeater {
                model: line.row.buttons.length

                IconButton {
                    required property int index

                    glyph: line.row.buttons[index] ?? ""
                    text: list.buttonNames[glyph] + (list.name === "problems" ? " the file…" : " " + line.row.text)
                    opacity: glyph === "unlock" ? 0.4 : 1
                    onClicked: list.bench.pick(list.name, line.index, index)
                }
            }
        }
    }

    Caption {
        width: list.width
        padding: Look.padding
        color: Look.muted
        text: list.advice
        visible: list.count === 0
        wrapMode: Text.Wrap
    }
}
