pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Lists the backups of a world or of the profile, and restores the one that the player picks.
Dialog {
    id: dialog

    // The key of the world, or empty for the profile.
    property string world: ""

    function show(key: string): void {
        world = key;
        Shell.showBackups(key);
        open();
    }

    onOpened: cancel.forceActiveFocus()

    BackupList { id: backups }

    Hint {
        Layout.fillWidth: true
        text: backups.count === 0 ? qsTr("There is no backup yet.")
            : dialog.world === "" ? qsTr("Pick one to put your achievements and records back. The present ones are kept as another backup.")
            : qsTr("Pick one to go back to. The present state is kept as another backup.")
        wrapMode: Text.Wrap
    }

    ItemList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight + 2 * Theme.gap, 0.45 * dialog.parent.height)
        model: backups.rows
        text: dialog.title
        visible: backups.count > 0

        delegate: Card {
            id: row

            required property string key
            required property string level
            required property string reason
            required property string savedAt
            required property int seconds

            width: list.rowWidth
            text: ({ lastGood: qsTr("Last good copy"), beforeUpdate: qsTr("Before an update"), beforeRestore: qsTr("Before restoring") })[reason]
            onClicked: {
                dialog.close();
                Shell.restoreBackup(dialog.world, row.key);
            }

            contentItem: ColumnLayout {
                spacing: Theme.border

                Label {
                    Layout.fillWidth: true
                    text: row.level === "" ? row.text : row.text + " · " + row.level
                }

                PlayTime {
                    Layout.fillWidth: true
                    savedAt: row.savedAt
                    seconds: row.seconds
                }
            }
        }
    }

    buttons: Button {
        id: cancel

        text: qsTr("Cancel")
        onClicked: dialog.close()
    }
}
