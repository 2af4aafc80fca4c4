import QtQuick
import QtQuick.Templates as T
import Lapidary.Facets
import Lapidary.Theme

// A line of text. A gamepad or a finger types into it on a keyboard on the screen.
T.TextField {
    id: field

    // What it is for, for those who cannot see what stands beside it.
    property string label: placeholderText

    readonly property Surface ground: background as Surface

    function openKeyboard() {
        keyboard.createObject(field, { "target": field, "title": label, "visible": true });
    }

    implicitWidth: Theme.buttonWidth
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.padding
    rightPadding: Theme.padding
    horizontalAlignment: TextInput.AlignLeft
    verticalAlignment: TextInput.AlignVCenter
    color: ground?.isSkinned ? ground.skin.textColor : enabled ? Theme.text : Theme.disabledText
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodyText
    renderType: Theme.pixelFont ? TextInput.NativeRendering : TextInput.QtRendering
    hoverEnabled: true
    maximumLength: 50

    Accessible.name: label

    onPressed: forceActiveFocus(Qt.MouseFocusReason)
    Keys.onReturnPressed: event => {
        event.accepted = input.device === "gamepad";
        if (event.accepted)
            field.openKeyboard();
    }

    background: Surface {
        part: "field"
        phase: !field.enabled ? "disabled" : field.activeFocus ? "focused" : field.hovered ? "hovered" : ""
        fill: field.enabled ? Theme.backdrop : Theme.pressedControl
        border.color: field.activeFocus ? Theme.accent : field.hovered && field.enabled ? Theme.mutedText : Theme.line
        borderWidth: Theme.hairline
        radius: Theme.radius

        FocusRing { focused: field.activeFocus }

        Label {
            anchors.fill: parent
            leftPadding: field.leftPadding
            rightPadding: field.rightPadding
            color: Theme.disabledText
            text: field.placeholderText
            visible: field.length === 0 && field.preeditText === ""
            Accessible.ignored: true
        }
    }

    InputDevice { id: input }

    TapHandler {
        acceptedDevices: PointerDevice.TouchScreen
        gesturePolicy: TapHandler.WithinBounds
        onTapped: field.openKeyboard()
    }

    Component {
        id: keyboard

        ScreenKeyboard {
            id: keys

            onClosed: keys.destroy()
        }
    }
}
