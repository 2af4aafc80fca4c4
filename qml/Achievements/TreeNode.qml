import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// One achievement of the tree, with a line that has this `reach` towards its parent.
Card {
    id: node

    property alias achievement: details.achievement
    property color accent: Theme.accent
    property int reach: 0
    readonly property color tint: say.tint(details.colour, accent)

    horizontalPadding: 2 * Theme.gap
    text: details.masked ? say.secretName : details.name
    Accessible.description: details.earned ? qsTr("Earned") : qsTr("%1%").arg(Math.floor(100 * details.progress))
    onClicked: Shell.open("AchievementDetail", { "achievement": node.achievement })

    background: Face {
        control: node
        down: node.down
        tint: details.earned && !Theme.highContrast ? Qt.tint(Theme.control, Qt.alpha(node.tint, 0.14)) : Theme.surface
        border.color: details.earned ? Qt.alpha(node.tint, 0.6) : Theme.controlBorder

        Rectangle {
            x: -width
            y: node.height / 2
            width: node.reach
            height: Theme.border
            color: details.earned ? node.tint : Theme.disabledText
        }
    }
    contentItem: Summary { details: details; tint: node.tint; heading: node.text }

    AchievementDetails { id: details }
    Words { id: say }
}
