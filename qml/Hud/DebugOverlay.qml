import QtQuick
import Lapidary.Facets
import Lapidary.Theme

HudPanel {
    id: overlay

    readonly property list<string> compass: [qsTr("north"), qsTr("east"), qsTr("south"), qsTr("west")]

    function twoDigits(value: int): string {
        return (value < 10 ? "0" : "") + value;
    }

    AimedBlock { id: aim }
    Diagnostics { id: figures }
    PlayerPlace { id: place }
    WorldClock { id: clock }

    FactTable {
        FactName { text: qsTr("Position") }
        FactValue {
            objectName: "position"
            text: "%1, %2, %3".arg(place.x.toFixed(2)).arg(place.y.toFixed(2)).arg(place.z.toFixed(2))
        }
        FactName { text: qsTr("Facing") }
        FactValue {
            text: qsTr("%1 (yaw %2°, pitch %3°)").arg(overlay.compass[Math.round(place.yaw / 90) % 4])
                                                 .arg(Math.round(place.yaw)).arg(Math.round(place.pitch))
        }
        FactName { text: qsTr("Biome") }
        FactValue { text: place.biome }
        FactName { text: qsTr("Light") }
        FactValue {
            objectName: "light"
            text: qsTr("sky %1, block %2").arg(place.skyLight).arg(place.blockLight)
        }
        FactName { text: qsTr("Aim") }
        FactValue {
            objectName: "aim"
            text: aim.found ? aim.state + qsTr(" at %1, %2, %3").arg(aim.x.toString()).arg(aim.y).arg(aim.z.toString()) : "–"
        }
        FactName { text: qsTr("Time") }
        FactValue {
            text: qsTr("day %1, %2:%3").arg(clock.day).arg(overlay.twoDigits(clock.hour)).arg(overlay.twoDigits(clock.minute))
        }
        FactName { text: qsTr("Frames") }
        FactValue {
            text: qsTr("%1 a second, longest %2 ms").arg(Math.round(figures.framesPerSecond)).arg(figures.frameMs.toFixed(1))
        }
        FactName { text: qsTr("Terrain") }
        FactValue { text: qsTr("%L1 triangles in %2 batches").arg(figures.triangles).arg(figures.batches) }
        FactName { text: qsTr("Columns") }
        FactValue { text: qsTr("%1 loaded, %2 to come").arg(figures.columns).arg(figures.pendingColumns) }
        FactName { text: qsTr("Tick") }
        FactValue { text: qsTr("%1, longest %2 ms").arg(figures.tick.toFixed(0)).arg(figures.tickMs.toFixed(2)) }
        FactName { text: qsTr("Entities") }
        FactValue { text: figures.entities.toString() }
        FactName { text: qsTr("Seed") }
        FactValue { text: figures.seed }
        FactName { text: qsTr("Hash") }
        FactValue {
            color: Theme.mutedText
            text: figures.hash
        }
    }
}
