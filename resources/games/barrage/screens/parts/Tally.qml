import QtQuick
import Lapidary.Theme

// An `icon` and a number.
Row {
    id: tally

    required property string icon
    property alias text: figure.text
    property alias color: figure.color

    spacing: 2 * Theme.gap

    Icon { id: picture; name: tally.icon }
    Figure { id: figure; height: picture.height }
}
