import QtQuick
import Lapidary.Theme

// An outlined arrowhead that points up.
Item {
    id: arrow

    property color color: Theme.text

    ArcItem { y: -height / 2 - Theme.hairline; anchors.horizontalCenter: parent.horizontalCenter; width: 2 * (arrow.height + 2 * Theme.hairline); height: width; color: Theme.outline; from: 154; sweep: 52; thickness: width }
    ArcItem { y: -height / 2 + Theme.border; anchors.horizontalCenter: parent.horizontalCenter; width: 2 * (arrow.height - Theme.border); height: width; color: arrow.color; from: 155; sweep: 50; thickness: width }
}
