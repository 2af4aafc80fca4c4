import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// It lies over every other screen: the toast of an achievement, and the one that is pinned.
Item {
    id: overlay

    readonly property bool playtest: totals.barred === "playtest"

    AchievementToast { id: news }
    AchievementPin { id: pin }
    AchievementTotals { id: totals }
    Route { id: route }

    SafeFrame {
        id: frame

        Column {
            x: Theme.margin
            y: 7.5 * Theme.margin
            spacing: 2 * Theme.gap
            visible: route.steering

            WatchPanel { objectName: "pinned"; achievement: pin.achievement; thorough: overlay.playtest }
            WatchPanel { objectName: "latest"; achievement: overlay.playtest && totals.latest !== pin.achievement ? totals.latest : ""; thorough: true }
        }
        UnlockToast {
            objectName: "unlockToast"
            x: frame.width - width - Theme.margin + (1 - opacity) * 4 * Theme.margin
            y: 7.5 * Theme.margin
            width: Math.min(1.1 * Theme.buttonWidth, frame.width - 2 * Theme.margin)
            achievement: news.achievement
            opacity: news.shown ? 1 : 0
            rehearsal: overlay.playtest
            visible: opacity > 0

            Behavior on opacity {
                NumberAnimation { duration: Theme.slow; easing.type: Easing.OutCubic }
            }
        }
    }
}
