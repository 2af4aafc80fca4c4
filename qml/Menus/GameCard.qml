import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Theme

// One game or template in the launcher's grid.
FocusScope {
    id: cell

    required property string key
    required property string name
    required property string description
    required property string cover
    required property bool bundled
    property bool isTemplate: false

    signal chosen

    Card {
        anchors.fill: parent
        anchors.margins: Theme.gap
        focus: true
        horizontalPadding: 2 * Theme.gap
        text: cell.name
        Accessible.description: cell.description
        onClicked: cell.chosen()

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
                    text: cell.isTemplate ? qsTr("Template") : cell.bundled ? qsTr("Bundled") : qsTr("Recent")
                }
            }

            Hint {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.gap
                Layout.preferredHeight: 4 * Theme.smallText
                maximumLineCount: 3
                text: cell.description
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
            }
        }
    }
}
