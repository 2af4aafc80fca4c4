pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The row of the inventory that is in use, with a dot for each row beside it.
Item {
    implicitWidth: panel.implicitWidth
    implicitHeight: visible ? panel.implicitHeight : 0
    visible: slots.count > 0
    // Its slots lie as the digit keys do.
    LayoutMirroring.enabled: false
    LayoutMirroring.childrenInherit: true

    Hotbar { id: hotbar }
    HotbarSlots { id: slots }

    HudPanel {
        id: panel

        padding: isSkinned ? 2 * Theme.gap : Theme.gap + Theme.hairline

        Row {
            spacing: Theme.gap

            Repeater {
                model: slots.rows

                ItemSlot {
                    required property int key
                    required wear
                    // The digits, the wheel and the bumpers select a slot.
                    readonly property bool hasOwnInput: true

                    objectName: "slot" + key
                    onClicked: Actions.send("selectSlot", key)
                }
            }
        }
    }

    Column {
        anchors.left: panel.right
        anchors.leftMargin: Theme.gap
        anchors.verticalCenter: panel.verticalCenter
        spacing: Theme.gap
        visible: hotbar.rowCount > 1

        Repeater {
            model: hotbar.rowCount

            Rectangle {
                required property int index

                width: 2 * Theme.gap
                height: width
                radius: width / 2
                color: index === hotbar.row ? Theme.accent : Theme.line
                border.color: Theme.shadow
                border.width: Theme.hairline
            }
        }
    }
}
