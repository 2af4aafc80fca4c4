pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets

// The first keeper's hearts, unless `full` and `most` are set.
Row {
    id: hearts

    property int full: health.number
    property int most: mostHealth.number

    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("Health: %1 of %2").arg(full).arg(most)

    GameVariable { id: health; name: "health" }
    GameVariable { id: mostHealth; name: "mostHealth" }

    Repeater {
        model: hearts.most

        Icon {
            required property int index

            name: index < hearts.full ? "heart" : "heart_empty"
        }
    }
}
