import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A number in a range, with its `text` before it and its `valueText` after it.
T.Slider {
    id: slider

    property string text: ""
    property string valueText: value.toLocaleString(Qt.locale(), "f", stepSize >= 1 ? 0 : 2)

    implicitWidth: 1.5 * Theme.buttonWidth
    implicitHeight: Theme.controlHeight
    leftPadding: text === "" ? Theme.padding : Math.round(width * 0.44)
    rightPadding: 18 * Theme.gap
    hoverEnabled: true
    snapMode: T.Slider.SnapAlways

    Accessible.name: text
    Accessible.description: valueText

    handle: Rectangle {
        x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
        y: (slider.height - height) / 2
        implicitWidth: 5 * Theme.gap
        implicitHeight: 5 * Theme.gap
        radius: width / 2
        color: !slider.enabled ? Theme.disabledText : slider.pressed ? Theme.accent : Theme.text
    }
    background: Face {
        control: slider
        down: slider.pressed

        Label {
            x: Theme.padding
            width: slider.leftPadding - 2 * Theme.padding
            height: slider.height
            color: slider.enabled ? Theme.text : Theme.disabledText
            text: slider.text
            Accessible.ignored: true
        }

        Meter {
            x: slider.leftPadding
            y: (slider.height - height) / 2
            width: slider.availableWidth
            value: slider.position
            Accessible.ignored: true
        }

        Label {
            x: slider.width - width - Theme.padding
            height: slider.height
            color: slider.enabled ? Theme.mutedText : Theme.disabledText
            text: slider.valueText
            Accessible.ignored: true
        }

        // A click on the name only takes the focus, where Qt's slider would jump to its lowest value.
        MouseArea {
            width: slider.leftPadding - Theme.padding
            height: slider.height
            onPressed: slider.forceActiveFocus(Qt.MouseFocusReason)
        }
    }
}
