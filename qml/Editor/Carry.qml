import QtQuick
import Lapidary.EditorTheme

// The picture of what is being dragged to the canvas. Its parent is the whole window.
Image {
    // The canvas.
    required property Item target

    function follow(picture: string, item: Item, at: point): void {
        const place = item.mapToItem(parent, at.x, at.y);
        source = picture;
        x = place.x - width / 2;
        y = place.y - height / 2;
        visible = true;
    }

    // Hides it, and returns where it was on the canvas.
    function drop(): point {
        visible = false;
        return mapToItem(target, width / 2, height / 2);
    }

    width: 1.5 * Look.swatch
    height: width
    fillMode: Image.PreserveAspectFit
    opacity: 0.8
    sourceSize.width: Look.swatch
    visible: false
}
