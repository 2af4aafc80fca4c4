import QtQuick
import QtQuick.Templates as T
import Lapidary.Facets
import Lapidary.Theme

// The background of a control, with its hover, pressed, disabled and focus looks.
Rectangle {
    id: face

    required property T.Control control
    property bool down: false
    property bool checked: false
    // In place of the theme's colour for controls.
    property color tint: "transparent"
    property bool focused: control.activeFocus
    property bool lit: control.hovered && !Theme.showsFocus || focused && Theme.showsFocus
    // Which of the theme's skins it takes.
    property string part: "card"
    // For the text on it.
    readonly property color textColor: skin.active ? skin.textColor : !control.enabled ? Theme.disabledText : tint.a > 0 ? Theme.accentText : Theme.text
    readonly property Skin skin: Skin {
        owner: face
        part: face.part
        phase: !face.control.enabled ? "disabled" : face.down ? "pressed" : face.checked ? "checked" : !face.lit ? "" : Theme.showsFocus && face.focused ? "focused" : "hovered"
    }

    color: {
        if (skin.active)
            return "transparent";
        if (!control.enabled)
            return Theme.pressedControl;
        if (tint.a > 0)
            return down ? Qt.darker(tint, 1.3) : lit ? Qt.tint(tint, Theme.selectedWell) : tint;
        return down ? Theme.pressedControl : lit ? Theme.hoveredControl : Theme.control;
    }
    // In a plain button's skin, a frame tells what the tint would.
    border.color: skin.active ? tint : Theme.controlBorder
    border.width: !skin.active ? Theme.hairline : pressed.isBorrowed && tint.a > 0 ? Theme.border : 0
    radius: Theme.radius

    onDownChanged: {
        if (down && pressed.sound === "")
            Shell.playCue("press");
    }

    Behavior on color {
        enabled: !face.skin.active

        ColorAnimation { duration: Theme.quick }
    }

    SkinLook { id: pressed; part: face.part; state: "pressed" }
    FocusRing { focused: face.focused }
}
