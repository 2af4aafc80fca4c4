import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// One place of an inventory, with the icon and the size of its stack.
Surface {
    id: slot

    required property string label
    required property string icon
    required property int count
    required property bool selected
    // How worn a tool is, from 0 to 1.
    property real wear: 0

    signal clicked

    implicitWidth: Theme.slotSize
    implicitHeight: Theme.slotSize
    part: "slot"
    phase: selected ? "checked" : ""
    fill: selected ? Theme.selectedWell : Theme.well
    border.color: Theme.accent
    borderWidth: selected ? Theme.border : 0
    radius: Theme.radius

    Accessible.role: Accessible.Button
    Accessible.name: count > 0 ? Format.text(qsTr("%1, %2"), [label, count]) : qsTr("Empty")

    onCountChanged: bounce.restart()
    Component.onCompleted: bounce.complete()

    ItemIcon {
        anchors.centerIn: parent
        size: slot.width * Theme.iconSize / Theme.slotSize
        source: Paths.resolve(slot.icon, slot)

        NumberAnimation on scale {
            id: bounce

            running: false
            from: 1.25
            to: 1
            duration: 2 * Theme.quick
        }
    }

    Rectangle {
        objectName: "wear"
        x: 2 * Theme.gap
        y: slot.height - height - Theme.gap
        width: slot.width - 2 * x
        height: Theme.gap
        color: Theme.outline
        visible: slot.wear > 0

        Rectangle {
            width: parent.width * (1 - slot.wear)
            height: parent.height
            color: slot.wear > 0.75 ? Theme.danger : Theme.accent
        }
    }
    HudText {
        objectName: "count"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: Theme.gap
        anchors.bottomMargin: Theme.border
        font.pixelSize: Theme.smallText
        font.weight: Theme.bold
        text: slot.count > 1 ? slot.count.toString() : ""
    }

    TapHandler {
        onTapped: slot.clicked()
    }
}
