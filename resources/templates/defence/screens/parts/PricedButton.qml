import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// It `sends` one of the game's actions, and shows the key or the gamepad button that does the same, and any `cost`.
Button {
    id: button

    required property string sends
    property int cost: 0
    readonly property color ink: !enabled ? Theme.disabledText : highlighted ? Theme.accentText : Theme.text

    objectName: sends
    Layout.fillWidth: true
    implicitHeight: Theme.slotSize
    focusPolicy: Qt.NoFocus
    text: input.label
    onClicked: Actions.send(sends)

    InputPrompt { id: input; action: button.sends }
    GameVariable { id: coins; name: "coins" }

    contentItem: RowLayout {
        spacing: 2 * Theme.gap

        Prompt { action: button.sends; text: "" }
        Label { Layout.fillWidth: true; color: button.ink; font.weight: Font.DemiBold; text: button.text }
        Tally { visible: button.cost > 0; icon: "coin"; text: button.cost; color: coins.number < button.cost ? Theme.danger : button.ink }
    }
}
