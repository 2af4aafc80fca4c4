import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A bar that shows `value` out of `maximum`. `text` is what it stands for, for those who cannot see it.
T.ProgressBar {
    id: meter

    property alias maximum: meter.to
    property color color: Theme.accent
    property string text: ""

    implicitWidth: Theme.buttonWidth
    implicitHeight: Theme.gap + Theme.border

    Accessible.name: text

    contentItem: Item {
        Surface {
            anchors.left: parent.left
            width: meter.availableWidth * meter.position
            height: meter.availableHeight
            radius: Math.min(Theme.radius, height / 2)
            part: Qt.colorEqual(meter.color, Theme.accent) ? "meterFill" : ""
            phase: meter.enabled ? "" : "disabled"
            fill: meter.enabled ? meter.color : Theme.disabledText
        }
    }
    background: Surface {
        radius: Math.min(Theme.radius, height / 2)
        part: "meter"
        fill: Theme.well
    }
}
