import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// What to press for an `action` on the device in use. It hides where there is nothing to press.
Row {
    id: prompt

    property alias action: facet.action
    property alias player: facet.player
    property string text: facet.label

    spacing: 2 * Theme.gap
    visible: facet.input !== ""

    Accessible.role: Accessible.StaticText
    Accessible.name: facet.input + ": " + text

    InputPrompt { id: facet }
    InputDevice { id: input; player: facet.player }

    Surface {
        id: key

        width: Math.max(height, cap.implicitWidth + 3 * Theme.gap)
        height: 6 * Theme.gap
        radius: input.device === "gamepad" ? height / 2 : Theme.gap
        part: "keyCap"
        fill: Theme.text

        Hint {
            id: cap

            objectName: "cap"
            anchors.centerIn: parent
            color: key.isSkinned ? surfaceText : Theme.backdrop
            font.weight: Theme.bold
            text: facet.input
            Accessible.ignored: true
        }
    }

    Hint {
        height: 6 * Theme.gap
        color: surfaceText
        style: hasSurfaceText ? Text.Normal : Text.Outline
        styleColor: Theme.shadow
        text: prompt.text
        visible: text !== ""
        Accessible.ignored: true
    }
}
