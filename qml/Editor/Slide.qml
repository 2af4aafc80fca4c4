import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// A value from 0 to 1.
T.Slider {
    id: slider

    focusPolicy: Qt.TabFocus
    stepSize: 0.05

    background: Rectangle {
        y: (slider.height - height) / 2
        height: Look.gap
        color: Look.line
        radius: height / 2

        Rectangle { width: slider.position * slider.width; height: Look.gap; color: Look.accent; radius: height / 2 }
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: 3 * Look.gap
        height: width
        color: slider.pressed || slider.visualFocus ? Look.accent : Look.text
        radius: width / 2
    }
}
