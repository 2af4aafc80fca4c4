import QtQuick
import Lapidary.Theme

// A panel made of a picture whose corners keep their size, while its edges and its middle stretch or repeat. Without a
// `source` it is the theme's panel.
Item {
    id: patch

    property url source
    // Left, top, right and bottom, in the picture's pixels. The default is a third of its shorter side.
    property var borders: []
    property bool tiles: false
    // The pixels of the window that one of the picture takes.
    property real pixelSize: Theme.artPixel
    // Whether a press on it is kept from the rules' pointer.
    property bool stopsPointer: true

    implicitWidth: 240 * Theme.scale
    implicitHeight: 120 * Theme.scale
    smooth: false

    Panel { anchors.fill: parent; stopsPointer: false; visible: image.status !== Image.Ready }
    PatchImage {
        id: image

        size: Qt.size(patch.width, patch.height)
        borders: patch.borders
        pixel: patch.pixelSize
        smooth: patch.smooth
        source: Paths.resolve(patch.source, patch)
        tiles: patch.tiles
    }
}
