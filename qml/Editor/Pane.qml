import QtQuick
import Lapidary.EditorTheme

// A panel with a title. Its children fill what is under that.
Rectangle {
    id: pane

    property string title
    // Beside the title.
    property alias extras: extras.data
    default property alias content: body.data

    color: Look.panel
    clip: true

    Rectangle {
        id: head

        width: pane.width
        height: Look.row + Look.gap
        color: Look.bar

        Caption {
            x: Look.padding
            width: extras.x - x
            height: head.height
            color: Look.muted
            font.weight: Font.DemiBold
            text: pane.title
        }
        Row {
            id: extras

            x: pane.title === "" ? Look.gap : head.width - width - Look.gap
            anchors.verticalCenter: head.verticalCenter
        }
    }
    Item {
        id: body

        y: head.height
        width: pane.width
        height: pane.height - y
    }
}
