import QtQuick
import Lapidary.EditorTheme

// Looks for a text in `target`, whatever the case of its letters, and selects it there.
Rectangle {
    id: bar

    required property TextEdit target
    readonly property var pattern: new RegExp(words.text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi")
    readonly property list<int> places: {
        const found = [];
        const text = visible && words.text !== "" ? target.text : "";
        for (let match = text === "" ? null : pattern.exec(text); match; match = pattern.exec(text))
            found.push(match.index);
        return found;
    }

    function open(): void {
        if (target.selectedText !== "" && !/[\n\u2029]/.test(target.selectedText))
            words.text = target.selectedText;
        visible = true;
        words.forceActiveFocus();
        words.selectAll();
    }

    function close(): void {
        visible = false;
        target.forceActiveFocus();
    }

    // To the next or the previous one, or with 0 to the first from here on.
    function go(by: int): void {
        const all = Array.from(places);
        const ahead = all.filter(place => place >= target.selectionStart + by);
        const behind = all.filter(place => place < target.selectionStart);
        const place = by < 0 ? behind.pop() ?? all.pop() : ahead.shift() ?? all.shift();
        if (place !== undefined)
            target.select(place, place + words.text.length);
    }

    width: parts.width + 2 * Look.gap
    height: parts.height + 2 * Look.gap
    color: Look.bar
    border.color: Look.line
    radius: Look.radius
    visible: false

    Row {
        id: parts

        x: Look.gap
        y: Look.gap
        spacing: Look.gap

        Input {
            id: words

            width: 6 * Look.row
            height: Look.row
            Accessible.name: "Find"
            onTextEdited: {
                edited = false;
                bar.go(0);
            }
            Keys.onReturnPressed: event => bar.go(event.modifiers & Qt.ShiftModifier ? -1 : 1)
            Keys.onEscapePressed: event => {
                bar.close();
                event.accepted = true;
            }
        }
        Caption {
            objectName: "found"
            width: 2.4 * Look.row
            height: Look.row
            color: bar.places.length > 0 ? Look.muted : Look.danger
            text: words.text === "" ? "" : bar.places.length === 0 ? "None" : (Array.from(bar.places).indexOf(bar.target.selectionStart) + 1) + " of " + bar.places.length
        }
        IconButton { glyph: "up"; text: "Find the previous"; shortcut: "Shift+Enter"; onClicked: bar.go(-1) }
        IconButton { glyph: "down"; text: "Find the next"; shortcut: "Enter"; onClicked: bar.go(1) }
        IconButton { glyph: "close"; text: "Stop finding"; shortcut: "Esc"; onClicked: bar.close() }
    }
}
