import QtQuick
import Lapidary.Authoring

// What the document in front holds: entities, objects, rules or items.
Pane {
    id: pane

    required property Workbench bench

    title: pane.bench.state.entitiesTitle

    RowList {
        anchors.fill: parent
        bench: pane.bench
        name: "entities"
        advice: pane.bench.state.canvas === "ScreenCanvas" ? "Mend the fault in the text to see the outline." : "None yet."
    }
}
