import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Menus as Stock
import Lapidary.Theme
import "parts"

// There is one world, which holds the run that is under way.
ScorePage {
    title: game.name.toUpperCase()
    titleColor: Theme.accent
    subtitle: game.description
    veil: Qt.alpha(Theme.scrim, 0.6)

    GameInfo { id: game }
    GameVariable { id: underway; name: "underway" }

    MenuButton {
        focus: true
        highlighted: true
        text: underway.value && game.lastWorld !== "" ? qsTr("Continue") : qsTr("Play")
        onClicked: game.lastWorld === "" ? Shell.newWorld(game.name, "") : Shell.playWorld(game.lastWorld)
    }

    Stock.AchievementsButton {}
    MenuButton { text: qsTr("Settings"); onClicked: Shell.open("Settings") }
    MenuButton { text: qsTr("Editor (F5)"); visible: game.canEdit; onClicked: Shell.edit() }
    MenuButton { text: qsTr("Other games"); visible: game.fromLauncher; onClicked: Shell.closeGame() }
    MenuButton { text: qsTr("Quit"); onClicked: Shell.quit() }
}
