pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// A popup of things to choose from: a menu, the choices of a field, or the command palette. Each entry has a `title`,
// and may have a `detail`, a `shortcut`, `enabled`, `checked` and `startsGroup`.
T.Popup {
    id: popup

    property var entries: []
    property bool searches: false
    property alias typed: search.text
    property string prompt
    // The row that is current at first.
    property int first: searches ? 0 : -1

    signal picked(var entry)

    function pick(index: int): void {
        const entry = popup.entries[index];
        if (entry === undefined || entry.enabled === false)
            return;
        popup.close();
        popup.picked(entry);
    }

    // Type-ahead, for a list without a search: goes to the first entry that starts with the letters typed in a row.
    function typeAhead(letter: string): void {
        letters.typed = (letters.running ? letters.typed : "") + letter.toLowerCase();
        letters.restart();
        const found = popup.entries.findIndex(entry => entry.enabled !== false && entry.title.toLowerCase().startsWith(letters.typed));
        list.currentIndex = found < 0 ? list.currentIndex : found;
    }

    width: 1.5 * Look.side
    height: Math.min(list.contentHeight + list.y + 2 * padding, (T.Overlay.overlay ? T.Overlay.overlay.height : 600) * 0.86)
    margins: Look.gap
    padding: Look.gap
    focus: true
    onAboutToShow: {
        search.text = "";
        list.currentIndex = first;
    }
    onFirstChanged: list.currentIndex = first
    onEntriesChanged: list.currentIndex = first

    background: Rectangle {
        color: Look.bar
        border.color: Look.line
        radius: Look.radius
    }
    FocusScope {
        anchors.fill: parent
        focus: true
        Keys.onDownPressed: list.incrementCurrentIndex()
        Keys.onUpPressed: list.decrementCurrentIndex()
        Keys.onReturnPressed: popup.pick(list.currentIndex)
        Keys.onEnterPressed: popup.pick(list.currentIndex)
        Keys.onPressed: event => {
            event.accepted = !popup.searches && event.text >= " " && !(event.modifiers & (Qt.ControlModifier | Qt.AltModifier));
            if (event.accepted)
                popup.typeAhead(event.text);
        }

        Timer {
            id: letters

            property string typed

            interval: 1000
        }
        Input {
            id: search

            width: parent.width
            height: visible ? Look.tool : 0
            visible: popup.searches
            focus: visible
            Accessible.name: popup.prompt
            onTextEdited: edited = false

            Caption {
                anchors.fill: parent
                leftPadding: Look.padding
                color: Look.muted
                text: search.text === "" ? popup.prompt : ""
            }
        }
        ListView {
            id: list

            y: popup.searches ? search.height + Look.gap : 0
            width: parent.width
            height: parent.height - y
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            keyNavigationWraps: true
            model: popup.entries
            T.ScrollBar.vertical: Bar {}

            delegate: Item {
                id: entry

                required property var modelData
                required property int index
                readonly property int gap: modelData.startsGroup && index > 0 && !popup.searches ? 2 * Look.gap + 1 : 0

                width: list.width
                height: Look.row + gap
                Accessible.name: modelData.title

                Rectangle { y: Look.gap; width: parent.width; height: 1; color: Look.line; visible: entry.gap > 0 }
                Rectangle {
                    y: entry.gap
                    width: parent.width
                    height: Look.row
                    color: list.currentIndex === entry.index ? Look.control : "transparent"
                    radius: Look.radius
                    opacity: entry.modelData.enabled === false ? 0.4 : 1

                    Image {
                        x: Look.gap
                        anchors.verticalCenter: parent.verticalCenter
                        source: entry.modelData.checked ? "icons/check.svg" : ""
                        sourceSize.width: 14 * Look.scale
                    }
                    Caption { x: Look.row; width: keys.x - x - Look.gap; height: parent.height; text: entry.modelData.title }
                    Caption {
                        id: keys

                        x: parent.width - width - Look.padding - Look.gap
                        height: parent.height
                        color: Look.muted
                        text: [popup.searches ? entry.modelData.detail ?? "" : "", entry.modelData.shortcut ?? ""].join("    ").trim()
                    }
                }
                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                    onPositionChanged: list.currentIndex = entry.index
                    onClicked: popup.pick(entry.index)
                }
            }
        }
    }
}
