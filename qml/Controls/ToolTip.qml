import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A line of help over its parent.
T.ToolTip {
    id: tip

    readonly property Surface ground: background as Surface

    x: parent ? (parent.width - implicitWidth) / 2 : 0
    y: -implicitHeight - 2 * Theme.gap
    implicitWidth: Math.min(contentWidth, Theme.buttonWidth) + leftPadding + rightPadding
    implicitHeight: contentHeight + topPadding + bottomPadding
    margins: Theme.gap
    padding: 2 * Theme.gap
    closePolicy: T.Popup.NoAutoClose
    delay: 600

    contentItem: Hint {
        color: tip.ground?.isSkinned ? tip.ground.skin.textColor : Theme.text
        text: tip.text
        wrapMode: Text.Wrap
    }
    background: Panel {
        part: "toolTip"
        fill: Theme.backdrop
        border.color: Theme.line
        radius: Theme.radius
    }
}
