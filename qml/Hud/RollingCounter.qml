import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// A number that counts its way to each new `value`.
HudText {
    id: counter

    property real value: 0
    // With zeros in front up to so many. Without, it has the language's separators.
    property int digits: 0
    // `%1` stands for the number.
    property string pattern: "%1"
    property real seconds: 0.5
    property real shownValue: value
    property bool isReady: false

    font.pixelSize: Theme.headingText
    font.weight: Theme.bold
    text: Format.text(pattern, [digits > 0 ? (shownValue <= -0.5 ? "-" : "") + Math.abs(shownValue).toFixed(0).padStart(digits, "0") : Format.number(Math.round(shownValue) || 0, 0)])

    Component.onCompleted: isReady = true

    Behavior on shownValue {
        enabled: counter.isReady && !Theme.reducedMotion

        NumberAnimation { duration: Math.max(0, 1000 * counter.seconds); easing.type: Easing.OutCubic }
    }
}
