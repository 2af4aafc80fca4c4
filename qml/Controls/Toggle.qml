import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A switch, with its `text` beside it.
T.Switch {
    id: toggle

    readonly property string phase: checked ? "checked" : enabled ? "" : "disabled"
    readonly property real switchRoom: implicitIndicatorWidth + (text === "" ? 1 : 2) * Theme.padding

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight
    leftPadding: mirrored ? switchRoom : Theme.padding
    rightPadding: mirrored ? Theme.padding : switchRoom
    hoverEnabled: true

    Accessible.name: text

    contentItem: Label {
        color: (toggle.background as Face)?.textColor ?? (toggle.enabled ? Theme.text : Theme.disabledText)
        text: toggle.text
        Accessible.ignored: true
    }
    indicator: Surface {
        anchors.right: parent.right
        anchors.rightMargin: Theme.padding
        y: (toggle.height - height) / 2
        implicitWidth: 11 * Theme.gap
        implicitHeight: 6 * Theme.gap
        radius: height / 2
        part: "switch"
        phase: toggle.phase
        fill: !toggle.checked ? Theme.well : toggle.enabled ? Theme.accent : Theme.disabledText

        Surface {
            x: y + toggle.visualPosition * (parent.width - parent.height)
            y: Theme.border + Theme.hairline
            width: parent.height - 2 * y
            height: width
            radius: width / 2
            part: "switchHandle"
            phase: toggle.phase
            fill: toggle.checked ? Theme.accentText : toggle.enabled ? Theme.text : Theme.disabledText

            Behavior on x {
                NumberAnimation { duration: Theme.quick }
            }
        }
    }
    background: Face {
        control: toggle
        down: toggle.down
        part: "toggle"
    }
}
