pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// What the player has just gained, with the newest at the bottom.
Column {
    spacing: Theme.gap

    add: Transition {
        NumberAnimation { property: "opacity"; from: 0; to: 1; duration: 2 * Theme.quick }
    }

    Pickups { id: pickups }

    Repeater {
        model: pickups.rows

        HudPanel {
            id: row

            required property string label
            required property string icon
            required property int count

            padding: Theme.gap + Theme.border

            Row {
                spacing: 2 * Theme.gap

                ItemIcon { size: 6 * Theme.gap; source: row.icon }

                HudText {
                    objectName: "pickup"
                    height: 6 * Theme.gap
                    rightPadding: Theme.gap
                    text: qsTr("+%1 %2").arg(row.count).arg(row.label)
                }
            }
        }
    }
}
