import Lapidary.Controls
import Lapidary.Facets

// The screen of the game's own phase "won".
MenuPage {
    title: qsTr("You made it!")
    subtitle: qsTr("%1 of %2 gems in %3 s").arg(gems.number).arg(allGems.number).arg(progress.seconds)

    GameVariable { id: gems; name: "gems" }
    GameVariable { id: allGems; name: "allGems" }
    GameProgress { id: progress }

    MenuButton {
        highlighted: true
        text: qsTr("Play again")
        onClicked: {
            Shell.leaveWorld();
            Shell.newWorld("", "");
        }
    }

    MenuButton {
        text: qsTr("Leave")
        onClicked: Shell.leaveWorld()
    }
}
