import QtQuick

// A nine-patch that covers `size`, with each pixel of its picture as `pixel` of the window's.
BorderImage {
    id: image

    required property size size
    required property real pixel
    property var borders: []
    property bool tiles: false
    readonly property int third: Math.floor(Math.min(sourceSize.width, sourceSize.height) / 3)

    width: Math.round(size.width) / pixel
    height: Math.round(size.height) / pixel
    border { left: image.borders[0] ?? image.third; top: image.borders[1] ?? image.third; right: image.borders[2] ?? image.third; bottom: image.borders[3] ?? image.third }
    horizontalTileMode: tiles ? BorderImage.Repeat : BorderImage.Stretch
    verticalTileMode: horizontalTileMode
    scale: pixel
    transformOrigin: Item.TopLeft
}
