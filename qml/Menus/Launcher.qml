pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The recent and the bundled games, the templates, and the ways to another.
Page {
    id: page

    readonly property bool showsTemplates: tabs.currentIndex === 1

    function startFrom(source: string, label: string) {
        creation.source = source;
        creation.sourceName = label;
        Shell.browse("");
        creation.ask(qsTr("My game"));
    }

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

    Keys.forwardTo: [tabs]

    GameList { id: games }
    TemplateList { id: templates }

    GridLayout {
        id: toolRow

        readonly property bool isNarrow: page.width < 3 * Theme.buttonWidth

        Layout.margins: Theme.gap
        columns: isNarrow ? 3 : 4
        columnSpacing: 2 * Theme.gap
        rowSpacing: 2 * Theme.gap

        Button {
            highlighted: true
            text: qsTr("New game…")
            onClicked: page.startFrom("blank", "")
        }

        Button {
            text: qsTr("Open a folder…")
            onClicked: {
                Shell.browse("");
                opening.open();
            }
        }

        Item { Layout.fillWidth: true }

        TabBar {
            id: tabs

            Layout.columnSpan: toolRow.isNarrow ? 3 : 1
            Layout.preferredWidth: Theme.buttonWidth
            Accessible.name: qsTr("What the list shows")

            TabButton { bar: tabs; text: qsTr("Games") }
            TabButton { bar: tabs; text: qsTr("Templates") }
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
        model: page.showsTemplates ? templates.rows : games.rows
        text: page.showsTemplates ? qsTr("Templates") : qsTr("Games")

        delegate: GameCard {
            width: grid.cellWidth
            height: grid.cellHeight
            isTemplate: page.showsTemplates
            onChosen: isTemplate ? page.startFrom(key, name) : Shell.openGame(key)
        }
    }

    NameDialog {
        id: creation

        // The template, and its name if the player has chosen it.
        property string source: "blank"
        property string sourceName: ""

        title: sourceName === "" ? qsTr("New game") : qsTr("New game from “%1”").arg(sourceName)
        answer: qsTr("Create")
        onNamed: name => Shell.newGame(name, place.folder, source)

        Button {
            text: qsTr("Only play the template")
            visible: creation.sourceName !== ""
            onClicked: {
                creation.close();
                Shell.openGame(creation.source);
            }
        }

        Hint { text: qsTr("Its folder is made in") }

        FolderBrowser {
            id: place

            Layout.preferredHeight: Math.min(6 * Theme.controlHeight, page.height - 8.5 * Theme.controlHeight)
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
