pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The panels at the left or the right of the canvas. A panel is moved by its title, which also has a menu.
Split {
    id: side

    required property Workbench bench
    required property Carry carry
    // `left` or `right`, and the panels there.
    required property string name
    required property var panels
    property real usualWidth: Look.side
    // The bindings that read the layout's sizes depend on this.
    property int edition: 0
    readonly property var shown: Array.from({ length: count }, (_, index) => itemAt(index)).filter(panel => panel?.isShown)

    // A panel's title is being dragged to a point of the window, or has been dropped there.
    signal dragged(string panel, point at, bool isDropped)
    signal menuRequested(string panel, point at)

    // The first panel whose middle is under a point of the window, or null.
    function panelUnder(at: point): SidePanel {
        return shown.find(panel => panel.y + panel.height / 2 > mapFromItem(null, at.x, at.y).y) ?? null;
    }

    function fit(room: real): void {
        T.SplitView.preferredWidth = room * bench.panels.sizeOf(name) || usualWidth;
    }

    function rememberWidth(room: real): void {
        if (visible)
            bench.panels.setSize(name, width / room);
    }

    T.SplitView.minimumWidth: Look.side * (panels.includes("inspector") ? 1 : 0.5)
    orientation: Qt.Vertical
    visible: shown.length > 0
    onResizingChanged: if (!resizing) shown.forEach(panel => bench.panels.setSize(panel.name, panel.height / height))

    Connections {
        target: side.bench.panels

        function onRestored(): void { ++side.edition; }
    }

    Repeater {
        // New panels have their sizes bound again.
        model: side.edition >= 0 ? Array.from(side.panels) : []

        SidePanel {
            id: panel

            required property string modelData

            T.SplitView.preferredHeight: side.height * (side.bench.panels.sizeOf(name) || usualShare)
            T.SplitView.minimumHeight: 2 * Look.row
            T.SplitView.fillHeight: name === "inspector" || name === "files" && !side.shown.some(other => other.name === "inspector")
            bench: side.bench
            carry: side.carry
            name: modelData

            MouseArea {
                property bool isDragging: false
                property point from

                z: 1
                width: panel.width - (panel.name === "layers" ? 4 * Look.row + Look.gap : 0)
                height: Look.row + Look.gap
                acceptedButtons: Qt.LeftButton | Qt.RightButton
                cursorShape: isDragging ? Qt.ClosedHandCursor : Qt.OpenHandCursor
                Accessible.name: "Title of " + panel.name
                onPressed: mouse => from = Qt.point(mouse.x, mouse.y)
                onPositionChanged: mouse => {
                    isDragging = isDragging || Math.hypot(mouse.x - from.x, mouse.y - from.y) > Look.padding;
                    if (isDragging)
                        side.dragged(panel.name, mapToItem(null, mouse.x, mouse.y), false);
                }
                onReleased: mouse => {
                    if (isDragging)
                        side.dragged(panel.name, mapToItem(null, mouse.x, mouse.y), true);
                    else if (mouse.button === Qt.RightButton)
                        side.menuRequested(panel.name, mapToItem(null, mouse.x, mouse.y));
                    isDragging = false;
                }
            }
        }
    }
}
