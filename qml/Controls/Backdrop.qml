import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// What lies behind a menu, under a `veil`: a `picture`, or the world if there is one, or else the game's cover.
Item {
    id: backdrop

    property color veil: Theme.scrim
    property string picture: ""
    readonly property bool overWorld: picture === "" && route.ready && route.phase !== "launcher" && route.phase !== "title" && route.phase !== "loading"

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
            source: backdrop.overWorld || Theme.highContrast ? "" : Paths.resolve(backdrop.picture || game.cover, backdrop)
        }
    }

    Rectangle {
        anchors.fill: parent
        color: backdrop.veil
    }
}
