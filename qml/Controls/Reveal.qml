import QtQuick
import Lapidary.Theme

// Animates its `target` in when the screen opens or `shown` becomes true, and out when that becomes false. It decides
// whether the target is visible.
Motion {
    id: reveal

    property bool shown: true
    // `fade`, `pop`, `fromLeft`, `fromRight`, `fromTop` or `fromBottom`.
    property string effect: "fade"

    property bool isReady: false
    property real played: isReady && shown ? 1 : 0
    readonly property real progress: heldAt >= 0 ? heldAt : played
    readonly property real away: Math.pow(1 - progress, 3) * 4 * Theme.margin
    readonly property Binding visibility: Binding { target: reveal.target; property: "visible"; value: reveal.shown || reveal.progress > 0 }

    shift: Qt.point(effect === "fromLeft" ? -away : effect === "fromRight" ? away : 0, effect === "fromTop" ? -away : effect === "fromBottom" ? away : 0)
    growth: effect === "pop" && progress < 1 ? 1 + 2.7 * Math.pow(progress - 1, 3) + 1.7 * Math.pow(progress - 1, 2) : 1
    fading: progress

    Component.onCompleted: isReady = true

    Behavior on played {
        enabled: reveal.duration > 0

        NumberAnimation { duration: reveal.duration }
    }
}
