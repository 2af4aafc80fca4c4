import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A slot of the inventory screen, which a stack is lifted from and put into by any device.
Item {
    id: slot

    required property int key
    required property string label
    required property string icon
    required property int count
    required property bool inHotbar
    property real wear: 0
    required property Carry carry

    readonly property bool lent: carry.active && carry.from === key
    readonly property bool pointedAt: pointer.containsMouse

    // Where a stack that was lifted here is being dragged, and where it was let go, in the window.
    signal dragged(point at)
    signal droppedAt(point at)

    // Lifts all, or puts all down.
    function use(): void {
        if (carry.active)
            carry.put(key, carry.count);
        else
            carry.lift(key, icon, count);
    }

    // Lifts half, or puts one down.
    function split(): void {
        if (carry.active)
            carry.put(key, 1);
        else
            carry.lift(key, icon, Math.ceil(count / 2));
    }

    function send(): void {
        carry.count = 0;
        Actions.send("quickMove", key);
    }

    objectName: "slot" + key
    activeFocusOnTab: true

    Accessible.role: Accessible.Button
    Accessible.name: count > 0 ? Format.text(qsTr("%1, %2"), [label, count]) : qsTr("Empty")
    Accessible.onPressAction: slot.use()

    Keys.onSpacePressed: slot.use()
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_R || event.key === Qt.Key_F || event.key === Qt.Key_Q;
        if (event.key === Qt.Key_R)
            slot.split();
        else if (event.key === Qt.Key_F)
            slot.send();
        else if (event.key === Qt.Key_Q && slot.carry.active)
            slot.carry.drop();
        else if (event.key === Qt.Key_Q)
            Actions.send("dropStack", slot.key, 0);
    }

    ItemSlot {
        anchors.fill: parent
        phase: slot.lent ? "checked" : slot.pointedAt && !Theme.showsFocus ? "hovered" : ""
        fill: slot.pointedAt && !Theme.showsFocus || slot.inHotbar ? Theme.selectedWell : Theme.well
        count: slot.lent ? Math.max(0, slot.count - slot.carry.count) : slot.count
        icon: Paths.resolve(slot.icon, slot)
        label: slot.label
        selected: slot.lent
        wear: slot.wear

        Accessible.ignored: true

        FocusRing { focused: slot.activeFocus }
    }

    MouseArea {
        id: pointer

        property bool lifted: false

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        preventStealing: slot.count > 0

        onPressed: mouse => {
            slot.forceActiveFocus(Qt.MouseFocusReason);
            slot.dragged(mapToItem(null, mouse.x, mouse.y));
            lifted = !slot.carry.active;
            Shell.playCue("move");
            if (mouse.modifiers & Qt.ShiftModifier)
                slot.send();
            else if (mouse.button === Qt.RightButton)
                slot.split();
            else
                slot.use();
        }
        onPositionChanged: mouse => slot.dragged(mapToItem(null, mouse.x, mouse.y))
        onReleased: mouse => {
            if (lifted && slot.carry.active && !contains(Qt.point(mouse.x, mouse.y)))
                slot.droppedAt(mapToItem(null, mouse.x, mouse.y));
        }
    }
}
