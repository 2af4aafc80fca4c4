import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// A line to type in. It shows `value`, and tells of another when the typing is done.
T.TextField {
    id: input

    property string value
    // Whether an empty value stands for several that differ.
    property bool isMixed: false
    property bool edited: false

    signal entered(string text)
    signal passedOn(int key, int modifiers)

    function show(): void {
        input.edited = false;
        input.text = input.value;
    }

    implicitHeight: Look.row - 2 * Look.scale
    leftPadding: 1.5 * Look.gap
    rightPadding: Look.gap
    color: Look.text
    selectionColor: Look.accent
    selectedTextColor: Look.accentText
    selectByMouse: true
    font.family: Look.fontFamily
    font.pixelSize: Look.fontSize
    verticalAlignment: TextInput.AlignVCenter
    autoScroll: activeFocus

    onValueChanged: show()
    Component.onCompleted: show()
    onTextEdited: edited = true
    onActiveFocusChanged: if (activeFocus) selectAll()
    onEditingFinished: {
        if (edited) {
            edited = false;
            entered(text);
            show();
        }
    }
    // With no typing to take back, undoing is the document's. And Qt would type the letter or the digit of a shortcut with Alt.
    Keys.onPressed: event => {
        const hasAlt = (event.modifiers & ~Qt.ShiftModifier) === Qt.AltModifier && /^\w$/.test(event.text);
        if (hasAlt || !edited && (event.matches(StandardKey.Undo) || event.matches(StandardKey.Redo))) {
            passedOn(event.key, event.modifiers);
            event.accepted = true;
        }
    }
    Keys.onEscapePressed: event => {
        show();
        event.accepted = false;
    }

    background: Rectangle {
        color: Look.well
        border.color: input.activeFocus ? Look.accent : Look.line
        radius: Look.radius

        Caption { x: input.leftPadding; height: input.height; color: Look.muted; text: "–"; visible: input.isMixed && input.text === "" && !input.activeFocus }
    }
}
