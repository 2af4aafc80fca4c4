import QtQuick
import Lapidary.Theme

// The base of Reveal and Reaction. It shifts, scales and fades its `target`, and leaves that item's own bindings as they are.
QtObject {
    id: motion

    required property Item target
    property real seconds: 0.35
    // From 0 to 1, it holds the motion at that share of its way. The designer's scrubber sets it.
    property real heldAt: -1

    property point shift: Qt.point(0, 0)
    property real growth: 1
    property real fading: 1
    readonly property int duration: Theme.reducedMotion ? 0 : Math.max(0, 1000 * seconds)

    // The target's own opacity, from before the fading began.
    property real opacity: 1
    readonly property Translate translation: Translate { x: Math.round(motion.shift.x); y: Math.round(motion.shift.y) }
    readonly property Scale scaling: Scale { origin.x: (motion.target?.width ?? 0) / 2; origin.y: (motion.target?.height ?? 0) / 2; xScale: motion.growth; yScale: motion.growth }
    readonly property Binding fade: Binding { target: motion.target; property: "opacity"; value: motion.opacity * motion.fading; when: false }

    function followFading(): void {
        if (!fade.when)
            opacity = target.opacity;
        fade.when = fading < 1;
    }

    onFadingChanged: if (target) followFading()
    Component.onCompleted: {
        Object(target.transform).push(scaling, translation);
        followFading();
    }
}
