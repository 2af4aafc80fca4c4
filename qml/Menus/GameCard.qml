import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// One game in the launcher's grid.
Item {
    id: cell

    required property string key
    required property string name
    required property string description
    required property string cover
    required property bool bundled
    required property int index

    Card {
        anchors.fill: parent
        anchors.margins: Theme.gap
        horizontalPadding: 2 * Theme.gap
        text: cell.name
        Accessible.description: cell.description
        onClicked: Shell.openGame(cell.key)
        Component.onCompleted: {
            if (cell.index === 0)
                Qt.callLater(forceActiveFocus);
        }

        contentItem: ColumnLayout {
            spacing: Theme.gap

            Picture {
                Layout.fillWidth: true
                Layout.fillHeight: true
                name: cell.name
                source: cell.cover
            }

            RowLayout {
                Layout.margins: Theme.gap
                Layout.bottomMargin: 0

                Heading {
                    Layout.fillWidth: true
                    text: cell.name
                }

                Hint {
                    color: Theme.accent
                    text: cell.bundled ? qsTr("Bundled") : qsTr("Recent")
                }
            }

            Hint {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.gap
                Layout.preferredHeight: 3 * Theme.smallText
                maximumLineCount: 2
                text: cell.description
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
            }
        }
    }
}
