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

    clip: true
    boundsBehavior: Flickable.StopAtBounds
    cacheBuffer: 200
    currentIndex: -1
    model: bench.rows(form)
    T.ScrollBar.vertical: Bar {}

    delegate: FieldRow {
        width: list.width
        labelWidth: Math.round(width * list.labelShare)
        roomToReset: list.roomToReset
        bench: list.bench
        form: list.form
    }
}
