import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A button for a HUD, which sends one of the game's actions. It shows the action's key or gamepad button, and never takes the focus.
Button {
    id: button

    required property string input
    property int player: 1

    text: prompt.label
    focusPolicy: Qt.NoFocus
    horizontalPadding: Theme.padding
    onClicked: Actions.sendAs(player, input)

    InputPrompt { id: prompt; action: button.input; player: button.player }

    contentItem: Row {
        spacing: prompt.input !== "" ? 2 * Theme.gap : 0

        Prompt {
            anchors.verticalCenter: parent.verticalCenter
            action: button.input
            player: button.player
            text: ""
        }

        Label {
            anchors.verticalCenter: parent.verticalCenter
            color: button.textColor
            font.weight: Font.DemiBold
            text: button.text
        }
    }
}
