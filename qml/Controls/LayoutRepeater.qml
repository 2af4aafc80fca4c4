import QtQuick

// A Repeater for a RowLayout, ColumnLayout or GridLayout. Those of Qt 6.4 keep a removed item until the next frame, and
// crash if they are resized after it has been deleted. So this has the layout let go of it at once.
Repeater {
    onItemRemoved: (index, item) => {
        item.parent = null;
        parent?.ensurePolished();
    }
}
