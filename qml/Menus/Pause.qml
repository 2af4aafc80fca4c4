import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The pause menu. Children go under Settings.
MenuPage {
    default property alias extras: extraItems.data

    title: qsTr("Paused")
    subtitle: game.saveProblem !== "" ? qsTr("The game cannot be saved. %1").arg(game.saveProblem)
            : game.unsaved ? qsTr("This world has no file, and is not saved.") : progress.levelLabel

    GameInfo { id: game }
    GameProgress { id: progress }

    MenuButton {
        focus: true
        highlighted: true
        text: qsTr("Resume")
        onClicked: Shell.resume()
    }

    MenuButton {
        text: qsTr("Back to the checkpoint")
        visible: game.hasCheckpoint
        onClicked: goBack.open()
    }

    PlayerLeaveButtons {}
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
        text: game.unsaved ? qsTr("Leave") : qsTr("Save and leave")
        onClicked: Shell.leaveWorld()
    }

    MenuButton {
        dangerous: true
        text: qsTr("Leave without saving")
        visible: game.saveProblem !== ""
        onClicked: Shell.leaveWorld(true)
    }

    Confirmation {
        id: goBack

        title: qsTr("Go back to the checkpoint?")
        text: qsTr("All that you have done since then is undone.")
        answer: qsTr("Go back")
        onConfirmed: Shell.restoreCheckpoint()
    }
}
