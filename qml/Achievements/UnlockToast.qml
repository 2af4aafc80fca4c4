import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// Tells of an `achievement` that has just been earned.
Panel {
    id: toast

    property alias achievement: details.achievement
    property bool rehearsal: false
    readonly property color tint: say.tint(details.colour, say.tint(look.accent, Theme.accent))

    height: Math.max(medal.height, words.height) + 2 * Theme.padding
    border.color: tint
    border.width: Theme.border
    Accessible.role: Accessible.AlertMessage
    Accessible.name: headline.text + ": " + name.text

    AchievementDetails { id: details }
    AchievementStyle { id: look }

    Medal { id: medal; anchors.left: parent.left; anchors.leftMargin: Theme.padding; y: Math.round((toast.height - height) / 2); earned: true; icon: details.icon; tint: toast.tint }
    Column {
        id: words

        anchors.left: parent.left
        anchors.leftMargin: Theme.padding + medal.width + Theme.margin
        y: Math.round((toast.height - height) / 2)
        width: toast.width - x - Theme.padding
        spacing: Theme.border

        Hint {
            id: headline

            width: words.width
            color: toast.tint
            font.weight: Theme.bold
            text: toast.rehearsal ? qsTr("Would be earned") : qsTr("Achievement earned")
            Accessible.ignored: true
        }
        Heading { id: name; width: words.width; maximumLineCount: 2; text: details.masked ? say.secretName : details.name; wrapMode: Text.Wrap; Accessible.ignored: true }
        Hint {
            width: words.width
            maximumLineCount: 2
            text: "★ " + details.points + (details.reward === "" ? "" : "  ·  " + details.reward)
            wrapMode: Text.Wrap
        }
    }

    Words { id: say }
}
