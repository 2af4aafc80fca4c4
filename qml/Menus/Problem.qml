import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Tells what went wrong, and leads back.
Page {
    id: page

    property string text: ""
    // Whether reading the screens' files again might help.
    property bool canReload: false

    // With nothing above the buttons to move to, up and down scroll.
    function scroll(lines: int) {
        const end = Math.max(0, details.contentHeight - details.height);
        details.contentY = Math.max(0, Math.min(end, details.contentY + lines * Theme.bodyText));
    }

    Keys.onUpPressed: scroll(-4)
    Keys.onDownPressed: scroll(4)

    Panel {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: details.contentHeight + 2 * Theme.padding
        Layout.margins: Theme.gap
        border.color: Theme.danger

        Scroller {
            id: details

            anchors.fill: parent
            anchors.margins: Theme.padding

            Label {
                objectName: "details"
                Layout.fillWidth: true
                lineHeight: 1.25
                text: page.text
                wrapMode: Text.Wrap
            }
        }
    }

    RowLayout {
        Layout.margins: Theme.gap
        spacing: 2 * Theme.gap

        Button {
            focus: true
            highlighted: true
            text: qsTr("Go back")
            onClicked: Shell.back()
        }

        Button {
            text: qsTr("Try again")
            tip: qsTr("Reads the game's screens anew")
            visible: page.canReload
            onClicked: Shell.reloadScreens()
        }
    }

    Item { Layout.fillHeight: true }
}
