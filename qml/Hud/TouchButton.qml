import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Holds the action `key` down for as long as it is touched.
Rectangle {
    id: button

    required property string key
    required property string label

    objectName: key + "Button"
    width: Math.max(44, 1.35 * Theme.slotSize)
    height: width
    radius: width / 2
    color: finger.pressed ? Theme.accent : Qt.alpha(Theme.panel, 0.55)
    border.color: Theme.line
    border.width: Theme.border

    Accessible.role: Accessible.Button
    Accessible.name: label

    Hint {
        anchors.fill: parent
        anchors.margins: Theme.gap
        color: finger.pressed ? Theme.accentText : Theme.text
        font.weight: Theme.bold
        fontSizeMode: Text.Fit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: Math.round(0.7 * Theme.smallText)
        text: button.label
        wrapMode: Text.WordWrap
        Accessible.ignored: true
    }

    MultiPointTouchArea {
        anchors.fill: parent
        maximumTouchPoints: 1
        touchPoints: TouchPoint { id: finger }
        onPressed: Shell.press(button.key, 1)
        onReleased: Shell.press(button.key, 0)
        onCanceled: Shell.press(button.key, 0)
    }
}
