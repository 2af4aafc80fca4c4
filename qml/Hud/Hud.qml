import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// All that is drawn over the world while it is played. No part refers to another, so a copy can do without any.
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

        readonly property int health: stats.health
        property int lastHealth: 0

        objectName: "pain"
        anchors.fill: parent
        color: Theme.danger
        opacity: 0
        visible: opacity > 0
        Component.onCompleted: lastHealth = health
        onHealthChanged: {
            if (stats.ready && health < lastHealth)
                pain.restart();
            lastHealth = health;
        }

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
        objectName: "crosshair"
        anchors.centerIn: parent
        visible: !stats.dead && !status.fromAbove
    }

    HudText {
        objectName: "storage"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.top: parent.verticalCenter
        anchors.topMargin: Theme.margin + Theme.padding
        font.pixelSize: Theme.smallText
        text: {
            if (aim.dug > 0 && !aim.canHarvest)
                return qsTr("This needs a better tool, or it drops nothing");
            return aim.slotsUsed > 0 ? aim.label + qsTr(": %1 of %2 slots used").arg(aim.slotsUsed).arg(aim.slotCount) : "";
        }
    }

    SafeFrame {
        ColumnLayout {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.margin
            spacing: Theme.gap

            HeldItemName {
                objectName: "heldName"
                // It keeps its room while it is faded out.
                visible: true
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                Layout.bottomMargin: Theme.gap
            }

            RowLayout {
                Layout.leftMargin: Theme.gap
                Layout.rightMargin: Theme.gap
                LayoutMirroring.enabled: false
                LayoutMirroring.childrenInherit: true
                spacing: 0

                HealthMeter { objectName: "health"; Layout.alignment: Qt.AlignBottom }
                Item { Layout.fillWidth: true; Layout.preferredWidth: stats.maxFullness > 0 ? Theme.margin : 0 }

                ColumnLayout {
                    Layout.alignment: Qt.AlignBottom
                    spacing: Theme.border

                    PipMeter {
                        objectName: "air"
                        layoutDirection: Qt.RightToLeft
                        value: stats.air
                        maximum: stats.maxAir
                        fullIcon: "icons/air_full.png"
                        halfIcon: "icons/air_half.png"
                        emptyIcon: "icons/air_empty.png"
                        visible: stats.air < stats.maxAir
                        Layout.alignment: Qt.AlignRight
                        Accessible.name: qsTr("Air")
                    }
                    PipMeter {
                        objectName: "fullness"
                        layoutDirection: Qt.RightToLeft
                        value: stats.fullness
                        maximum: stats.maxFullness
                        fullIcon: "icons/food_full.png"
                        halfIcon: "icons/food_half.png"
                        emptyIcon: "icons/food_empty.png"
                        Layout.alignment: Qt.AlignRight
                        Accessible.name: qsTr("Fullness")
                    }
                }
            }

            HotbarView { objectName: "hotbar"; Layout.alignment: Qt.AlignHCenter }
        }

        PickupFeed {
            x: Theme.margin
            anchors.bottom: parent.verticalCenter
            anchors.bottomMargin: -2 * Theme.slotSize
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
