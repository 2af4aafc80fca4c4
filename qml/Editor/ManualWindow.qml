pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The manual, beside the editor: a page, or the matches of a search.
Window {
    id: window

    required property ManualBrowser manual
    readonly property bool searches: words.text.trim() !== ""
    readonly property var found: searches ? manual.search(words.text) : []
    readonly property real column: Math.min(width - 6 * Look.padding, 1.7 * Look.dialog)

    function reveal(block: int): void {
        words.clear();
        words.forceActiveFocus();
        window.show();
        window.requestActivate();
        blocks.forceLayout();
        page.contentY = Math.max(0, Math.min(repeater.itemAt(block).y - Look.padding, page.contentHeight - page.height));
    }

    function scroll(by: real): void {
        page.contentY = Math.max(0, Math.min(page.contentY + by, page.contentHeight - page.height));
    }

    objectName: "manual"
    title: "Lapidary manual"
    width: Math.min(1.8 * Look.dialog, Screen.desktopAvailableWidth)
    height: Math.min(1.6 * Look.dialog, Screen.desktopAvailableHeight - 2 * Look.row)
    minimumWidth: Look.dialog
    minimumHeight: Look.dialog / 2
    color: Look.panel

    Rectangle {
        id: bar

        z: 1
        width: window.width
        height: Look.tool + 2 * Look.gap
        color: Look.bar

        Row {
            x: Look.gap
            anchors.verticalCenter: parent.verticalCenter
            spacing: Look.gap

            IconButton { glyph: "undo"; text: "Back"; shortcut: "Alt+Left"; enabled: window.manual.canGoBack; onClicked: window.manual.goBack() }
            PushButton { flat: true; focusPolicy: Qt.NoFocus; text: "Contents"; onClicked: window.manual.open("README.md") }
            Input {
                id: words

                width: bar.width - x - 2 * Look.padding
                height: Look.row
                Accessible.name: "Search the manual"
                onTextChanged: value = text
                Keys.onReturnPressed: if (matches.count > 0) window.manual.open(window.found[matches.currentIndex].link)
                Keys.onUpPressed: window.searches ? matches.decrementCurrentIndex() : window.scroll(-2 * Look.row)
                Keys.onDownPressed: window.searches ? matches.incrementCurrentIndex() : window.scroll(2 * Look.row)

                Caption { x: words.leftPadding; height: words.height; color: Look.muted; text: "Search, as for “door” or “health bar”"; visible: words.text === "" }
            }
        }
    }
    Flickable {
        id: page

        y: bar.height
        width: window.width
        height: window.height - y
        visible: !window.searches
        boundsBehavior: Flickable.StopAtBounds
        contentHeight: blocks.height
        T.ScrollBar.vertical: Bar {}

        Column {
            id: blocks

            x: (window.width - width) / 2
            width: window.column
            topPadding: 2 * Look.padding
            bottomPadding: 4 * Look.padding
            spacing: 1.5 * Look.padding

            Repeater {
                id: repeater

                model: window.manual.blocks

                ManualBlock { width: blocks.width; manual: window.manual }
            }
        }
    }
    ListView {
        id: matches

        y: bar.height
        width: window.width
        height: window.height - y
        visible: window.searches
        boundsBehavior: Flickable.StopAtBounds
        highlightMoveDuration: 0
        model: window.found
        T.ScrollBar.vertical: Bar {}

        delegate: Rectangle {
            id: match

            required property var modelData

            width: matches.width
            height: 1.4 * Look.row
            color: ListView.isCurrentItem ? Look.chosen : hover.hovered ? Look.hovered : "transparent"

            Caption { id: heading; x: 2 * Look.padding; height: match.height; font.pixelSize: Look.fontSize + 2 * Look.scale; text: match.modelData.heading }
            Caption {
                x: heading.x + heading.width + 2 * Look.padding
                width: match.width - x - 2 * Look.padding
                height: match.height
                color: Look.muted
                horizontalAlignment: Text.AlignRight
                text: match.modelData.pageTitle
            }
            HoverHandler { id: hover }
            TapHandler { onTapped: window.manual.open(match.modelData.link) }
        }

        Caption { anchors.centerIn: parent; color: Look.muted; text: "No section has all those words. Try fewer."; visible: matches.count === 0 }
    }

    Shortcut { sequence: "Escape"; onActivated: window.searches ? words.clear() : window.close() }
    Shortcut { sequence: "Alt+Left"; onActivated: window.manual.goBack() }
    Shortcut { sequences: ["Ctrl+F", "F1"]; onActivated: words.forceActiveFocus() }
    Shortcut { sequence: "PgUp"; onActivated: window.scroll(-0.9 * page.height) }
    Shortcut { sequence: "PgDown"; onActivated: window.scroll(0.9 * page.height) }
}
