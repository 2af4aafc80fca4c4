import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// One field of a form.
Item {
    id: line

    required property Workbench bench
    required property string form
    required property int index
    required property var row
    property real labelWidth: Math.round(width * 0.4)
    property bool roomToReset: true
    readonly property string kind: row.kind
    readonly property bool hasValue: kind !== "heading" && kind !== "note" && kind !== "button" && !isBlock
    // Whether what it shows lies under its label.
    readonly property bool isBlock: kind === "picture" || kind === "borders" || kind === "table"
    readonly property real labelHeight: row.label === "" ? 0 : Look.row
    readonly property real indent: Look.padding * (1 + row.depth)
    readonly property real end: width - (roomToReset || row.resets ? Look.row + Look.gap : Look.padding)
    readonly property real naturalLabelWidth: label.implicitWidth + 2 * Look.padding

    function give(value: string): void {
        line.bench.setField(line.form, line.index, line.row.label, value);
    }

    implicitHeight: isBlock ? labelHeight + (kind === "table" ? table.implicitHeight : picture.implicitHeight) + Look.gap
                  : kind === "note" ? Math.max(label.implicitHeight, thumbnail.height) + Look.padding : Look.row + (kind === "heading" ? Look.gap : 2 * Look.scale)

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: line.index > 0 ? Look.gap / 2 : 0
        anchors.bottomMargin: Look.gap / 2
        color: Look.hovered
        visible: line.kind === "heading" && line.row.depth === 0
    }
    Image {
        id: thumbnail

        x: line.indent
        anchors.verticalCenter: parent.verticalCenter
        width: String(source) === "" ? 0 : Look.swatch
        height: width
        fillMode: Image.PreserveAspectFit
        smooth: implicitWidth > width
        source: line.kind === "note" ? line.row.pictures[0] ?? "" : ""
    }

    Caption {
        id: label

        x: line.indent + thumbnail.width * 1.2
        width: (line.hasValue ? line.labelWidth - Look.gap : line.end) - x
        height: line.isBlock ? line.labelHeight : line.height
        color: line.kind === "heading" || line.row.resets ? Look.text : Look.muted
        font.weight: line.kind === "heading" ? Font.DemiBold : Font.Normal
        text: line.row.label
        visible: line.kind !== "button"
        wrapMode: line.kind === "note" ? Text.Wrap : Text.NoWrap
        elide: line.kind === "note" ? Text.ElideNone : Text.ElideRight
        Accessible.ignored: true

        HoverHandler { id: hover }
        Tip {
            text: label.truncated ? line.row.label + "\n" + line.row.help : line.row.help
            visible: hover.hovered && text !== ""
        }
    }
    FieldValue {
        x: line.labelWidth
        width: line.end - x
        height: line.height
        visible: line.hasValue
        bench: line.bench
        field: line.row
        onGiven: value => line.give(value)
    }
    PushButton {
        x: line.indent
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, line.end - x)
        height: Look.row - 2 * Look.scale
        visible: line.kind === "button"
        text: line.row.label
        onClicked: {
            forceActiveFocus();
            line.give("");
        }
    }
    FieldPicture {
        id: picture

        x: Look.padding
        y: line.labelHeight
        width: line.width - 2 * x - Look.gap
        visible: line.kind === "picture" || line.kind === "borders"
        field: line.row
        onGiven: value => line.give(value)
    }
    FieldTable {
        id: table

        x: Look.gap
        y: line.labelHeight
        width: line.width - x - Look.padding
        visible: line.kind === "table"
        bench: line.bench
        field: line.row
        onGiven: value => line.give(value)
    }
    IconButton {
        x: line.end
        anchors.verticalCenter: parent.verticalCenter
        visible: line.row.resets
        glyph: line.row.resetIcon || (line.kind === "heading" ? "close" : "reset")
        text: line.row.resetName || (line.kind === "heading" ? "Remove " : "Reset ") + line.row.label
        onClicked: line.bench.resetField(line.form, line.index)
    }
}
