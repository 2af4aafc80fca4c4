import QtQuick
import Lapidary.Editor
import Lapidary.EditorTheme

// A small switch with a name, and perhaps the colour of what it stands for.
PushButton {
    id: chip

    property color ink: "transparent"

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    leftPadding: Look.padding + (ink.a > 0 ? 1.5 * Look.padding : 0)
    rightPadding: Look.padding
    checkable: true
    flat: true
    focusPolicy: Qt.NoFocus
    opacity: checked || !checkable ? 1 : 0.6

    Rectangle {
        x: Look.padding
        anchors.verticalCenter: chip.verticalCenter
        width: Look.padding
        height: width
        color: chip.ink
        radius: width / 2
    }
}
