import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

T.Button {
    id: button

    implicitWidth: implicitContentWidth + 3 * Look.padding
    implicitHeight: Look.row
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Keys.onReturnPressed: clicked()

    contentItem: Caption {
        color: button.highlighted ? Look.accentText : Look.text
        horizontalAlignment: Text.AlignHCenter
        text: button.text
    }
    background: Rectangle {
        color: button.highlighted ? Look.accent : button.flat ? (button.hovered || button.checked ? Look.control : "transparent")
                                                              : Qt.lighter(Look.control, button.hovered ? 1.2 : 1)
        border.color: button.visualFocus ? Look.text : "transparent"
        radius: Look.radius
    }
}
