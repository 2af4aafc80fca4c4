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
    readonly property bool isYarn: /\.yarn$/i.test(document)
    readonly property bool isLua: /\.lua$/i.test(document)
    // A dialogue's lines wrap, so one of them can take several rows. These are the offsets at which they start.
    readonly property var lineStarts: {
        let next = 0;
        return isYarn ? edit.text.split("\n").map(line => (next += line.length + 1) - line.length - 1) : [];
    }
    property bool following: false
    property string lastText: ""

    // Lines count from 1, and rows from 0.
    function rowOf(line: int): int {
        return isYarn && edit.lineCount > lineStarts.length
            ? Math.round((edit.positionToRectangle(Math.min(lineStarts[line - 1] ?? edit.length, edit.length)).y - edit.topPadding) / lineHeight) : line - 1;
    }

    // 0 where no line starts.
    function lineAt(row: int): int {
        if (row >= edit.lineCount)
            return 0;
        return isYarn && edit.lineCount > lineStarts.length
            ? lineStarts.indexOf(edit.positionAt(0, edit.topPadding + (row + 0.5) * lineHeight)) + 1 : row + 1;
    }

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
        function onFindRequested(): void { finder.open(); }
        function onLineRevealed(line: int, enters: bool): void {
            edit.cursorPosition = edit.positionAt(0, edit.topPadding + (pane.rowOf(line) + 0.5) * pane.lineHeight);
            flick.contentY = Math.max(0, Math.min(edit.cursorRectangle.y - pane.lineHeight, flick.contentHeight - flick.height));
            if (enters)
                edit.forceActiveFocus();
        }
    }
    Highlighter { colours: Look.syntax; target: edit.textDocument; file: pane.document }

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
            text: pane.lineAt(line) || ""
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
            width: pane.isYarn ? flick.width : Math.max(implicitWidth + Look.row, flick.width)
            height: Math.max(implicitHeight, flick.height)
            padding: Look.gap
            rightPadding: pane.isYarn ? Look.row : Look.gap
            focus: pane.isYarn
            wrapMode: pane.isYarn ? TextEdit.Wrap : TextEdit.NoWrap
            color: Look.text
            selectionColor: Look.chosen
            selectByMouse: true
            persistentSelection: true
            font.family: "monospace"
            font.pixelSize: Look.fontSize + Look.scale
            textFormat: TextEdit.PlainText
            onCursorRectangleChanged: pane.show(cursorRectangle)
            onActiveFocusChanged: if (!activeFocus) completer.close()
            onCursorPositionChanged: if (completer.visible) offering.restart()
            // Highlighting signals a change too, even while the text is still that of another document.
            onTextChanged: {
                const differs = text !== pane.lastText;
                pane.lastText = text;
                if (differs && activeFocus && !pane.following)
                    pane.bench.type(text);
            }

            function lineBefore(position: int): string {
                const before = getText(0, position);
                return before.substring(before.lastIndexOf("\n") + 1);
            }

            function indentAfter(line: string): string {
                const opener = pane.isYarn ? /^\s*<<(if|elseif|else|once)\b/ : pane.isLua ? /(\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|\{)\s*$/ : /[{[]\s*$/;
                return line.match(/^[ \t]*/)[0] + (opener.test(line) && !/^\s*(--|\/\/)/.test(line) ? "    " : "");
            }

            // Takes back the indent that a new line was given, if what was typed there closes the block.
            function outdentCloser(): void {
                const line = lineBefore(selectionStart);
                const start = selectionStart - line.length;
                const closer = pane.isYarn ? /^( *)<<(endif|elseif|else|endonce)\b/ : pane.isLua ? /^( *)((end|else|elseif|until)\b|\})/ : /^( *)[}\]]/;
                const indent = line.match(closer)?.[1] ?? "";
                if (start > 0 && indent.length >= 4 && indent === indentAfter(lineBefore(start - 1)))
                    remove(start, start + 4);
            }

            Keys.onPressed: event => {
                // Qt would type the letter or the digit of a shortcut with Alt.
                if ((event.modifiers & ~Qt.ShiftModifier) === Qt.AltModifier && /^\w$/.test(event.text)) {
                    pane.bench.press(event.key, event.modifiers);
                    event.accepted = true;
                    return;
                }
                const line = lineBefore(cursorPosition);
                const opensText = event.text === "\"" && pane.isLua && line.split("\"").length % 2 === 1;
                if (pane.isYarn ? /(\$|<<|<<(jump|detour) |\(")$/.test(line + event.text) && event.text >= " " : event.text === "." || opensText) {
                    offering.restart();
                } else if (/^\W$/.test(event.text) && event.text >= " ") {
                    offering.stop();
                    completer.close();
                }
                if (event.text === ")")
                    outdentCloser();
                if (completer.press(event.key)) {
                    offering.stop();
                } else if (event.key === Qt.Key_Space && event.modifiers === Qt.ControlModifier) {
                    completer.offer();
                } else if (event.matches(StandardKey.Undo) || event.matches(StandardKey.Redo) || event.key === Qt.Key_Y && event.modifiers === Qt.ControlModifier) {
                    pane.bench.press(event.key, event.modifiers);
                    forceActiveFocus();
                } else if (event.key === Qt.Key_Tab && event.modifiers === Qt.NoModifier) {
                    insert(cursorPosition, "    ");
                } else if (event.key === Qt.Key_Return) {
                    outdentCloser();
                    const indent = indentAfter(lineBefore(selectionStart));
                    remove(selectionStart, selectionEnd);
                    insert(cursorPosition, "\n" + indent);
                } else {
                    return;
                }
                event.accepted = true;
            }
        }
    }
    Repeater {
        model: pane.bench.rows("marks")

        Rectangle {
            id: mark

            required property var row
            readonly property real start: flick.x - flick.contentX + Look.row
                                          + (edit.text === "" ? 0 : edit.positionToRectangle(edit.positionAt(1e6, y + flick.contentY + height / 2)).x)

            objectName: "mark"
            y: edit.topPadding + pane.rowOf(row.line) * pane.lineHeight - flick.contentY
            width: pane.width
            height: pane.lineHeight
            color: Qt.alpha(Look.danger, 0.14)

            Rectangle { width: Look.gap / 2; height: mark.height; color: Look.danger }
            Caption { id: cause; x: mark.start; width: mark.width - x - Look.padding; height: mark.height; color: Look.danger; text: mark.row.text; Accessible.ignored: true }
            // Where the line leaves no room for the cause, it shows beside the line while the cursor is there.
            Rectangle {
                objectName: "cause"
                x: mark.width - width - 2 * Look.padding
                y: mark.y + mark.height + height > pane.height ? -height : mark.height
                width: Math.min(1.6 * Look.side, flick.width - 2 * Look.padding)
                height: whole.height
                color: Look.backdrop
                border.color: Look.danger
                radius: Look.radius
                visible: cause.width < cause.implicitWidth && Math.abs(edit.cursorRectangle.y - flick.contentY - mark.y) < mark.height / 2

                Caption { id: whole; width: parent.width; padding: 1.5 * Look.gap; text: mark.row.text; wrapMode: Text.Wrap; Accessible.ignored: true }
            }
        }
    }
    FindBar { id: finder; x: pane.width - width - 3 * Look.gap; y: Look.gap; target: edit }
    Completer { id: completer; bench: pane.bench; target: edit }
    Timer { id: offering; interval: 1; onTriggered: if (edit.activeFocus) completer.offer() }
}
