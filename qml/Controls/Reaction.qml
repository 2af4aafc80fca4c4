import QtQuick
import Lapidary.Theme

// Animates its `target` when `trigger` changes. It keeps still with reduced motion.
Motion {
    id: reaction

    property var trigger
    // `changes`, `falls` or `rises`; or `holds`, to repeat for as long as the trigger is true.
    property string when: "changes"
    // `pulse`, `shake`, `hop` or `blink`.
    property string effect: "pulse"
    property real strength: 1

    property var last
    property real played: 0
    readonly property bool repeats: when === "holds" && Boolean(trigger) && duration > 0
    readonly property real progress: heldAt >= 0 ? heldAt : played
    readonly property real swell: progress > 0 && progress < 1 ? strength * Math.sin(Math.PI * progress) : 0
    readonly property NumberAnimation animation: NumberAnimation {
        target: reaction
        property: "played"
        from: 0
        to: 1
        duration: reaction.duration
        onFinished: if (reaction.repeats) start()
    }

    shift: Qt.point(effect === "shake" ? swell * Math.sin(8 * Math.PI * progress) * 2 * Theme.gap : 0, effect === "hop" ? -swell * Theme.padding : 0)
    growth: effect === "pulse" ? 1 + 0.2 * swell : 1
    fading: effect === "blink" ? Math.max(0, 1 - 0.8 * swell) : 1

    onRepeatsChanged: if (repeats) animation.start()
    onTriggerChanged: {
        const plays = when === "falls" ? trigger < last : when === "rises" ? trigger > last : when === "changes" && trigger !== last;
        if (plays && last !== undefined && duration > 0)
            animation.restart();
        last = trigger;
    }
}
