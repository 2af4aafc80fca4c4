pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// A bar over each creep that is hurt.
Item {
    EntityRows { id: creeps; having: ["health", "creep"] }

    Repeater {
        model: creeps.rows

        WorldAnchor {
            id: bar

            required property var entityId
            required property var components
            readonly property real share: components.health.points / components.health.most

            entity: entityId
            width: 9 * Theme.gap
            height: 2 * Theme.gap
            visible: share > 0 && share < 1

            Rectangle { anchors.fill: parent; color: Theme.outline }
            Rectangle {
                x: Theme.border
                y: Theme.border
                width: bar.share * (bar.width - 2 * Theme.border)
                height: bar.height - 2 * Theme.border
                color: bar.share < 0.4 ? Theme.danger : Theme.accent
            }
        }
    }
}
