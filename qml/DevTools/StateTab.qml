import QtQuick
import QtQuick.Layouts
import Lapidary.EditorTheme
import Lapidary.Probes

// The tree of the whole state, and the expression that pauses the game.
ColumnLayout {
    id: tab

    required property StateProbe tree

    spacing: 0

    Field {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        prompt: "Search names and values"
        onTextChanged: tab.tree.search(text)
    }
    ToolList {
        objectName: "state"
        Layout.fillWidth: true
        Layout.fillHeight: true
        advice: "Nothing in the state has all those words."
        rows: tab.tree.rows
    }
    Progress {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        share: tab.tree.progress
        text: "Looking for the change"
        onStopped: tab.tree.cancel()
    }
    Field {
        id: watch

        Layout.fillWidth: true
        Layout.margins: Look.gap
        faulty: tab.tree.watchFailed
        prompt: "Pause when this is true, such as player.health.points < 5"
        text: tab.tree.watched
        onEditingFinished: if (text.trim() !== tab.tree.watched) tab.tree.watch(text)
        Keys.onReturnPressed: focus = false
    }
    Note {
        Layout.fillWidth: true
        Layout.margins: Look.padding
        Layout.topMargin: 0
        color: tab.tree.watchFailed ? Look.danger : Look.muted
        text: tab.tree.watchNote !== "" ? tab.tree.watchNote : tab.tree.watched !== "" ? "Watching, even while the tools are closed" : ""
    }
}
