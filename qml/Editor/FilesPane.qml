import QtQuick
import Lapidary.Authoring

// The tree of the game's files.
Pane {
    id: pane

    required property Workbench bench

    title: "Project"

    RowList { anchors.fill: parent; bench: pane.bench; name: "files" }
}
