import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The rules that are in force at the tick shown, to edit.
ColumnLayout {
    id: tab

    required property RulesProbe rules
    required property bool present
    property bool following: false

    function follow(): void {
        tab.following = true;
        edit.text = tab.rules.text;
        tab.following = false;
    }

    spacing: 0
    Component.onCompleted: follow()

    Connections {
        target: tab.rules
        function onTextChanged(): void { tab.follow(); }
        function onLineRevealed(line: int): void {
            edit.cursorPosition = edit.text.split("\n").slice(0, Math.max(0, line - 1)).reduce((sum, before) => sum + before.length + 1, 0);
            flick.contentY = Math.max(0, Math.min(edit.cursorRectangle.y - Look.row, flick.contentHeight - flick.height));
        }
    }
    Highlighter { colours: Look.syntax; target: edit.textDocument }

    Note {
        Layout.fillWidth: true
        Layout.margins: Look.padding
        text: tab.rules.name === "" ? "This game has no rules. They are Lua files in its folder called rules." : ""
    }
    RowLayout {
        Layout.margins: Look.gap
        spacing: Look.gap
        visible: tab.rules.name !== ""

        DropButton {
            Layout.maximumWidth: Look.side
            downwards: true
            name: "File"
            text: tab.rules.name
            onAboutToDrop: entries = tab.rules.files()
            onPicked: entry => tab.rules.open(entry.file, 1)
        }
        Item { Layout.fillWidth: true }
        IconButton { glyph: "reset"; text: "Go back to the file as it is saved"; onClicked: tab.rules.revert() }
        IconButton { enabled: tab.rules.unsaved; glyph: "save"; text: "Save to the game's files"; onClicked: tab.rules.save() }
        PushButton {
            id: apply

            enabled: tab.rules.untried
            focusPolicy: Qt.NoFocus
            highlighted: enabled
            opacity: enabled ? 1 : 0.5
            text: tab.present ? "Try" : "Recompute"
            onClicked: tab.rules.apply()

            Tip {
                text: (tab.present ? "Goes on with these rules" : "Computes all from this tick again with these rules, on a new branch") + "  (Ctrl+Enter)"
                visible: apply.hovered
            }
        }
    }
    Rectangle {
        Layout.fillWidth: true
        Layout.fillHeight: true
        clip: true
        color: edit.visible ? Look.well : "transparent"

        Rectangle { y: edit.cursorRectangle.y - flick.contentY; width: flick.width; height: edit.cursorRectangle.height; color: Look.panel }
        Flickable {
            id: flick

            anchors.fill: parent
            contentHeight: edit.height
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: Bar {}

            TextEdit {
                id: edit

                objectName: "rulesText"
                width: flick.width
                height: Math.max(implicitHeight, flick.height)
                padding: Look.padding
                color: Look.text
                selectionColor: Look.chosen
                selectByMouse: true
                font.family: "monospace"
                font.pixelSize: Look.fontSize
                textFormat: TextEdit.PlainText
                visible: tab.rules.name !== ""
                wrapMode: TextEdit.Wrap
                onCursorRectangleChanged: flick.contentY = Math.max(0, Math.min(Math.max(flick.contentY, cursorRectangle.bottom + Look.padding - flick.height), cursorRectangle.y - Look.padding))
                onTextChanged: if (activeFocus && !tab.following) tab.rules.type(text)
                Keys.onEscapePressed: focus = false
                Keys.onTabPressed: insert(cursorPosition, "    ")
                Keys.onReturnPressed: event => {
                    event.accepted = event.modifiers === Qt.ControlModifier;
                    if (event.accepted)
                        tab.rules.apply();
                }
            }
        }
    }
    Note { Layout.fillWidth: true; Layout.margins: Look.padding; color: Look.danger; text: tab.rules.fault }
}
