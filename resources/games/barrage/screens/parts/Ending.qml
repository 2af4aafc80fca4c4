import QtQuick
import Lapidary.Controls
import Lapidary.Facets

// The end of a run, won or lost.
ScorePage {
    marked: rank.number
    subtitle: (rank.number === 1 ? qsTr("%1 points: a new record!") : qsTr("%1 points")).arg(score.number)

    GameVariable { id: score; name: "score" }
    GameVariable { id: rank; name: "rank" }

    MenuButton {
        focus: true
        highlighted: true
        text: qsTr("Play again")
        onClicked: Actions.send("restart")
    }

    MenuButton {
        text: qsTr("Leave")
        onClicked: {
            Actions.send("restart");
            Shell.leaveWorld();
        }
    }
}
