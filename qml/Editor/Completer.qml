pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// Offers the words that can finish what is being typed in `target`, which keeps the focus.
T.Popup {
    id: popup

    required property Workbench bench
    required property TextEdit target
    property var entries: []

    function offer(): void {
        entries = bench.complete(target.getText(0, target.cursorPosition));
        list.currentIndex = 0;
        visible = entries.length > 0;
    }

    function take(index: int): void {
        const end = target.cursorPosition;
        const start = end - target.getText(Math.max(0, end - 100), end).match(/\w*$/)[0].length;
        const word = entries[index].title;
        close();
        target.remove(start, end);
        target.insert(start, word);
    }

    // Returns whether the key was for it.
    function press(key: int): bool {
        if (!visible)
            return false;
        if (key === Qt.Key_Down)
            list.incrementCurrentIndex();
        else if (key === Qt.Key_Up)
            list.decrementCurrentIndex();
        else if (key === Qt.Key_Return || key === Qt.Key_Tab)
            take(list.currentIndex);
        else if (key === Qt.Key_Escape)
            close();
        else
            return false;
        return true;
    }

    parent: target
    x: target.cursorRectangle.x
    y: target.cursorRectangle.y - height
    width: Look.dialog
    height: Math.min(entries.length, 8) * Look.row + 2 * padding
    margins: Look.gap
    padding: Look.gap
    closePolicy: T.Popup.CloseOnPressOutside

    background: Rectangle {
        color: Look.bar
        border.color: Look.line
        radius: Look.radius
    }
    ListView {
        id: list

        anchors.fill: parent
        clip: true
        highlightMoveDuration: 0
        keyNavigationWraps: true
        model: popup.entries
        T.ScrollBar.vertical: Bar {}

        delegate: Rectangle {
            id: entry

            required property var modelData
            required property int index

            width: list.width
            height: Look.row
            color: list.currentIndex === index ? Look.control : "transparent"
            radius: Look.radius
            Accessible.name: "Complete " + modelData.title

            Caption { x: Look.gap; width: meaning.x - 2 * x; height: entry.height; font.family: "monospace"; text: entry.modelData.title }
            Caption { id: meaning; x: entry.width * 0.34; width: entry.width - x - Look.padding; height: entry.height; color: Look.muted; text: entry.modelData.detail }
            MouseArea { anchors.fill: parent; onClicked: popup.take(entry.index) }
        }
    }
}
