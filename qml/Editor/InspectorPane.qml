import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// The fields of what is selected.
Pane {
    id: pane

    required property Workbench bench

    title: "Inspector"

    FormView {
        id: form

        readonly property string document: pane.bench.state.document

        anchors.fill: parent
        bench: pane.bench
        form: "inspector"
        onDocumentChanged: positionViewAtBeginning()
    }

    Caption {
        width: parent.width
        padding: Look.padding
        color: Look.muted
        wrapMode: Text.Wrap
        text: "Open a level, a prefab or a file of definitions to see its fields here."
        visible: form.count === 0
    }
}
