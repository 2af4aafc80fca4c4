import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// A button for an entry of a list or a grid. Give it a `contentItem` to show more than its `text`.
T.ItemDelegate {
    id: card

    implicitWidth: Theme.buttonWidth
    implicitHeight: Math.max(Theme.controlHeight, implicitContentHeight + topPadding + bottomPadding)
    horizontalPadding: Theme.padding
    verticalPadding: 2 * Theme.gap
    focusPolicy: Qt.StrongFocus
    hoverEnabled: true

    Accessible.name: text

    contentItem: Label {
        color: (card.background as Face)?.textColor ?? (card.enabled ? Theme.text : Theme.disabledText)
        text: card.text
        Accessible.ignored: true
    }
    background: Face {
        control: card
        down: card.down
    }
}
