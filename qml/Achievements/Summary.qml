import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// An achievement in little room: its icon, a `heading`, and its progress or its points.
Item {
    id: summary

    required property AchievementDetails details
    property color tint: Theme.accent
    property string heading: details.masked ? say.secretName : details.name

    implicitHeight: 12 * Theme.gap

    Medal {
        id: medal

        y: Math.round((summary.height - height) / 2)
        width: 12 * Theme.gap
        earned: summary.details.earned
        icon: summary.details.icon
        masked: summary.details.masked
        tint: summary.tint
    }
    Column {
        anchors.left: parent.left
        anchors.leftMargin: medal.width + Theme.padding
        y: Math.round((summary.height - height) / 2)
        width: summary.width - x
        spacing: Theme.gap

        Hint { width: parent.width; color: Theme.text; font.weight: Theme.bold; text: summary.heading; Accessible.ignored: true }
        Tally {
            id: tally

            width: parent.width
            progress: summary.details.progress
            text: say.counter(summary.details.value, summary.details.goal)
            tint: summary.tint
            visible: !summary.details.earned && !summary.details.masked
        }
        Hint { color: summary.details.earned ? summary.tint : Theme.mutedText; text: "★ " + summary.details.points; visible: !tally.visible }
    }

    Words { id: say }
}
