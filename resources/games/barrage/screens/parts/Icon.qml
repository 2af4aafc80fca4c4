import QtQuick
import Lapidary.Theme

// One of the game's icons, by its `name`, at a whole number of pixels to each of its own.
Image {
    required property string name
    property int zoom: 1

    width: 16 * zoom * Theme.artPixel
    height: width
    smooth: false
    source: Qt.resolvedUrl("../../assets/icons/" + name + ".png")
}
