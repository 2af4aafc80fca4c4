pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// One `achievement`, by its id, with each of its criteria.
AchievementPage {
    id: page

    property string achievement: ""
    readonly property color tint: say.tint(details.colour, accent)
    readonly property bool pinned: pin.achievement === achievement
    readonly property bool canPin: details.key !== "" && !details.earned && !details.masked
    readonly property bool narrow: hero.width < 0.75 * Theme.pageWidth

    title: details.masked ? say.secretName : details.name

    AchievementDetails { id: details; achievement: page.achievement }
    AchievementDetails { id: before; achievement: details.follows }
    AchievementCriteria { id: criteria; achievement: page.achievement }
    AchievementPin { id: pin }

    Panel {
        id: hero

        Layout.fillWidth: true
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        implicitHeight: heroRow.implicitHeight + 2 * Theme.margin
        border.color: details.earned ? page.tint : Theme.controlBorder
        visible: details.key !== ""

        RowLayout {
            id: heroRow

            x: Theme.margin
            y: Theme.margin
            width: hero.width - 2 * Theme.margin
            spacing: 1.25 * Theme.margin

            Medal {
                Layout.alignment: Qt.AlignTop
                implicitWidth: (page.narrow ? 18 : 36) * Theme.gap
                earned: details.earned
                icon: details.icon
                masked: details.masked
                tint: page.tint
            }
            ColumnLayout {
                spacing: 2 * Theme.gap

                Hint {
                    Layout.fillWidth: true
                    color: page.tint
                    font.weight: Theme.bold
                    text: (details.category === "" ? "" : details.category + "  ·  ") + say.points(details.points)
                }
                Label {
                    Layout.fillWidth: true
                    font.pixelSize: page.narrow ? Theme.bodyText : Theme.headingText
                    maximumLineCount: 6
                    text: details.masked ? say.secretDescription : details.description
                    wrapMode: Text.Wrap
                }
                Label { Layout.fillWidth: true; color: page.tint; text: qsTr("Reward: %1").arg(details.reward); visible: details.reward !== ""; wrapMode: Text.Wrap }
                Label { Layout.fillWidth: true; text: qsTr("Earned on %1").arg(say.date(details.earnedAt)); visible: details.earned }
                Tally {
                    Layout.fillWidth: true
                    progress: details.progress
                    text: qsTr("%1%").arg(Math.floor(100 * details.progress))
                    tint: page.tint
                    visible: !details.earned && !details.masked
                }
            }
        }
    }

    RowLayout {
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        spacing: 2 * Theme.gap
        visible: page.canPin || before.key !== ""

        Button {
            focus: visible
            highlighted: !page.pinned
            text: page.pinned ? qsTr("Unpin") : qsTr("Pin to the HUD")
            visible: page.canPin
            onClicked: Shell.pin(page.pinned ? "" : page.achievement)
        }
        Button {
            Layout.fillWidth: true
            Layout.maximumWidth: implicitWidth
            text: qsTr("Follows: %1").arg(before.masked ? say.secretName : before.name)
            visible: before.key !== ""
            onClicked: Shell.open("AchievementDetail", { "achievement": before.key })
        }
        Item { Layout.fillWidth: true }
    }

    ItemList {
        id: list

        Layout.fillWidth: true
        Layout.fillHeight: true
        model: criteria.rows
        placeholder: !details.ready ? qsTr("Loading…") : details.key === "" ? qsTr("There is no such achievement.") : ""
        spacing: Theme.gap
        text: qsTr("Criteria")

        // A card, so that a gamepad can scroll from one to the next.
        delegate: Card {
            id: card

            required property var model

            width: list.rowWidth
            verticalPadding: Theme.padding
            text: line.words
            background: Panel { radius: Theme.radius; FocusRing { focused: card.activeFocus } }
            contentItem: line

            CriterionLine {
                id: line

                kind: card.model.kind
                depth: card.model.depth
                label: card.model.label
                met: card.model.met
                progress: card.model.progress
                value: card.model.value
                goal: card.model.goal
                within: card.model.within
                things: card.model.things
                tint: page.tint
            }
        }
    }

    Words { id: say }
}
