pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// Slots between which stacks are dragged, or lifted and put down with a click or a key. A row of its `model`, or else the row's
// `value`, has an `icon`, a `count` and a `label`. A move sends `action` with the keys `from` and `to`, and the `count`.
Grid {
    id: grid

    property alias model: repeater.model
    property string action: "moveStack"
    property real cellSize: Theme.slotSize
    property DragCell lifted: null

    signal moved(var from, var to)

    function putInto(cell: DragCell): void {
        const from = lifted;
        lifted = null;
        if (!from || !cell || cell === from)
            return;
        moved(from.key, cell.key);
        if (action !== "")
            Actions.send(action, { "from": from.key, "to": cell.key, "count": from.count });
    }

    function use(cell: DragCell): void {
        if (lifted)
            putInto(cell);
        else if (cell.count > 0)
            lifted = cell;
    }

    columns: 5
    spacing: Theme.gap
    LayoutMirroring.enabled: false

    Accessible.role: Accessible.List

    Repeater {
        id: repeater

        DragCell {
            id: cell

            required property var model
            readonly property var stack: model.value ?? model

            width: grid.cellSize
            height: grid.cellSize
            z: selected ? 1 : 0
            key: isNaN(model.key) ? model.key ?? model.index : Number(model.key)
            count: stack.count ?? (stack.icon ? 1 : 0)
            icon: Paths.resolve(stack.icon ?? "", grid)
            label: stack.label ?? ""
            selected: grid.lifted === cell
            wear: stack.wear ?? 0

            onUsed: grid.use(cell)
            onDroppedAt: at => grid.putInto(grid.childAt(cell.x + at.x, cell.y + at.y) as DragCell)
        }
    }
}
