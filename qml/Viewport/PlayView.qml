import QtQuick
import QtQuick3D

// Fills the window, under its screens, while it has a world to show.
WorldView {
    anchors.fill: parent
    z: -1
    visible: camera !== null
    renderMode: View3D.Underlay
}
