import QtQuick
import Lapidary.Theme

// Its children in a ring, clockwise from the top, with the name of the one in focus or under the pointer in the middle.
Item {
    id: menu

    default property alias content: ring.data
    readonly property var entries: Array.from(ring.children).filter(child => child.visible && child.width > 0)
    readonly property real thickness: Math.max(Theme.slotSize, ...entries.map(entry => entry.height)) + 4 * Theme.gap
    readonly property var current: entries.find(entry => entry.hovered) ?? entries.find(entry => entry.activeFocus)

    function arrange(): void {
        const reach = (Math.min(width, height) - thickness) / 2;
        entries.forEach((entry, index) => {
            const angle = 2 * Math.PI * index / entries.length;
            entry.x = Math.round((width - entry.width) / 2 + reach * Math.sin(angle));
            entry.y = Math.round((height - entry.height) / 2 - reach * Math.cos(angle));
        });
    }

    implicitWidth: Math.max(Theme.buttonWidth, 3 * thickness)
    implicitHeight: implicitWidth

    onEntriesChanged: arrange()
    onThicknessChanged: arrange()
    onWidthChanged: arrange()
    onHeightChanged: arrange()

    children: [
        ArcItem {
            anchors.centerIn: parent
            width: Math.min(menu.width, menu.height)
            height: width
            color: Theme.panel
            thickness: menu.thickness
        },
        Label {
            anchors.centerIn: parent
            width: Math.max(0, Math.min(menu.width, menu.height) - 2 * menu.thickness - 2 * Theme.gap)
            horizontalAlignment: Text.AlignHCenter
            style: Text.Outline
            styleColor: Theme.shadow
            text: menu.current?.text ?? ""
            wrapMode: Text.Wrap
        },
        Item {
            id: ring

            // It tells the designer that the children need no anchors.
            readonly property bool arranges: true

            anchors.fill: parent
        }
    ]
}
