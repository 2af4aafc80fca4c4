import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Menus as Stock

MenuPage {
    title: qsTr("All in balance")
    subtitle: qsTr("Seconds: %1    Restarts: %2").arg(progress.seconds).arg(restarts.number)

    GameProgress { id: progress }
    GameVariable { id: restarts; name: "restarts" }

    MenuButton {
        focus: true
        highlighted: true
        text: qsTr("Play again")
        onClicked: {
            Shell.leaveWorld();
            Shell.newWorld("", "");
        }
    }
    Stock.AchievementsButton {}
    MenuButton { text: qsTr("Leave"); onClicked: Shell.leaveWorld() }
}
