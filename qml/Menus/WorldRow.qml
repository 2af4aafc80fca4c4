import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// One world: a card that plays it, and a button for all else.
RowLayout {
    id: row

    required property string key
    required property string name
    required property string thumbnail
    required property string level
    required property string seed
    required property int seconds
    required property string savedAt
    required property string problem
    property bool showsSeed: true

    signal optionsWanted

    spacing: 2 * Theme.gap

    Card {
        id: card

        Layout.fillWidth: true
        leftPadding: 2 * Theme.gap
        text: row.name
        onClicked: Shell.playWorld(row.key)

        contentItem: RowLayout {
            spacing: Theme.margin

            Picture {
                implicitWidth: 32 * Theme.gap
                implicitHeight: 18 * Theme.gap
                name: row.name
                source: row.thumbnail
            }

            ColumnLayout {
                spacing: Theme.border

                Heading {
                    Layout.fillWidth: true
                    text: row.name
                }

                PlayTime {
                    Layout.fillWidth: true
                    savedAt: row.savedAt
                    seconds: row.seconds
                    visible: row.problem === ""
                }

                Hint {
                    Layout.fillWidth: true
                    color: row.problem !== "" ? Qt.lighter(Theme.danger, 1.4) : Theme.mutedText
                    elide: Text.ElideLeft
                    text: row.problem !== "" ? row.problem : row.showsSeed ? qsTr("Seed %1").arg(row.seed) : row.level
                }
            }
        }
    }

    Button {
        objectName: "options"
        Layout.preferredHeight: card.implicitHeight
        text: "•••"
        tip: qsTr("Rename, duplicate, restore or delete")
        Accessible.name: qsTr("Options for %1").arg(row.name)
        onClicked: row.optionsWanted()
    }
}
