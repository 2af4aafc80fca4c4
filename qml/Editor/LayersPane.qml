import QtQuick
import Lapidary.Authoring

// A map's layers.
Pane {
    id: pane

    required property Workbench bench

    title: pane.bench.state.layersTitle
    extras: [
        IconButton { glyph: "add"; text: "Add a layer, and more"; onClicked: { layerMenu.entries = pane.bench.menu("Layer"); layerMenu.open(); } },
        IconButton { glyph: "up"; text: "Raise the layer"; onClicked: pane.bench.run("layer.raise") },
        IconButton { glyph: "down"; text: "Lower the layer"; onClicked: pane.bench.run("layer.lower") },
        IconButton { glyph: "remove"; text: "Remove the layer"; onClicked: pane.bench.run("layer.remove") }
    ]

    RowList { anchors.fill: parent; bench: pane.bench; name: "layers"; advice: "Add a layer with the + above." }
    PickList { id: layerMenu; onPicked: entry => pane.bench.run(entry.key) }
}
