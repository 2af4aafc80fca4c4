import QtQuick
import QtQuick3D
import Lapidary.Hud
import Lapidary.Scene
import Lapidary.Theme

// A game in a window of its own.
Window {
    id: window

    required property WorldScene world

    color: Theme.backdrop

    Binding {
        target: Theme
        property: "scale"
        // In quarter steps, and by the width where a window is too narrow for its height.
        value: Math.max(0.5, Math.floor(4 * Math.min(window.height / 720, window.width / 600)) / 4)
    }

    WorldView {
        anchors.fill: parent
        renderMode: View3D.Underlay
        world: window.world
    }

    Hud {
        anchors.fill: parent
    }
}
