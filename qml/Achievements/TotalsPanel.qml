pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The count, the points and the time played, and why nothing is earned if that is so.
Panel {
    id: panel

    readonly property color accent: say.tint(look.accent, Theme.accent)
    readonly property bool narrow: width < 0.75 * Theme.pageWidth

    implicitHeight: column.implicitHeight + 2 * Theme.padding

    AchievementTotals { id: totals }
    AchievementStyle { id: look }

    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.padding
        width: panel.width - 2 * Theme.margin
        spacing: 2 * Theme.gap

        GridLayout {
            columns: panel.narrow ? 3 : 4
            columnSpacing: (panel.narrow ? 1 : 2) * Theme.margin
            rowSpacing: 2 * Theme.gap

            LayoutRepeater {
                model: 3

                ColumnLayout {
                    id: figure

                    required property int index

                    Layout.fillWidth: panel.narrow
                    spacing: 0

                    Heading {
                        objectName: ["totalEarned", "totalPoints", "totalTime"][figure.index]
                        Layout.fillWidth: true
                        font.pixelSize: panel.narrow ? Theme.bodyText : Theme.headingText
                        text: figure.index === 0 ? say.count(totals.earned) + " / " + say.count(totals.total)
                            : figure.index === 1 ? say.count(totals.points) + " / " + say.count(totals.totalPoints)
                            : totals.minutes < 60 ? qsTr("%1 min").arg(totals.minutes)
                            : qsTr("%1 h %2 min").arg(Math.floor(totals.minutes / 60)).arg(totals.minutes % 60)
                    }
                    Hint { Layout.fillWidth: true; text: [qsTr("earned"), qsTr("points"), qsTr("played")][figure.index] }
                }
            }
            RowLayout {
                Layout.columnSpan: panel.narrow ? 3 : 1
                spacing: Theme.padding

                Meter {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.padding
                    color: panel.accent
                    maximum: Math.max(1, totals.total)
                    text: qsTr("Progress")
                    value: totals.earned
                }
                Heading { color: panel.accent; text: qsTr("%1%").arg(Math.floor(100 * totals.earned / Math.max(1, totals.total))) }
            }
        }
        Hint {
            objectName: "barred"
            Layout.fillWidth: true
            color: Qt.lighter(Theme.danger, 1.4)
            font.weight: Theme.bold
            text: totals.barred === "playtest" ? qsTr("This is a playtest. Progress shows, but nothing is earned or kept.")
                : totals.barred === "profile" ? qsTr("Your profile cannot be read, so nothing that you earn now is kept.")
                : totals.barred === "past" ? qsTr("This is the past, where nothing is earned.")
                : qsTr("Cheats or rewinding have been used in this world, so it earns nothing.")
            visible: totals.barred !== ""
            wrapMode: Text.Wrap
        }
    }

    Words { id: say }
}
