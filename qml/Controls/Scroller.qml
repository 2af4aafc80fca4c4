import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Theme

// A column of controls that scrolls if it must.
Flickable {
    id: view

    default property alias content: column.data

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * Theme.gap
    boundsBehavior: Flickable.StopAtBounds
    clip: true

    T.ScrollBar.vertical: ScrollBar {}

    // The margins leave room for focus rings, and for the bar.
    ColumnLayout {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: view.width - (view.contentHeight > view.height ? 4 : 2) * Theme.gap
        spacing: 2 * Theme.gap
    }
}
