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
        FactTable.Name { text: qsTr("Position") }
        FactTable.Value {
            objectName: "position"
            text: "%1, %2, %3".arg(place.x.toFixed(2)).arg(place.y.toFixed(2)).arg(place.z.toFixed(2))
        }
        FactTable.Name { text: qsTr("Facing") }
        FactTable.Value {
            text: qsTr("%1 (yaw %2°, pitch %3°)").arg(overlay.compass[Math.round(place.yaw / 90) % 4])
                                                 .arg(Math.round(place.yaw)).arg(Math.round(place.pitch))
        }
        FactTable.Name { text: qsTr("Biome") }
        FactTable.Value { text: place.biome }
        FactTable.Name { text: qsTr("Light") }
        FactTable.Value {
            objectName: "light"
            text: qsTr("sky %1, block %2").arg(place.skyLight).arg(place.blockLight)
        }
        FactTable.Name { text: qsTr("Aim") }
        FactTable.Value {
            objectName: "aim"
            text: aim.found ? aim.state + qsTr(" at %1, %2, %3").arg(aim.x.toString()).arg(aim.y).arg(aim.z.toString()) : "–"
        }
        FactTable.Name { text: qsTr("Time") }
        FactTable.Value {
            text: qsTr("day %1, %2:%3").arg(clock.day).arg(overlay.twoDigits(clock.hour)).arg(overlay.twoDigits(clock.minute))
        }
        FactTable.Name { text: qsTr("Frames") }
        FactTable.Value {
            text: qsTr("%1 a second, longest %2 ms").arg(Math.round(figures.framesPerSecond)).arg(figures.frameMs.toFixed(1))
        }
        FactTable.Name { text: qsTr("Terrain") }
        FactTable.Value { text: qsTr("%L1 triangles in %2 batches").arg(figures.triangles).arg(figures.batches) }
        FactTable.Name { text: qsTr("Columns") }
        FactTable.Value { text: qsTr("%1 loaded, %2 to come").arg(figures.columns).arg(figures.pendingColumns) }
        FactTable.Name { text: qsTr("Tick") }
        FactTable.Value { text: qsTr("%1, longest %2 ms").arg(figures.tick.toFixed(0)).arg(figures.tickMs.toFixed(2)) }
        FactTable.Name { text: qsTr("Entities") }
        FactTable.Value { text: figures.entities.toString() }
        FactTable.Name { text: qsTr("Seed") }
        FactTable.Value { text: figures.seed }
        FactTable.Name { text: qsTr("Hash") }
        FactTable.Value {
            color: Theme.mutedText
            text: figures.hash
        }
    }
}
