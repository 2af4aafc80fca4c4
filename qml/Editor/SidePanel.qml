import QtQuick
import Lapidary.Authoring

// One of the panels beside the canvas, by its name in the PanelLayout.
Loader {
    required property Workbench bench
    required property Carry carry
    required property string name
    readonly property string title: (item as Pane)?.title ?? ""
    readonly property bool isShown: title !== "" && !Array.from(bench.panels.hidden).includes(name)
    // The share of its side that it takes until it is resized.
    readonly property real usualShare: name === "layers" ? 0.27
        : name === "entities" ? (bench.state.canvas === "ScreenCanvas" ? 0.6 : bench.state.layersTitle === "" ? 0.45 : 0.3)
        : name === "palette" ? (bench.state.paletteDrags ? 0.34 : 0.46) : 0.3

    visible: isShown
    Component.onCompleted: {
        const type = ({ files: "Files", layers: "Layers", entities: "Outline", palette: "Palette", inspector: "Inspector" })[name];
        setSource(type + "Pane.qml", name === "palette" ? { bench, carry } : { bench });
    }
}
