import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// A button that is one of the editor's icons, and says what it does in a tip.
T.AbstractButton {
    id: button

    required property string glyph
    property string shortcut
    property bool active: false

    implicitWidth: Look.row
    implicitHeight: implicitWidth
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text

    background: Rectangle {
        color: button.active ? Look.chosen : button.hovered && button.enabled ? Look.control : "transparent"
        border.color: button.active ? Look.accent : "transparent"
        radius: Look.radius
    }

    Image {
        anchors.centerIn: parent
        source: button.glyph === "" ? "" : "icons/" + button.glyph + ".svg"
        sourceSize.width: button.width > Look.row ? 20 * Look.scale : 16 * Look.scale
        opacity: button.enabled ? 1 : 0.3
    }
    Tip {
        text: button.shortcut === "" ? button.text : button.text + "  (" + button.shortcut + ")"
        timeout: 4000
        visible: button.hovered && !button.pressed && button.text !== ""
    }
}
