import QtQuick
import QtQuick.Templates as T
import Lapidary.Facets
import Lapidary.Theme

// The background of a control, with its hover, pressed, disabled and focus looks.
Rectangle {
    id: face

    required property T.Control control
    property bool down: false
    // In place of the theme's colour for controls.
    property color tint: "transparent"
    property bool focused: control.activeFocus
    property bool lit: control.hovered && !Theme.showsFocus || focused && Theme.showsFocus

    color: {
        if (!control.enabled)
            return Theme.pressedControl;
        if (tint.a > 0)
            return down ? Qt.darker(tint, 1.3) : lit ? Qt.tint(tint, Theme.selectedWell) : tint;
        return down ? Theme.pressedControl : lit ? Theme.hoveredControl : Theme.control;
    }
    border.color: Theme.controlBorder
    border.width: Theme.hairline
    radius: Theme.radius

    onDownChanged: {
        if (down)
            Shell.playCue("press");
    }

    Behavior on color {
        ColorAnimation { duration: Theme.quick }
    }

    FocusRing { focused: face.focused }
}
