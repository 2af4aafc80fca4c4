import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud as Stock
import Lapidary.Theme
import "parts"

// It keeps to the edges, where no bullet comes from.
Item {
    GameVariable { id: wave; name: "wave" }
    GameVariable { id: score; name: "score" }
    GameVariable { id: coins; name: "coins" }
    GameVariable { id: timeLeft; name: "timeLeft" }
    GameVariable { id: foesLeft; name: "foesLeft" }
    GameVariable { id: dash; name: "dashCharge" }
    GameVariable { id: boss; name: "bossShare" }
    EntityComponent { id: partnerState; entity: "player2"; component: "partner" }
    InputDevice { id: input }
    PlayerStats { id: stats }

    HoverHandler { cursorShape: Qt.CrossCursor }

    Rectangle {
        id: pain

        property int health: 0

        anchors.fill: parent
        border.color: Theme.danger
        border.width: Theme.margin
        color: "transparent"
        opacity: 0
        visible: opacity > 0

        Connections {
            target: hearts
            function onFullChanged(): void {
                if (hearts.full < pain.health)
                    fading.restart();
                pain.health = hearts.full;
            }
        }
        NumberAnimation { id: fading; target: pain; property: "opacity"; from: 0.7; to: 0; duration: 2 * Theme.slow }
    }

    SafeFrame {
        id: frame

        readonly property bool narrow: width < Theme.pageWidth

        Column {
            id: vitals

            x: Theme.margin
            y: Theme.margin
            spacing: Theme.gap

            Hearts { id: hearts; objectName: "health" }
            DashMeter { charge: dash.number }

            PartnerHearts { id: partner; objectName: "partnerHealth" }
            DashMeter { visible: partner.joined; charge: partnerState.fields.dashCharge ?? 1; color: partner.color }

            // The second keeper's controls, while the first's are shown.
            Column {
                spacing: Theme.gap
                visible: partner.joined && hints.visible

                Prompt { player: 2; action: "lookUp" }
                Prompt { player: 2; action: "fire" }
                Prompt { player: 2; action: "dash" }
            }

            Stock.PlayerJoinPrompt {}
        }

        Row {
            x: frame.narrow ? Theme.margin : (frame.width - width) / 2
            y: frame.narrow ? vitals.y + vitals.height + Theme.gap : Theme.margin
            spacing: 1.5 * Theme.margin

            Figure {
                objectName: "wave"
                height: clock.height
                color: Theme.accent
                text: qsTr("Wave %1").arg(wave.number)
            }
            Tally {
                id: clock

                objectName: "timeLeft"
                color: timeLeft.number <= 10 && boss.number > 0 ? Theme.danger : Theme.text
                icon: "clock"
                text: timeLeft.text
            }
            Tally { objectName: "foesLeft"; icon: "skull"; text: foesLeft.text }
        }

        Column {
            id: winnings

            // A touch screen has its pause button in the corner.
            x: frame.width - width - Theme.margin - (input.device === "touch" ? Theme.slotSize + Theme.margin : 0)
            y: Theme.padding

            Figure {
                objectName: "score"
                anchors.right: winnings.right
                font.pixelSize: 1.5 * Theme.headingText
                text: score.text
            }
            Tally { objectName: "coins"; anchors.right: winnings.right; icon: "coin"; text: coins.text }
        }

        Column {
            anchors.horizontalCenter: frame.horizontalCenter
            anchors.bottom: frame.bottom
            anchors.bottomMargin: Theme.margin
            spacing: Theme.gap
            visible: boss.number > 0

            Figure { anchors.horizontalCenter: parent.horizontalCenter; text: qsTr("The Warden") }
            Meter {
                objectName: "boss"
                width: Math.min(2 * Theme.buttonWidth, frame.width - 2 * Theme.margin)
                height: Theme.padding
                color: Theme.danger
                maximum: 1
                text: qsTr("The Warden")
                value: boss.number
            }
        }

        Row {
            id: hints

            anchors.horizontalCenter: frame.horizontalCenter
            anchors.bottom: frame.bottom
            anchors.bottomMargin: Theme.margin
            spacing: 1.5 * Theme.margin
            visible: wave.number === 1 && score.number < 600 && boss.number <= 0 && input.device !== "touch" && !stats.dead

            Prompt { action: "fire" }
            Prompt { action: "dash" }
            Prompt { action: "pause" }
        }
    }
}
