import QtQuick
import Lapidary.Theme

// An image that fills its place, or the first letter of its `name` where there is none.
Rectangle {
    id: picture

    property url source
    property string name: ""
    // Whether all of the image shows, and not only what fills the place.
    property bool fits: false

    color: image.status === Image.Ready ? "transparent" : Theme.backdrop

    Heading {
        anchors.centerIn: parent
        color: Theme.disabledText
        text: Array.from(picture.name).slice(0, 1).join("")
        visible: image.status !== Image.Ready
        Accessible.ignored: true
    }

    Image {
        id: image

        anchors.fill: parent
        fillMode: picture.fits ? Image.PreserveAspectFit : Image.PreserveAspectCrop
        mipmap: smooth
        smooth: picture.smooth
        source: Paths.resolve(picture.source, picture)
    }
}
