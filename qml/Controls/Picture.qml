import QtQuick
import Lapidary.Theme

// An image that fills its place, or the first letter of its `name` where there is none.
Rectangle {
    id: picture

    property alias source: image.source
    property string name: ""

    color: Theme.backdrop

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
        fillMode: Image.PreserveAspectCrop
        mipmap: true
    }
}
