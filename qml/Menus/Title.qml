import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A game's first screen. Children go under Settings.
MenuPage {
    default property alias extras: extraItems.data

    title: game.name
    subtitle: game.description
    veil: Qt.alpha(Theme.scrim, 0.45)

    GameInfo { id: game }
    WorldList { id: worlds }

    MenuButton {
        focus: visible
        highlighted: true
        text: qsTr("Continue")
        visible: game.lastWorld !== ""
        onClicked: Shell.playWorld(game.lastWorld)
    }

    MenuButton {
        focus: game.lastWorld === ""
        highlighted: game.lastWorld === ""
        text: game.lastWorld === "" ? qsTr("Play") : game.hasLevels ? qsTr("Saved games") : qsTr("Worlds")
        // A first game of levels has nothing to choose.
        onClicked: game.hasLevels && worlds.count === 0 ? Shell.newWorld(qsTr("Game %1").arg(1), "") : Shell.open("Worlds")
    }

    AchievementsButton {}
    MenuButton {
        text: qsTr("Settings")
        onClicked: Shell.open("Settings")
    }
    ColumnLayout { id: extraItems; spacing: 2 * Theme.gap; visible: children.length > 0 }
    MenuButton {
        text: qsTr("Editor (F5)")
        visible: game.canEdit
        onClicked: Shell.edit()
    }

    MenuButton {
        text: qsTr("Other games")
        visible: game.fromLauncher
        onClicked: Shell.closeGame()
    }

    MenuButton {
        text: qsTr("Quit")
        onClicked: Shell.quit()
    }
}
