pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The slots of an inventory, nine to a row.
Grid {
    id: grid

    required property ListFacet slots
    required property Carry carry
    required property int cell

    // The label of the stack that was last pointed at or focused.
    signal named(string label)
    signal dragged(point at)
    signal droppedAt(point at)

    // Its slots lie as in the hotbar.
    LayoutMirroring.enabled: false

    // The key of the slot at a point of the window, or -1.
    function keyAt(at: point): int {
        const local = mapFromItem(null, at.x, at.y);
        const found = childAt(local.x, local.y) as SlotButton;
        return found ? found.key : -1;
    }

    columns: 9
    spacing: Theme.gap

    Repeater {
        model: grid.slots.rows

        SlotButton {
            required wear
            readonly property string shownLabel: (Theme.showsFocus ? activeFocus : pointedAt || activeFocus && lent) ? label : ""

            width: grid.cell
            height: grid.cell
            carry: grid.carry

            onShownLabelChanged: grid.named(shownLabel)
            onDragged: at => grid.dragged(at)
            onDroppedAt: at => grid.droppedAt(at)
        }
    }
}
