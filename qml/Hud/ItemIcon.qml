import QtQuick

// An item's picture, drawn for the size that it has.
Image {
    required property int size

    width: size
    height: size
    sourceSize.width: size
}
