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
    // The text up to the cursor when the entries were found.
    property string offeredFor
    property bool fitsBelow: true

    function offer(): void {
        offeredFor = target.getText(0, target.cursorPosition);
        entries = bench.complete(offeredFor);
        list.currentIndex = 0;
        fitsBelow = target.mapToItem(null, 0, target.cursorRectangle.bottom).y + height + Look.gap <= target.Window.height;
        visible = entries.length > 0;
    }

    function typedWord(): string {
        return target.getText(Math.max(0, target.cursorPosition - 100), target.cursorPosition).match(/\w*$/)[0];
    }

    function take(index: int): void {
        const end = target.cursorPosition;
        const start = end - typedWord().length;
        const word = entries[index].title;
        close();
        target.remove(start, end);
        target.insert(start, word);
    }

    // Returns whether the key was for it.
    function press(key: int): bool {
        // Keys can come faster than the entries are renewed.
        if (visible && offeredFor !== target.getText(0, target.cursorPosition))
            offer();
        if (visible && key === Qt.Key_Return && entries[list.currentIndex].title === typedWord())
            close();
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
    y: fitsBelow ? target.cursorRectangle.bottom : target.cursorRectangle.y - height
    width: Look.dialog
    height: Math.min(entries.length, 8) * Look.row + 2 * padding + more.height
    margins: Look.gap
    padding: Look.gap
    closePolicy: T.Popup.CloseOnPressOutside

    background: Rectangle {
        color: Look.bar
        border.color: Look.line
        radius: Look.radius
    }
    // The whole of a meaning that its row has no room for.
    Caption {
        id: more

        readonly property bool isNeeded: popup.entries.some(entry => (entry.detail ?? "").length > 48)

        anchors.bottom: parent.bottom
        width: parent.width
        height: isNeeded ? 2.6 * Look.row : 0
        padding: Look.gap
        verticalAlignment: Text.AlignTop
        wrapMode: Text.Wrap
        visible: isNeeded
        text: popup.entries[list.currentIndex]?.detail ?? ""

        Rectangle { width: more.width; height: 1; color: Look.line }
    }
    ListView {
        id: list

        anchors.fill: parent
        anchors.bottomMargin: more.height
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
