import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// What lies behind a menu: the world if there is one, or else the game's cover, under a `veil`.
Item {
    id: backdrop

    property color veil: Theme.scrim
    readonly property bool overWorld: route.ready && route.phase !== "launcher" && route.phase !== "title" && route.phase !== "loading"

    anchors.fill: parent

    Route { id: route }
    GameInfo { id: game }

    Rectangle {
        anchors.fill: parent
        color: Theme.backdrop
        visible: !backdrop.overWorld

        Image {
            anchors.fill: parent
            fillMode: Image.PreserveAspectCrop
            source: backdrop.overWorld || Theme.highContrast ? "" : game.cover
        }
    }

    Rectangle {
        anchors.fill: parent
        color: backdrop.veil
    }
}
