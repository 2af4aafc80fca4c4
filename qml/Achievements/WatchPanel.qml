pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// An `achievement` on the HUD. A `thorough` one has each of its criteria under it.
Rectangle {
    id: panel

    property alias achievement: details.achievement
    property bool thorough: false
    readonly property color tint: say.tint(details.colour, say.tint(look.accent, Theme.accent))

    width: (thorough ? 64 : 56) * Theme.gap
    height: column.height + 4 * Theme.gap
    color: Theme.panel
    radius: Theme.radius + Theme.gap
    visible: details.key !== "" && (thorough || !details.earned)
    Accessible.role: Accessible.StaticText
    Accessible.name: qsTr("Pinned: %1").arg(summary.heading)

    AchievementDetails { id: details }
    AchievementStyle { id: look }
    AchievementCriteria { id: criteria; achievement: panel.thorough ? details.key : "" }

    Column {
        id: column

        x: 2 * Theme.gap
        y: 2 * Theme.gap
        width: panel.width - 2 * x - Theme.gap
        spacing: 2 * Theme.gap

        Summary { id: summary; width: column.width; details: details; tint: panel.tint }
        Repeater {
            model: criteria.rows

            CriterionLine { width: column.width; brief: true; tint: panel.tint }
        }
    }

    Words { id: say }
}
