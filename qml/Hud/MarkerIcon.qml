import QtQuick
import Lapidary.Theme

// A marker's picture, or a diamond of its `color`.
Image {
    id: icon

    property color color: Theme.accent

    fillMode: Image.PreserveAspectFit
    smooth: implicitWidth > width

    Rectangle {
        anchors.centerIn: parent
        width: 0.7 * icon.width
        height: width
        antialiasing: true
        color: icon.color
        border.color: Theme.outline
        border.width: Theme.hairline
        rotation: 45
        visible: icon.status !== Image.Ready
    }
}
