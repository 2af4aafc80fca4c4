import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// An `icon` from assets/images, and a number.
Row {
    id: tally

    required property string icon
    property alias text: figure.text

    spacing: Theme.gap

    Image {
        width: 16 * Theme.artPixel
        height: width
        smooth: false
        source: Qt.resolvedUrl("../../assets/images/" + tally.icon + ".png")
    }
    Heading { id: figure; anchors.verticalCenter: tally.verticalCenter }
}
