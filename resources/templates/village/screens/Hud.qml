import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud as Stock
import Lapidary.Theme
import "parts"

// Conversations have a screen of their own, which screens/Dialogue.qml would replace.
Item {
    GameVariable { id: turnips; name: "turnips" }
    GameVariable { id: wanted; name: "wanted" }
    GameVariable { id: hint; name: "hint" }
    WorldClock { id: clock }

    SafeFrame {
        id: frame

        Column {
            x: Theme.margin
            y: Theme.margin
            spacing: Theme.padding

            Stock.HudPanel { Purse {} }
            Stock.HudPanel {
                visible: wanted.number > 0

                Label { text: qsTr("Turnips for Mara: %1 of %2").arg(turnips.number).arg(wanted.number) }
            }
        }

        Stock.HudPanel {
            anchors { top: frame.top; right: frame.right; margins: Theme.margin }

            Tally {
                icon: clock.hour >= 6 && clock.hour < 19 ? "sun" : "moon"
                text: qsTr("Day %1, %2:00").arg(clock.day).arg(clock.hour)
            }
        }

        Stock.HudPanel {
            anchors { horizontalCenter: frame.horizontalCenter; bottom: frame.bottom; margins: Theme.margin }
            visible: hint.text !== ""

            Prompt { action: "act"; text: qsTr(hint.text) }
        }
    }
}
