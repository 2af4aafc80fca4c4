import QtQuick
import Lapidary.Theme

// A square button that shows its `image`, or else the first letter of its `text`.
Button {
    id: button

    property url image

    implicitWidth: Math.round(1.1 * Theme.slotSize)
    implicitHeight: implicitWidth
    padding: 2 * Theme.gap
    horizontalPadding: padding

    contentItem: Heading {
        color: button.textColor
        horizontalAlignment: Text.AlignHCenter
        text: String(button.image) !== "" ? "" : Array.from(button.text).slice(0, 1).join("")
        Accessible.ignored: true

        Image {
            anchors.fill: parent
            fillMode: Image.PreserveAspectFit
            smooth: implicitWidth > width
            source: Paths.resolve(button.image, button)
        }
    }
}
