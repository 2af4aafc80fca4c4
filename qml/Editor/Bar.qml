import QtQuick
import QtQuick.Templates as T
import Lapidary.EditorTheme

// A thin scroll bar, which shows only where there is more to see.
T.ScrollBar {
    id: bar

    implicitWidth: 2 * Look.gap
    implicitHeight: 2 * Look.gap
    padding: Look.scale
    minimumSize: 0.06
    visible: size < 0.999

    contentItem: Rectangle {
        color: Look.muted
        opacity: bar.pressed || bar.hovered ? 0.8 : 0.35
        radius: Look.radius
    }
}
