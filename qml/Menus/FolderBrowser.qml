pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQml.Models
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Chooses a folder with any device: by its path, or by walking to it.
ColumnLayout {
    id: browser

    property string folder: ""
    property bool isGame: false

    spacing: Theme.gap

    FolderList { id: folders }

    // The first row is the folder itself.
    Instantiator {
        model: folders.rows

        QtObject {
            required property string key
            required property string relation
            required property bool isGame

            function announce() {
                if (relation !== "self")
                    return;
                browser.folder = key;
                browser.isGame = isGame;
                path.text = key;
            }

            onRelationChanged: announce()
            Component.onCompleted: announce()
        }
    }

    TextField {
        id: path

        objectName: "path"
        Layout.fillWidth: true
        label: qsTr("Folder")
        maximumLength: 4096
        onEditingFinished: Shell.browse(text)
    }

    ItemList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.leftMargin: -Theme.gap
        Layout.rightMargin: -Theme.gap
        spacing: 0
        model: folders.rows
        text: qsTr("Folders")

        delegate: Item {
            id: row

            required property string key
            required property string name
            required property string relation
            required property bool isGame

            width: list.rowWidth
            height: visible ? entry.height + Theme.gap : 0
            visible: relation !== "self"

            Card {
                id: entry

                width: row.width
                text: row.relation === "parent" ? qsTr("↑ Up to %1").arg(row.name) : row.isGame ? qsTr("%1 (a game)").arg(row.name) : row.name
                onClicked: Shell.browse(row.key)
            }
        }
    }
}
