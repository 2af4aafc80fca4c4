import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

T.ScrollBar {
    id: bar

    implicitWidth: 2 * Theme.gap
    implicitHeight: 2 * Theme.gap
    padding: Theme.hairline
    hoverEnabled: true
    minimumSize: 0.08
    visible: size > 0 && size < 1

    Accessible.name: qsTr("Scroll bar")

    contentItem: Surface {
        radius: Math.min(width, height) / 2
        part: "scrollBar"
        phase: bar.pressed ? "pressed" : bar.hovered ? "hovered" : ""
        fill: bar.pressed ? Theme.accent : bar.hovered ? Theme.mutedText : Theme.line
    }
}
