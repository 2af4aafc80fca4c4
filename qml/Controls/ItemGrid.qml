import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A grid of as many columns as fit, whose delegates take the focus themselves. Leave `Theme.gap` round each within
// its cell. `text` is its accessible name.
GridView {
    property string text: ""
    property int leastCellWidth: Theme.buttonWidth

    // With room for the scroll bar.
    cellWidth: Math.floor((width - 2 * Theme.gap) / Math.max(1, Math.floor(width / leastCellWidth)))
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    cacheBuffer: Math.max(0, 2 * cellHeight)
    currentIndex: -1
    keyNavigationEnabled: false

    Accessible.role: Accessible.List
    Accessible.name: text

    T.ScrollBar.vertical: ScrollBar {}
}
