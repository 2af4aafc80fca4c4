pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// A child of a Minimap or a Compass. It marks an `entity`, a `position`, or each entity of a `prefab`.
Item {
    id: marker

    property var entity
    property var position
    property string prefab: ""
    property url image
    property color color: Theme.accent
    property real size: 3 * Theme.gap
    // Whether it stays at the edge when it is out of range.
    property bool clings: false
    readonly property MarkerFrame frame: parent as MarkerFrame

    anchors.centerIn: parent

    EntityRepeater {
        prefab: marker.prefab

        MarkerIcon {
            id: icon

            required property var model
            readonly property var spot: marker.frame && bearing.found ? Object(marker.frame).locate(bearing) : null

            x: Math.round((spot?.x ?? 0) - width / 2)
            y: Math.round((spot?.y ?? 0) - height / 2)
            width: marker.size
            height: marker.size
            color: marker.color
            source: Paths.resolve(marker.image, marker)
            visible: spot !== null && (marker.clings || !spot.isBeyond)

            WorldBearing { id: bearing; entity: icon.model.entityId ?? marker.entity; position: marker.position; player: marker.frame?.player ?? 1; precision: marker.frame?.precision ?? 1 }
        }
    }
}
