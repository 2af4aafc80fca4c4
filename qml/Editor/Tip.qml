import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// Help under its parent.
T.ToolTip {
    id: tip

    y: parent ? parent.height + Look.gap : 0
    implicitWidth: Math.min(implicitContentWidth, 1.6 * Look.side) + 2 * padding
    implicitHeight: implicitContentHeight + 2 * padding
    margins: Look.gap
    padding: 1.5 * Look.gap
    closePolicy: T.Popup.NoAutoClose
    delay: 600

    contentItem: Caption {
        text: tip.text
        wrapMode: Text.Wrap
    }
    background: Rectangle {
        color: Look.backdrop
        border.color: Look.line
        radius: Look.radius
    }
}
