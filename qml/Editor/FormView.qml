pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring

// One of the workbench's forms, as a list that scrolls.
ListView {
    id: list

    required property Workbench bench
    required property string form
    property real labelShare: 0.4
    property bool roomToReset: true
    // The row at the top, for each document that it has shown.
    property var tops: ({})
    readonly property string document: bench.state.document

    function rememberTop(): void {
        tops[document] = Math.max(0, indexAt(0, contentY + 1));
    }

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 200
    currentIndex: -1
    model: bench.rows(form)
    T.ScrollBar.vertical: Bar { onPressedChanged: list.rememberTop() }
    onMovementEnded: rememberTop()
    onDocumentChanged: positionViewAtIndex(Math.min(tops[document] ?? 0, count - 1), ListView.Beginning)

    delegate: FieldRow {
        width: list.width
        labelWidth: Math.round(width * list.labelShare)
        roomToReset: list.roomToReset
        bench: list.bench
        form: list.form
    }
}
