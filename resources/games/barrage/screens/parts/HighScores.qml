pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The table, with the row at the place `marked`, from 1, lit up.
Panel {
    id: table

    property int marked: 0

    implicitWidth: Theme.buttonWidth
    implicitHeight: rows.height + 2 * Theme.margin

    VariableRows { id: scores; name: "highScores" }

    Column {
        id: rows

        x: Theme.margin
        y: Theme.margin
        width: table.width - 2 * Theme.margin
        spacing: 2 * Theme.gap

        Heading { text: qsTr("High scores") }
        Hint { text: qsTr("None yet. Be the first."); visible: entries.count === 0 }

        Repeater {
            id: entries

            model: scores.rows

            Label {
                id: row

                required property int index
                required property var value

                width: rows.width
                color: index + 1 === table.marked ? Theme.accent : Theme.mutedText
                text: (index + 1) + ".  " + (value.won ? qsTr("Victory") : qsTr("Wave %1").arg(value.wave))

                Label {
                    objectName: "highScore"
                    anchors.right: row.right
                    color: row.index + 1 === table.marked ? Theme.accent : Theme.text
                    font.weight: Font.Bold
                    text: row.value.score
                }
            }
        }
    }
}
