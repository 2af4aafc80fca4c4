import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A number in a range, with its `text` before it and its `valueText` after it.
T.Slider {
    id: slider

    property string text: ""
    property string valueText: value.toLocaleString(Qt.locale(), "f", stepSize >= 1 ? 0 : 2)
    readonly property real textRoom: text === "" ? Theme.padding : Math.round(width * 0.44)
    readonly property color textColor: (background as Face)?.textColor ?? Theme.text
    readonly property real valueRoom: 22 * Theme.gap

    implicitWidth: 1.5 * Theme.buttonWidth
    implicitHeight: Theme.controlHeight
    leftPadding: mirrored ? valueRoom : textRoom
    rightPadding: mirrored ? textRoom : valueRoom
    hoverEnabled: true
    snapMode: T.Slider.SnapAlways

    Accessible.name: text
    Accessible.description: valueText

    handle: Surface {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        implicitWidth: 5 * Theme.gap
        implicitHeight: 5 * Theme.gap
        radius: width / 2
        part: "sliderHandle"
        phase: !slider.enabled ? "disabled" : slider.pressed ? "pressed" : slider.hovered ? "hovered" : ""
        fill: !slider.enabled ? Theme.disabledText : slider.pressed ? Theme.accent : Theme.text
    }
    background: Face {
        control: slider
        down: slider.pressed
        part: "slider"

        Label {
            anchors.left: parent.left
            anchors.leftMargin: Theme.padding
            width: slider.textRoom - 2 * Theme.padding
            height: slider.height
            color: slider.textColor
            text: slider.text
            Accessible.ignored: true
        }

        Meter {
            anchors.left: parent.left
            anchors.leftMargin: slider.textRoom
            y: (slider.height - height) / 2
            width: slider.availableWidth
            value: slider.position
            Accessible.ignored: true
        }

        Label {
            anchors.right: parent.right
            anchors.rightMargin: Theme.padding
            height: slider.height
            color: Qt.colorEqual(slider.textColor, Theme.text) ? Theme.mutedText : slider.textColor
            text: slider.valueText
            Accessible.ignored: true
        }

        // A click on the name only takes the focus, where Qt's slider would jump to its lowest value.
        MouseArea {
            anchors.left: parent.left
            width: slider.textRoom - Theme.padding
            height: slider.height
            onPressed: slider.forceActiveFocus(Qt.MouseFocusReason)
        }
    }
}
