pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets

// The game's worlds, which for a game of levels are its save slots.
Page {
    id: page

    // Of the world that a dialog is about.
    property string chosenKey: ""
    property string chosenName: ""

    title: game.hasLevels ? qsTr("Saved games") : qsTr("Worlds")
    actions: [
        Button {
            text: qsTr("Profile backups")
            visible: game.hasProfileBackups
            onClicked: backups.show("")
        },
        Button {
            focus: true
            highlighted: true
            text: game.hasLevels ? qsTr("New game") : qsTr("New world")
            onClicked: {
                seed.clear();
                creation.ask((game.hasLevels ? qsTr("Game %1") : qsTr("World %1")).arg(worlds.count + 1));
            }
        }
    ]

    GameInfo { id: game }
    WorldList { id: worlds }

    ItemList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: worlds.rows
        text: page.title
        placeholder: game.hasLevels ? qsTr("There is no saved game yet. Start one with “New game”.")
                                    : qsTr("There is no world yet. Make one with “New world”.")

        delegate: WorldRow {
            id: row

            width: list.rowWidth
            showsSeed: !game.hasLevels
            onOptionsWanted: {
                page.chosenKey = row.key;
                page.chosenName = row.name;
                options.open();
            }
        }
    }

    NameDialog {
        id: creation

        title: game.hasLevels ? qsTr("New game") : qsTr("New world")
        answer: game.hasLevels ? qsTr("Start") : qsTr("Create")
        onNamed: name => Shell.newWorld(name, seed.text)

        Hint {
            text: seed.label
            visible: seed.visible
        }

        TextField {
            id: seed

            objectName: "seed"
            Layout.fillWidth: true
            label: qsTr("Seed")
            placeholderText: qsTr("A number or any text; random if empty")
            visible: !game.hasLevels
            onAccepted: creation.confirm()
        }
    }

    Dialog {
        id: options

        title: page.chosenName
        onOpened: rename.forceActiveFocus()

        MenuButton {
            id: rename

            text: qsTr("Rename")
            onClicked: {
                options.close();
                renaming.ask(page.chosenName);
            }
        }

        MenuButton {
            text: qsTr("Duplicate")
            onClicked: {
                options.close();
                Shell.duplicateWorld(page.chosenKey, qsTr("%1 (copy)").arg(page.chosenName));
            }
        }

        MenuButton {
            text: qsTr("Restore a backup")
            onClicked: {
                options.close();
                backups.show(page.chosenKey);
            }
        }

        MenuButton {
            text: qsTr("Delete")
            onClicked: {
                options.close();
                deletion.open();
            }
        }

        buttons: Button {
            text: qsTr("Close")
            onClicked: options.close()
        }
    }

    NameDialog {
        id: renaming

        title: qsTr("Rename")
        answer: qsTr("Rename")
        onNamed: name => Shell.renameWorld(page.chosenKey, name)
    }

    BackupDialog {
        id: backups

        title: world === "" ? qsTr("Profile backups") : qsTr("Backups of “%1”").arg(page.chosenName)
    }

    Confirmation {
        id: deletion

        title: qsTr("Delete it?")
        text: qsTr("“%1” and its backups will be gone for good.").arg(page.chosenName)
        answer: qsTr("Delete")
        onConfirmed: Shell.deleteWorld(page.chosenKey)
    }
}
