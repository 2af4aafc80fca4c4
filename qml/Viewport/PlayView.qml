import QtQuick
import QtQuick3D

// A world that fills the window, under its screens.
WorldView {
    anchors.fill: parent
    z: -1
    renderMode: View3D.Underlay
}
