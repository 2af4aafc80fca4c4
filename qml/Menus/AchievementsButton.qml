import QtQuick
import Lapidary.Controls
import Lapidary.Facets

// For a menu. It shows only in a game that has achievements.
MenuButton {
    text: qsTr("Achievements")
    visible: totals.total > 0
    onClicked: Shell.open("Achievements")

    AchievementTotals { id: totals }
}
