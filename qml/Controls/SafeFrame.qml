import QtQuick
import Lapidary.Facets

// Fills the part of its parent, which fills the window, that the player is sure to see.
Item {
    anchors.fill: parent
    anchors.leftMargin: margins.left
    anchors.topMargin: margins.top
    anchors.rightMargin: margins.right
    anchors.bottomMargin: margins.bottom

    SafeMargins { id: margins }
}
