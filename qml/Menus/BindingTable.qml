pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Each action with its inputs on each device. Pressing one changes it.
ColumnLayout {
    id: table

    // Whose bindings it shows.
    property int player: 1
    readonly property int touchWidth: 17 * Theme.gap
    readonly property int inputWidth: Math.round(Math.min(Theme.buttonWidth * 0.7, Window.width * 0.22))

    spacing: 2 * Theme.gap
    visible: bindings.count > 0

    InputBindings { id: bindings; player: table.player }
    PlayerSeats { id: seats }
    InputDevice { id: input }

    RowLayout {
        spacing: 2 * Theme.gap
        visible: seats.count > 1

        LayoutRepeater {
            model: seats.rows

            Button {
                required property int key

                objectName: "player" + key
                Layout.fillWidth: true
                highlighted: key === table.player
                text: qsTr("Player %1").arg(key)
                onClicked: table.player = key
            }
        }
    }

    RowLayout {
        Layout.topMargin: Theme.gap
        spacing: 2 * Theme.gap

        Item { Layout.fillWidth: true }
        Hint { Layout.preferredWidth: table.inputWidth; horizontalAlignment: Text.AlignHCenter; text: qsTr("Keys and mouse"); wrapMode: Text.WordWrap }
        Hint { Layout.preferredWidth: table.inputWidth; horizontalAlignment: Text.AlignHCenter; text: qsTr("Gamepad") }
        Hint { Layout.preferredWidth: table.touchWidth; horizontalAlignment: Text.AlignHCenter; text: qsTr("Touch") }
    }

    LayoutRepeater {
        model: bindings.rows

        RowLayout {
            id: row

            required property string key
            required property string label
            required property string keys
            required property string pad
            required property bool touch
            required property bool touchable

            spacing: 2 * Theme.gap

            Label {
                Layout.fillWidth: true
                leftPadding: Theme.padding
                text: row.label
            }

            Button {
                objectName: row.key + "Keys"
                Layout.preferredWidth: table.inputWidth
                horizontalPadding: Theme.gap
                text: row.keys === "" ? "–" : row.keys
                Accessible.name: Format.text(qsTr("%1 on the keyboard: %2"), [row.label, row.keys])
                onClicked: Shell.rebind(row.key, "keyboard", table.player)
            }

            Button {
                objectName: row.key + "Pad"
                Layout.preferredWidth: table.inputWidth
                horizontalPadding: Theme.gap
                text: row.pad === "" ? "–" : row.pad
                Accessible.name: Format.text(qsTr("%1 on the gamepad: %2"), [row.label, row.pad])
                onClicked: Shell.rebind(row.key, "gamepad", table.player)
            }

            Toggle {
                objectName: row.key + "Touch"
                Layout.preferredWidth: table.touchWidth
                checked: row.touch
                enabled: row.touchable
                opacity: row.touchable ? 1 : 0
                Accessible.name: qsTr("A button for %1 on a touch screen").arg(row.label)
                onToggled: Shell.rebind(row.key, "touch")
            }
        }
    }

    MenuButton {
        text: qsTr("Reset the controls")
        onClicked: Shell.resetBindings()
    }

    // It only tells: the shell takes the next input before any screen sees it.
    Dialog {
        title: qsTr("Press the new input for “%1”").arg(input.rebinding)
        visible: input.rebinding !== ""

        Hint { text: qsTr("Esc, Start or another device cancels.") }
    }
}
