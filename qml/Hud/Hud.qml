import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// All that is drawn over the world while it is played.
Item {
    id: hud

    property bool showsDetails: false

    AimedBlock { id: aim }
    InputDevice { id: input }
    ViewStatus { id: status }
    PlayerStats { id: stats }

    Shortcut {
        sequences: ["F3", "Shift+F3", "Ctrl+F3"]
        autoRepeat: false
        onActivated: hud.showsDetails = !hud.showsDetails
    }

    Rectangle {
        id: flash

        objectName: "pain"
        anchors.fill: parent
        color: Theme.danger
        opacity: 0
        visible: opacity > 0

        NumberAnimation {
            id: pain

            target: flash
            property: "opacity"
            from: 0.35
            to: 0
            duration: Theme.slow
        }
    }

    Rectangle {
        objectName: "death"
        anchors.fill: parent
        color: Theme.dangerVeil
        visible: stats.dead

        HudText {
            anchors.centerIn: parent
            font.pixelSize: Theme.titleText
            font.weight: Theme.bold
            text: qsTr("You died")
        }
    }

    Crosshair {
        id: crosshair

        objectName: "crosshair"
        anchors.centerIn: parent
        visible: !stats.dead && !status.fromAbove
    }

    HudText {
        objectName: "storage"
        anchors.horizontalCenter: crosshair.horizontalCenter
        anchors.top: crosshair.bottom
        anchors.topMargin: Theme.margin
        font.pixelSize: Theme.smallText
        text: {
            if (aim.dug > 0 && !aim.canHarvest)
                return qsTr("This needs a better tool, or it drops nothing");
            return aim.slotsUsed > 0 ? aim.label + qsTr(": %1 of %2 slots used").arg(aim.slotsUsed).arg(aim.slotCount) : "";
        }
    }

    SafeFrame {
        id: frame

        // They end with the hotbar, unless it is too short for them.
        readonly property real metersWidth: Math.max(hotbar.width - 2 * Theme.gap, hearts.width + (food.width > 0 ? food.width + Theme.margin : 0))

        HotbarView {
            id: hotbar

            objectName: "hotbar"
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.margin
        }

        HealthMeter {
            id: hearts

            objectName: "health"
            LayoutMirroring.enabled: false
            LayoutMirroring.childrenInherit: true
            x: Math.round((frame.width - frame.metersWidth) / 2)
            anchors.bottom: hotbar.top
            anchors.margins: Theme.gap

            onHurt: pain.restart()
        }

        PipMeter {
            objectName: "air"
            x: hearts.x + frame.metersWidth - width
            anchors.bottom: food.top
            anchors.margins: Theme.border
            layoutDirection: Qt.RightToLeft
            LayoutMirroring.enabled: false
            value: stats.air
            maximum: stats.maxAir
            fullIcon: "icons/air_full.png"
            halfIcon: "icons/air_half.png"
            emptyIcon: "icons/air_empty.png"
            visible: stats.air < stats.maxAir

            Accessible.name: qsTr("Air")
        }

        PickupFeed {
            x: Theme.margin
            anchors.bottom: parent.verticalCenter
            anchors.bottomMargin: -2 * Theme.slotSize
        }

        PipMeter {
            id: food

            objectName: "fullness"
            x: hearts.x + frame.metersWidth - width
            anchors.bottom: hotbar.top
            anchors.margins: Theme.gap
            layoutDirection: Qt.RightToLeft
            LayoutMirroring.enabled: false
            value: stats.fullness
            maximum: stats.maxFullness
            fullIcon: "icons/food_full.png"
            halfIcon: "icons/food_half.png"
            emptyIcon: "icons/food_empty.png"
            Accessible.name: qsTr("Fullness")
        }

        HeldItemName {
            objectName: "heldName"
            anchors.horizontalCenter: hotbar.horizontalCenter
            width: Math.max(hotbar.width, Theme.buttonWidth)
            anchors.bottom: hearts.top
            anchors.bottomMargin: 2 * Theme.gap + (stats.air < stats.maxAir ? hearts.height : 0)
        }

        // While it is closed, its facets cost nothing.
        Loader {
            objectName: "details"
            x: Theme.margin
            y: Theme.margin
            active: hud.showsDetails
            sourceComponent: DebugOverlay {}
        }

        ControlsCard {
            objectName: "controls"
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: Theme.margin
            visible: status.awaitingClick
        }

        PlayerJoinPrompt {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            anchors.margins: Theme.margin
        }

        Prompt {
            objectName: "pausePrompt"
            anchors.right: parent.right
            anchors.top: parent.top
            anchors.margins: Theme.margin
            action: "pause"
            visible: input.device === "gamepad"
        }
    }
}
