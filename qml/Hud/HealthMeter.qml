import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The player's hearts. They flash and jolt when hurt, and throb in danger.
Item {
    id: meter

    readonly property int value: stats.health
    property int lastHealth: 0

    signal hurt

    implicitWidth: hearts.width
    implicitHeight: hearts.height

    Component.onCompleted: lastHealth = stats.health

    Route { id: route }
    PlayerStats {
        id: stats

        onHealthChanged: {
            if (ready && health < meter.lastHealth) {
                blink.restart();
                meter.hurt();
            }
            meter.lastHealth = health;
        }
    }

    Rectangle {
        id: glare

        objectName: "heartFlash"
        anchors.fill: hearts
        anchors.margins: -Theme.border
        color: Theme.text
        opacity: 0
        radius: Theme.radius
        visible: opacity > 0
    }

    PipMeter {
        id: hearts

        objectName: "pips"
        value: stats.health
        maximum: stats.maxHealth
        fullIcon: "icons/heart_full.png"
        halfIcon: "icons/heart_half.png"
        emptyIcon: "icons/heart_empty.png"

        Accessible.name: qsTr("Health")

        SequentialAnimation on opacity {
            running: stats.inDanger && route.steering && !Theme.reducedMotion
            loops: Animation.Infinite
            alwaysRunToEnd: true

            NumberAnimation { to: 0.45; duration: Theme.slow }
            NumberAnimation { to: 1; duration: Theme.slow }
        }
    }

    ParallelAnimation {
        id: blink

        NumberAnimation { target: glare; property: "opacity"; from: 0.9; to: 0; duration: 2 * Theme.slow }
        NumberAnimation {
            target: hearts
            property: "y"
            from: -2 * Theme.gap
            to: 0
            duration: Theme.slow
            easing.type: Easing.OutBounce
        }
    }
}
