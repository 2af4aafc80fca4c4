pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The text of the document in front. Its history is the workbench's.
Rectangle {
    id: pane

    required property Workbench bench
    readonly property real lineHeight: edit.contentHeight / Math.max(1, edit.lineCount)
    readonly property string document: bench.state.document
    property bool following: false

    // Changes only what differs, so that the cursor and the scrolling stay.
    function follow(): void {
        const before = edit.text;
        const after = pane.bench.text;
        let head = 0;
        let tail = 0;
        while (head < before.length && before[head] === after[head])
            ++head;
        while (tail < Math.min(before.length, after.length) - head && before[before.length - 1 - tail] === after[after.length - 1 - tail])
            ++tail;
        if (before === after)
            return;
        pane.following = true;
        edit.remove(head, before.length - tail);
        edit.insert(head, after.substring(head, after.length - tail));
        edit.cursorPosition = before === "" ? 0 : after.length - tail;
        pane.following = false;
    }

    function show(area: rect): void {
        flick.contentY = Math.max(0, Math.min(Math.max(flick.contentY, area.y + area.height + Look.padding - flick.height), area.y - Look.padding));
        flick.contentX = Math.max(0, Math.min(Math.max(flick.contentX, area.x + Look.row - flick.width), area.x - Look.row));
    }

    color: Look.well
    clip: true
    onDocumentChanged: edit.cursorPosition = 0
    Component.onCompleted: follow()

    Connections {
        target: pane.bench
        function onTextChanged(): void { pane.follow(); }
        function onLineRevealed(line: int): void {
            edit.cursorPosition = edit.positionAt(0, edit.topPadding + (line - 0.5) * pane.lineHeight);
            edit.forceActiveFocus();
        }
    }
    Highlighter { colours: Look.syntax; target: edit.textDocument }

    Rectangle {
        y: edit.cursorRectangle.y - flick.contentY
        width: pane.width
        height: edit.cursorRectangle.height
        color: Look.panel
    }
    Repeater {
        model: Math.ceil(Math.max(0, pane.height) / Math.max(pane.lineHeight, Look.fontSize)) + 1

        Caption {
            required property int index
            readonly property int line: index + Math.floor(flick.contentY / Math.max(pane.lineHeight, 1))

            y: edit.topPadding + line * pane.lineHeight - flick.contentY
            width: flick.x - Look.padding
            height: pane.lineHeight
            color: Look.muted
            opacity: 0.7
            horizontalAlignment: Text.AlignRight
            text: line < edit.lineCount ? line + 1 : ""
        }
    }
    Flickable {
        id: flick

        x: 2 * Look.row
        width: pane.width - x
        height: pane.height
        contentWidth: edit.width
        contentHeight: edit.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: Bar {}
        T.ScrollBar.horizontal: Bar {}

        TextEdit {
            id: edit

            objectName: "text"
            width: Math.max(implicitWidth + Look.row, flick.width)
            height: Math.max(implicitHeight, flick.height)
            padding: Look.gap
            color: Look.text
            selectionColor: Look.chosen
            selectByMouse: true
            persistentSelection: true
            font.family: "monospace"
            font.pixelSize: Look.fontSize + Look.scale
            textFormat: TextEdit.PlainText
            onCursorRectangleChanged: pane.show(cursorRectangle)
            onTextChanged: if (!pane.following) pane.bench.type(text)

            Keys.onPressed: event => {
                if (event.matches(StandardKey.Undo) || event.matches(StandardKey.Redo) || event.key === Qt.Key_Y && event.modifiers === Qt.ControlModifier) {
                    pane.bench.press(event.key, event.modifiers);
                    forceActiveFocus();
                } else if (event.key === Qt.Key_Tab && event.modifiers === Qt.NoModifier) {
                    insert(cursorPosition, "    ");
                } else if (event.key === Qt.Key_Return) {
                    const before = getText(0, selectionStart);
                    const indent = before.substring(before.lastIndexOf("\n") + 1).match(/^[ \t]*/)[0];
                    remove(selectionStart, selectionEnd);
                    insert(cursorPosition, "\n" + indent);
                } else {
                    return;
                }
                event.accepted = true;
            }
        }
    }
}
