import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// Moves and hides the panels of the two sides. It is the line where a dragged one would land. Its parent is the whole window.
Rectangle {
    id: mover

    required property PanelLayout layout
    // The left and the right one.
    required property list<Side> sides

    function follow(panel: string, at: point, isDropped: bool): void {
        const side = sides[at.x < parent.width / 2 ? 0 : 1];
        const above = side.panelUnder(at);
        const top = side.parent.mapToItem(parent, 0, 0).y;
        width = side.visible ? side.width : Look.side;
        x = side === sides[0] ? 0 : parent.width - width;
        y = top + (above ? above.y : side.visible ? side.height - height : 0);
        visible = !isDropped;
        // Not at once, since the panel whose title has been dropped is then made anew.
        if (isDropped)
            Qt.callLater(layout.move, panel, side.name, above ? above.name : "");
    }

    function showMenu(panel: string, at: point): void {
        const other = Array.from(layout.left).includes(panel) ? "right" : "left";
        menu.entries = [{ title: "Move to the " + other, panel, side: other }, { title: "Hide", panel }];
        menu.x = at.x;
        menu.y = at.y;
        menu.open();
    }

    height: Look.gap
    color: Look.accent
    visible: false

    PickList {
        id: menu

        parent: mover.parent
        width: Look.side
        onPicked: entry => entry.side ? mover.layout.move(entry.panel, entry.side, "") : mover.layout.setHidden(entry.panel, true)
    }
}
