import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// A row of an AchievementList. It opens the page of details.
Item {
    id: cell

    required property string key
    required property string name
    required property string description
    required property string icon
    required property int points
    required property string colour
    required property string reward
    required property bool masked
    required property bool earned
    required property real earnedAt
    required property real progress
    required property real value
    required property real goal
    property color accent: Theme.accent
    readonly property color tint: say.tint(colour, accent)

    Card {
        id: card

        anchors.fill: parent
        anchors.margins: Theme.gap
        text: cell.masked ? say.secretName : cell.name
        Accessible.description: Array.of(about.text, say.points(cell.points), cell.earned ? date.text : qsTr("%1%").arg(Math.floor(100 * cell.progress)), prize.text).join(" ")
        onClicked: Shell.open("AchievementDetail", { "achievement": cell.key })

        background: Face {
            control: card
            down: card.down
            tint: cell.earned && !Theme.highContrast ? Qt.tint(Theme.control, Qt.alpha(cell.tint, 0.14)) : Theme.surface
            border.color: cell.earned ? Qt.alpha(cell.tint, 0.6) : Theme.controlBorder
        }
        contentItem: body

        Item {
            id: body

            readonly property real inset: medal.width + Theme.padding

            Medal { id: medal; y: Math.round((body.height - height) / 2); icon: cell.icon; tint: cell.tint; earned: cell.earned; masked: cell.masked }
            Label {
                id: title

                anchors.left: parent.left
                anchors.leftMargin: body.inset
                width: worth.x - x - Theme.gap
                color: cell.masked ? Theme.mutedText : Theme.text
                font.weight: Theme.bold
                text: card.text
                Accessible.ignored: true
            }
            Hint {
                id: worth

                anchors.right: parent.right
                height: title.height
                color: cell.earned ? cell.tint : Theme.mutedText
                font.weight: Theme.bold
                text: "★ " + cell.points
                Accessible.ignored: true
            }
            Hint {
                id: about

                anchors.left: parent.left
                anchors.leftMargin: body.inset
                y: title.height + Theme.border
                width: body.width - x
                height: Math.max(0, (prize.visible ? prize.y : foot.y) - y)
                text: cell.masked ? say.secretDescription : cell.description
                verticalAlignment: Text.AlignTop
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }
            Hint {
                id: prize

                anchors.left: parent.left
                anchors.leftMargin: body.inset
                y: foot.y - height - Theme.hairline
                width: body.width - x
                color: cell.tint
                text: visible ? qsTr("Reward: %1").arg(cell.reward) : ""
                visible: cell.reward !== ""
                Accessible.ignored: true
            }
            Tally {
                id: foot

                anchors.left: parent.left
                anchors.leftMargin: body.inset
                y: body.height - height
                width: body.width - x
                progress: cell.progress
                text: say.counter(cell.value, cell.goal)
                tint: cell.tint
                visible: !cell.earned && !cell.masked
            }
            Hint {
                id: date

                anchors.left: parent.left
                anchors.leftMargin: body.inset
                y: foot.y
                width: body.width - x
                color: Theme.text
                text: cell.earned ? qsTr("Earned on %1").arg(say.date(cell.earnedAt)) : ""
                Accessible.ignored: true
            }
        }
    }

    Words { id: say }
}
