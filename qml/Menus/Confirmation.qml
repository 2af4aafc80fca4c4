import QtQuick
import QtQuick.Layouts
import Lapidary.Controls

// Asks before something is lost. The focus starts on the safe answer.
Dialog {
    id: dialog

    property string text: ""
    property string answer: ""

    signal confirmed

    onOpened: cancel.forceActiveFocus()

    Label {
        Layout.fillWidth: true
        text: dialog.text
        wrapMode: Text.Wrap
    }

    buttons: [
        Button {
            id: cancel

            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        Button {
            dangerous: true
            text: dialog.answer
            onClicked: {
                dialog.close();
                dialog.confirmed();
            }
        }
    ]
}
