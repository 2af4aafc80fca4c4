pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls as Controls
import Lapidary.Editor
import Lapidary.EditorTheme

// One of the rows of app/devtools/ToolRows.h.
Rectangle {
    id: line

    required property var row
    property bool wraps: false
    property real figureWidth: 2.4 * Look.row
    readonly property bool heads: row.tone === 7

    // With -1, the row itself.
    signal picked(int button)

    height: wraps ? Math.max(Look.row - Look.gap, label.contentHeight + Look.gap) : Look.row
    color: row.selected ? Look.chosen : heads ? Look.bar : hover.hovered && (row.picks || row.buttons.length > 0) ? Look.hovered : "transparent"
    Accessible.name: row.text

    HoverHandler { id: hover }
    MouseArea { anchors.fill: line; enabled: line.row.picks; onClicked: line.picked(-1) }
    Rectangle { y: Look.scale; width: line.row.bar * line.width; height: line.height - 2 * y; color: Qt.alpha(Look.accent, 0.22) }

    RowLayout {
        anchors.fill: line
        anchors.leftMargin: Look.padding + line.row.depth * 1.5 * Look.padding
        anchors.rightMargin: Look.padding + Look.gap
        spacing: 0

        Caption {
            Layout.preferredWidth: 2 * Look.row
            color: Look.muted
            text: line.row.lead
            visible: text !== ""
        }
        Rectangle {
            Layout.preferredWidth: Look.padding
            Layout.preferredHeight: Look.padding
            Layout.rightMargin: Look.padding
            color: Look.marks[line.row.tone] ?? "transparent"
            radius: Look.gap
            visible: line.row.tone < Look.marks.length
        }
        Item {
            Layout.preferredWidth: 16 * Look.scale
            Layout.preferredHeight: 12 * Look.scale
            visible: line.row.twist > 0 || line.row.buttons.length > 0

            Image {
                source: line.row.twist > 0 ? "../Editor/icons/" + (line.row.twist === 1 ? "expand" : "collapse") + ".svg" : ""
                sourceSize.width: 12 * Look.scale
            }
        }
        Caption {
            id: label

            Layout.fillWidth: detail.text === ""
            Layout.maximumWidth: detail.text === "" ? Infinity : 0.55 * line.width
            color: line.row.tone === 6 ? Look.danger : line.row.tone === 5 ? Look.accent : line.heads || line.row.dim ? Look.muted : Look.text
            elide: line.wraps ? Text.ElideNone : Text.ElideMiddle
            font.strikeout: line.row.struck
            font.weight: line.heads ? Font.DemiBold : Font.Normal
            text: line.row.text
            wrapMode: line.wraps ? Text.Wrap : Text.NoWrap
            Accessible.ignored: true
        }
        Caption {
            id: detail

            Layout.fillWidth: true
            Layout.leftMargin: Look.padding
            color: line.row.tone === 5 ? Look.accent : Look.muted
            font.strikeout: line.row.struck
            text: line.row.detail
            visible: text !== ""
        }
        Controls.LayoutRepeater {
            model: line.row.figures.length

            Caption {
                required property int index

                Layout.preferredWidth: line.figureWidth
                color: line.heads || line.row.dim ? Look.muted : Look.text
                horizontalAlignment: Text.AlignRight
                text: line.row.figures[index] ?? ""
            }
        }
        Controls.LayoutRepeater {
            model: line.row.buttons.length

            IconButton {
                required property int index
                readonly property var about: line.row.buttons[index] ?? ({ icon: "", tip: "", stays: false })

                Layout.leftMargin: index === 0 ? Look.gap : 0
                glyph: about.icon
                opacity: about.stays || hover.hovered ? 1 : 0
                text: about.tip + ": " + line.row.text
                onClicked: line.picked(index)
            }
        }
    }
    Tip {
        text: line.row.text + "  " + line.row.detail
        visible: hover.hovered && (label.truncated || detail.truncated) && hover.point.position.x < line.width - 3 * Look.row
    }
}
