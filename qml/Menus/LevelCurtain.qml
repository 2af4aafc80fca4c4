import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// Covers the world while play goes from one level to the next.
Item {
    id: curtain

    readonly property bool isIris: status.transition === "iris" && !Theme.reducedMotion

    objectName: "curtain"
    visible: status.curtain > 0

    ViewStatus { id: status }

    Rectangle {
        anchors.fill: parent
        color: Theme.outline
        opacity: status.curtain
        visible: !curtain.isIris
    }
    Rectangle {
        anchors.centerIn: parent
        width: Math.hypot(curtain.width, curtain.height) + 2
        height: width
        radius: width / 2
        color: status.curtain < 1 ? "transparent" : Theme.outline
        border.color: Theme.outline
        border.width: radius * status.curtain
        visible: curtain.isIris
    }
}
