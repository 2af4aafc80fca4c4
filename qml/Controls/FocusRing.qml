import QtQuick
import Lapidary.Theme

// Round its parent, while a key or a gamepad would act on it.
Surface {
    required property bool focused

    objectName: "focusRing"
    anchors.fill: parent
    anchors.margins: -Theme.border - Theme.hairline
    part: "focusRing"
    border.color: Theme.focus
    borderWidth: Theme.border
    radius: Theme.radius > 0 ? Theme.radius + Theme.border + Theme.hairline : 0
    visible: focused && Theme.showsFocus
}
