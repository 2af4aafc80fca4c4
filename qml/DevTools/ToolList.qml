pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// One of the tools' lists.
ListView {
    id: list

    required property ToolRows rows
    // What to say while it is empty.
    property string advice
    property bool wraps: false

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    model: rows
    T.ScrollBar.vertical: Bar {}

    delegate: ToolLine {
        required property int index

        width: list.width
        wraps: list.wraps
        onPicked: button => list.rows.pick(index, button)
    }

    Note {
        width: list.width
        padding: Look.padding
        text: list.count === 0 ? list.advice : ""
    }
}
