import QtQuick
import Lapidary.Theme

// Round its parent, while a key or a gamepad would act on it.
Rectangle {
    required property bool focused

    objectName: "focusRing"
    anchors.fill: parent
    anchors.margins: -Theme.border - Theme.hairline
    color: "transparent"
    border.color: Theme.focus
    border.width: Theme.border
    radius: Theme.radius > 0 ? Theme.radius + Theme.border + Theme.hairline : 0
    visible: focused && Theme.showsFocus
}
