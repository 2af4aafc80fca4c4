pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Theme

// Types into a text field with a gamepad or a finger.
Dialog {
    id: keyboard

    required property TextInput target
    property bool capitals: target.length === 0
    //: The keys of the keyboard on the screen, in rows of ten.
    readonly property string letters: qsTr("1234567890qwertyuiopasdfghjkl'zxcvbnm-.!")

    function type(text: string) {
        target.remove(target.selectionStart, target.selectionEnd);
        target.insert(target.length, text);
        capitals = false;
    }

    Label {
        Layout.fillWidth: true
        color: Theme.accent
        elide: Text.ElideLeft
        text: keyboard.target.text + "|"
    }

    GridLayout {
        LayoutMirroring.enabled: false
        columns: 10
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        LayoutRepeater {
            model: keyboard.letters.length

            Button {
                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                horizontalPadding: 0
                focus: index === 10
                text: keyboard.capitals ? keyboard.letters.charAt(index).toUpperCase() : keyboard.letters.charAt(index)
                onClicked: keyboard.type(text)
            }
        }
    }

    buttons: [
        Button {
            highlighted: keyboard.capitals
            text: "Aa"
            Accessible.name: qsTr("Capitals")
            onClicked: keyboard.capitals = !keyboard.capitals
        },
        Button {
            Layout.fillWidth: true
            text: qsTr("Space")
            onClicked: keyboard.type(" ")
        },
        Button {
            text: qsTr("Erase")
            onClicked: keyboard.target.remove(Math.max(0, keyboard.target.length - 1), keyboard.target.length)
        },
        Button {
            highlighted: true
            text: qsTr("Done")
            onClicked: keyboard.close()
        }
    ]
}
