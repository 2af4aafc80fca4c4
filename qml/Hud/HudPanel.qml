import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// A dark card that fits itself round one item.
Surface {
    id: panel

    default property alias content: inner.data
    property int padding: Theme.padding
    // Whether a press on it is kept from the rules' pointer.
    property bool stopsPointer: true

    implicitWidth: inner.childrenRect.width + 2 * padding
    implicitHeight: inner.childrenRect.height + 2 * padding
    part: "hudPanel"
    fill: Theme.panel
    radius: Theme.radius + Theme.gap

    children: Item {
        id: inner

        // It tells the designer that the content needs no anchors.
        readonly property bool arranges: true

        x: panel.padding
        y: panel.padding
    }
}
