import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A list whose delegates take the focus themselves. Make each `rowWidth` wide. `text` is its accessible name.
ListView {
    id: list

    property string text: ""
    // Shown while it is empty.
    property string placeholder: ""
    readonly property real rowWidth: width - (contentHeight > height ? 4 : 2) * Theme.gap

    leftMargin: Theme.gap
    topMargin: Theme.gap
    bottomMargin: Theme.gap
    spacing: 2 * Theme.gap
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    // The focus can move only to rows that exist.
    cacheBuffer: 10 * Theme.controlHeight
    currentIndex: -1
    keyNavigationEnabled: false

    Accessible.role: Accessible.List
    Accessible.name: text

    T.ScrollBar.vertical: ScrollBar {}

    Label {
        parent: list
        anchors.fill: parent
        color: Theme.mutedText
        horizontalAlignment: Text.AlignHCenter
        text: list.placeholder
        visible: list.count === 0
        wrapMode: Text.Wrap
    }
}
