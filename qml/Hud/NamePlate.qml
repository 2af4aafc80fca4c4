pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// A `text` and a bar of health over an `entity`, or over each entity of a `prefab`.
Item {
    id: plate

    property var entity
    property string prefab: ""
    property string text: ""
    property color color: Theme.text
    // The bar shows only for what has health.
    property bool showsHealth: true
    property bool hidesBehindWalls: true

    EntityRepeater {
        prefab: plate.prefab

        WorldAnchor {
            id: anchor

            required property var model

            width: column.width
            height: column.height + Theme.gap
            entity: model.entityId ?? plate.entity
            hidesBehindWalls: plate.hidesBehindWalls

            EntityComponent { id: health; entity: anchor.entity ?? ""; component: "health" }
            Column {
                id: column

                width: Math.max(name.implicitWidth, bar.width)

                HudText { id: name; anchors.horizontalCenter: column.horizontalCenter; color: plate.color; font.pixelSize: Theme.smallText; text: plate.text }
                ImageBar {
                    id: bar

                    anchors.horizontalCenter: column.horizontalCenter
                    width: 14 * Theme.gap
                    height: 2 * Theme.gap + Theme.border
                    value: health.fields.points ?? 0
                    maximum: health.fields.most ?? 0
                    visible: plate.showsHealth && health.found
                }
            }
        }
    }
}
