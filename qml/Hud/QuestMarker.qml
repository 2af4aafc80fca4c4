import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// Marks an `entity` or a `position` in the world, and points to it from the screen's edge while it is out of view.
WorldAnchor {
    id: marker

    property url image
    property color color: Theme.accent
    property string text: ""
    property bool showsDistance: true

    width: 6 * Theme.gap
    height: width + caption.height
    clings: true
    edgeMargin: 4 * Theme.margin

    WorldBearing { id: bearing; entity: marker.entity; position: marker.position; precision: 0.25 }
    MarkerIcon {
        id: icon

        width: marker.width
        height: width
        color: marker.color
        source: Paths.resolve(marker.image, marker)
    }
    Item {
        anchors.centerIn: parent
        rotation: marker.angle + 90
        visible: marker.atEdge

        Arrowhead { x: -width / 2; y: -marker.height - height; width: Theme.padding; height: width; color: marker.color }
    }
    HudText {
        id: caption

        anchors.horizontalCenter: icon.horizontalCenter
        y: icon.height
        font.pixelSize: Theme.smallText
        text: (marker.text === "" ? "" : marker.text + " ") + (marker.showsDistance ? qsTr("%1 m").arg(Math.round(bearing.distance)) : "")
    }
}
