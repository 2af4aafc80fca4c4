pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets

Row {
    id: hearts

    readonly property int full: health.number

    Accessible.role: Accessible.ProgressBar
    Accessible.name: qsTr("Health: %1 of %2").arg(full).arg(most.number)

    GameVariable { id: health; name: "health" }
    GameVariable { id: most; name: "mostHealth" }

    Repeater {
        model: most.number

        Icon {
            required property int index

            name: index < hearts.full ? "heart" : "heart_empty"
        }
    }
}
