import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// A heading, some prose, a snippet or a picture of the manual.
Item {
    id: block

    required property ManualBrowser manual
    required property var modelData
    readonly property string kind: modelData.kind
    readonly property int fontSize: Look.fontSize + 2 * Look.scale

    implicitHeight: kind === "heading" ? heading.implicitHeight : kind === "prose" ? prose.implicitHeight
                  : kind === "snippet" ? snippet.height : picture.height

    Caption {
        id: heading

        width: block.width
        topPadding: block.modelData.level > 1 ? Look.padding : 0
        font.pixelSize: block.fontSize * [2, 1.4, 1.15][Math.max(0, Math.min(block.modelData.level - 1, 2))]
        font.weight: Font.DemiBold
        text: block.kind === "heading" ? block.modelData.text : ""
        wrapMode: Text.Wrap
    }
    TextEdit {
        id: prose

        width: block.width
        visible: block.kind === "prose"
        color: Look.text
        selectionColor: Look.accent
        selectedTextColor: Look.accentText
        font.family: Look.fontFamily
        font.pixelSize: block.fontSize
        readOnly: true
        selectByMouse: true
        textFormat: TextEdit.MarkdownText
        wrapMode: Text.Wrap
        onLinkActivated: link => block.manual.follow(link)
        Component.onCompleted: {
            text = block.kind === "prose" ? block.modelData.text : "";
            block.manual.restyle(textDocument, Look.accent, Look.syntax[1], Look.line, Look.gap);
        }

        HoverHandler { cursorShape: prose.hoveredLink === "" ? Qt.IBeamCursor : Qt.PointingHandCursor }
    }
    Rectangle {
        id: snippet

        width: block.width
        height: code.implicitHeight
        visible: block.kind === "snippet"
        color: Look.well
        radius: Look.radius

        TextEdit {
            id: code

            width: parent.width
            padding: 1.5 * Look.padding
            color: Look.text
            selectionColor: Look.accent
            selectedTextColor: Look.accentText
            font.family: "monospace"
            font.pixelSize: Look.fontSize + Look.scale
            readOnly: true
            selectByMouse: true
            textFormat: TextEdit.PlainText
            text: block.kind === "snippet" ? block.modelData.text : ""
            wrapMode: Text.Wrap
        }
        Highlighter { colours: Look.syntax; target: code.textDocument; file: "snippet." + block.modelData.label }
        IconButton {
            x: parent.width - width - Look.gap
            y: Look.gap
            glyph: "duplicate"
            text: "Copy"
            onClicked: {
                code.selectAll();
                code.copy();
            }
        }
    }
    Image {
        id: picture

        width: Math.min(block.width, implicitWidth * Look.scale)
        height: implicitWidth > 0 ? width * implicitHeight / implicitWidth : 0
        mipmap: true
        source: block.kind === "picture" ? block.modelData.text : ""
        Accessible.name: block.modelData.label
    }
}
