pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The recent and the bundled games, and the ways to another.
Page {
    id: page

    title: "Lapidary"
    mostWidth: 4 * Theme.buttonWidth
    actions: [
        Button {
            text: qsTr("Settings")
            onClicked: Shell.open("Settings")
        },
        Button {
            text: qsTr("Quit")
            onClicked: Shell.quit()
        }
    ]

    GameList { id: games }

    RowLayout {
        Layout.margins: Theme.gap
        spacing: 2 * Theme.gap

        Button {
            highlighted: true
            text: qsTr("New game…")
            onClicked: {
                Shell.browse("");
                creation.ask(qsTr("My game"));
            }
        }

        Button {
            text: qsTr("Open a folder…")
            onClicked: {
                Shell.browse("");
                opening.open();
            }
        }
    }

    ItemGrid {
        id: grid

        Layout.fillWidth: true
        Layout.fillHeight: true
        leastCellWidth: Math.round(0.85 * Theme.buttonWidth)
        cellHeight: Math.round(cellWidth * 0.53) + 30 * Theme.gap
        currentIndex: 0
        focus: true
        model: games.rows
        text: qsTr("Games")

        delegate: GameCard {
            width: grid.cellWidth
            height: grid.cellHeight
        }
    }

    NameDialog {
        id: creation

        title: qsTr("New game")
        answer: qsTr("Create")
        onNamed: name => Shell.newGame(name, place.folder, "blank")

        Hint { text: qsTr("Its folder is made in") }

        FolderBrowser {
            id: place

            Layout.preferredHeight: Math.min(6 * Theme.controlHeight, page.height - 7 * Theme.controlHeight)
        }
    }

    Dialog {
        id: opening

        title: qsTr("Open a game's folder")

        FolderBrowser {
            id: browser

            Layout.preferredHeight: Math.min(8 * Theme.controlHeight, page.height - 5 * Theme.controlHeight)
        }

        buttons: [
            Button {
                text: qsTr("Cancel")
                onClicked: opening.close()
            },
            Button {
                enabled: browser.isGame
                highlighted: true
                text: qsTr("Open")
                onClicked: {
                    opening.close();
                    Shell.openGame(browser.folder);
                }
            }
        ]
    }
}
