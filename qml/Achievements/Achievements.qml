pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// All of a game's achievements, as a grid, a list or a tree.
AchievementPage {
    id: page

    readonly property string layout: layouts.chosen || look.layout
    readonly property bool narrow: totalsPanel.width < 0.75 * Theme.pageWidth
    readonly property var counts: [totals.total, totals.begun, totals.total - totals.begun - totals.earned, totals.earned]

    function counted(label: string, index: int): string {
        return page.narrow ? label : label + "  " + page.counts[index];
    }

    title: qsTr("Achievements")
    mostWidth: 4 * Theme.buttonWidth
    Keys.forwardTo: page.layout === "tree" ? [] : [tabs]
    actions: Chooser {
        id: layouts

        title: qsTr("View")
        current: page.layout
        choices: [{ "key": "grid", "label": qsTr("Grid") }, { "key": "list", "label": qsTr("List") }, { "key": "tree", "label": qsTr("Tree") }]
        visible: totals.total > 0
    }

    AchievementTotals { id: totals }
    AchievementStyle { id: look }
    AchievementList {
        id: found

        tab: ["all", "begun", "locked", "earned"][tabs.currentIndex] ?? "all"
        sort: sorts.current
        category: categories.current
        search: search.text
    }

    TotalsPanel { id: totalsPanel; Layout.fillWidth: true; Layout.leftMargin: Theme.gap; Layout.rightMargin: Theme.gap }

    GridLayout {
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        columns: totalsPanel.width < 3.8 * Theme.buttonWidth ? 1 : 2
        columnSpacing: 2 * Theme.gap
        rowSpacing: 2 * Theme.gap
        visible: page.layout !== "tree" && totals.total > 0

        TabBar {
            id: tabs

            Layout.fillWidth: true
            Layout.preferredWidth: 1

            TabButton { bar: tabs; focus: true; text: page.counted(qsTr("All"), 0); Accessible.name: qsTr("All") }
            TabButton { bar: tabs; text: page.counted(qsTr("In progress"), 1); Accessible.name: qsTr("In progress") }
            TabButton { bar: tabs; text: page.counted(qsTr("Locked"), 2); Accessible.name: qsTr("Locked") }
            TabButton { bar: tabs; text: page.counted(qsTr("Earned"), 3); Accessible.name: qsTr("Earned") }
        }
        RowLayout {
            Layout.preferredWidth: 1
            spacing: 2 * Theme.gap

            TextField { id: search; Layout.fillWidth: true; Layout.preferredWidth: 1; placeholderText: qsTr("Search") }
            Chooser {
                id: categories

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                title: qsTr("Category")
                choices: Array.of({ "key": "", "label": qsTr("All categories") }).concat(look.categories)
                visible: choices.length > 1
            }
            Chooser {
                id: sorts

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                title: qsTr("Sort")
                current: chosen || "order"
                choices: [{ "key": "order", "label": qsTr("In order") }, { "key": "progress", "label": qsTr("Nearest first") },
                          { "key": "date", "label": qsTr("Latest first") }, { "key": "points", "label": qsTr("By points") },
                          { "key": "name", "label": qsTr("By name") }]
            }
        }
    }

    Item {
        id: room

        Layout.fillWidth: true
        Layout.fillHeight: true

        ItemGrid {
            id: grid

            anchors.fill: parent
            anchors.rightMargin: -2 * Theme.gap
            cellWidth: Math.floor((width - 2 * Theme.gap) / (page.layout === "list" ? 1 : Math.max(1, Math.floor(width / (1.15 * Theme.buttonWidth)))))
            cellHeight: (cellWidth > 2 * Theme.buttonWidth ? 25 : 31) * Theme.gap + (Theme.pixelFont ? Math.round(1.5 * Theme.smallText) : 0)
            model: page.layout === "tree" ? null : found.rows
            text: page.title
            visible: page.layout !== "tree"

            delegate: AchievementCard { width: grid.cellWidth; height: grid.cellHeight; accent: page.accent }
        }
        // A Loader of Qt 6.4 cannot make a bound component.
        Repeater {
            model: page.layout === "tree" ? 1 : 0

            AchievementTreeView { width: room.width; height: room.height; accent: page.accent; generations: look.generations }
        }
        Label {
            objectName: "emptyState"
            anchors.fill: parent
            color: Theme.mutedText
            horizontalAlignment: Text.AlignHCenter
            text: !totals.ready ? qsTr("Loading…")
                : totals.total === 0 ? qsTr("This game has no achievements.")
                : search.text !== "" || categories.current !== "" ? qsTr("Nothing here matches. Try another search or category.")
                : ["", qsTr("Nothing is under way yet. Play on, and your progress shows here."), qsTr("You have begun them all."),
                   qsTr("Nothing is earned yet. The first is rarely far away.")][tabs.currentIndex] ?? ""
            visible: totals.total === 0 || (grid.visible && found.count === 0)
            wrapMode: Text.Wrap
        }
    }
}
