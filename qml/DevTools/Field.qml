import QtQuick
import QtQuick.Templates as T
import Lapidary.Editor
import Lapidary.EditorTheme

// A line to type in, which says what for while it is empty. Escape hands the keys back to the tools.
T.TextField {
    id: field

    property string prompt
    property bool faulty: false

    implicitHeight: Look.row
    leftPadding: Look.padding
    rightPadding: Look.gap
    color: Look.text
    selectionColor: Look.accent
    selectedTextColor: Look.accentText
    selectByMouse: true
    font.family: Look.fontFamily
    font.pixelSize: Look.fontSize
    verticalAlignment: TextInput.AlignVCenter
    Accessible.name: prompt
    Keys.onEscapePressed: focus = false

    background: Rectangle {
        color: Look.well
        border.color: field.faulty ? Look.danger : field.activeFocus ? Look.accent : Look.line
        radius: Look.radius
    }

    Caption {
        anchors.fill: field
        leftPadding: Look.padding
        color: Look.muted
        text: field.prompt
        visible: field.text === ""
        Accessible.ignored: true
    }
}
