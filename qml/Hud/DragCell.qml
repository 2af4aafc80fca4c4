import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// One slot of a DragGrid.
ItemSlot {
    id: cell

    required property var key

    signal used
    // Where a stack that was dragged out of it was let go.
    signal droppedAt(point at)

    activeFocusOnTab: true
    phase: selected ? "checked" : pointer.containsMouse ? "hovered" : ""

    Accessible.onPressAction: cell.used()
    Keys.onSpacePressed: cell.used()

    FocusRing { focused: cell.activeFocus }
    HoverTip { target: cell; text: cell.selected ? "" : cell.label }
    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
        preventStealing: cell.count > 0

        onPressed: {
            cell.forceActiveFocus(Qt.MouseFocusReason);
            cell.used();
        }
        onReleased: mouse => {
            if (cell.selected && !contains(Qt.point(mouse.x, mouse.y)))
                cell.droppedAt(Qt.point(mouse.x, mouse.y));
        }
    }
    ItemIcon {
        x: pointer.mouseX - width / 2
        y: pointer.mouseY - height / 2
        size: Theme.iconSize
        source: visible ? cell.icon : ""
        visible: cell.selected && pointer.pressed
    }
}
