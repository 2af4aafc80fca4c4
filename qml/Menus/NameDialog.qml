import QtQuick
import QtQuick.Layouts
import Lapidary.Controls

// Asks for a name. Its children go under the field.
Dialog {
    id: dialog

    property alias name: field.text
    property string answer: ""

    signal named(name: string)

    function ask(suggestion: string) {
        field.text = suggestion;
        open();
        field.selectAll();
        field.forceActiveFocus();
    }

    function confirm() {
        if (!accept.enabled)
            return;
        close();
        named(field.text.trim());
    }

    Hint { text: field.label }

    TextField {
        id: field

        objectName: "name"
        Layout.fillWidth: true
        label: qsTr("Name")
        onAccepted: dialog.confirm()
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        Button {
            id: accept

            enabled: field.text.trim() !== ""
            highlighted: true
            text: dialog.answer
            onClicked: dialog.confirm()
        }
    ]
}
