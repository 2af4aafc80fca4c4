import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A game's first screen. Children go under its own buttons.
MenuPage {
    title: game.name
    subtitle: game.description
    veil: Qt.alpha(Theme.scrim, 0.45)

    GameInfo { id: game }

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
        onClicked: Shell.open("Worlds")
    }

    AchievementsButton {}
    MenuButton {
        text: qsTr("Settings")
        onClicked: Shell.open("Settings")
    }
    MenuButton {
        text: qsTr("Editor (F5)")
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
