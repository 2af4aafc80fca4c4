import QtQuick
import Lapidary.Theme

// Hides the view until the ground nearby is there.
Rectangle {
    id: cover

    required property string title
    required property real progress

    color: Theme.backdrop
    visible: progress < 1

    Column {
        anchors.centerIn: parent
        spacing: Theme.margin

        HudText {
            width: cover.width - 2 * Theme.margin
            elide: Text.ElideRight
            font.pixelSize: Theme.titleText
            font.weight: Font.Bold
            horizontalAlignment: Text.AlignHCenter
            text: cover.title
        }

        Rectangle {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 5 * Theme.slotSize
            height: Theme.radius
            radius: height / 2
            color: Theme.well

            Rectangle {
                width: parent.width * cover.progress
                height: parent.height
                radius: height / 2
                color: Theme.accent
            }
        }
    }
}
