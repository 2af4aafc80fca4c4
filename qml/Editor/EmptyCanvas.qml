import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// What shows while no document is open.
Item {
    id: canvas

    required property Workbench bench

    Column {
        anchors.centerIn: parent
        spacing: Look.padding

        Caption { color: Look.muted; text: "Open a file on the left, drop one here to import it, or start something new." }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Look.padding

            PushButton { text: "New tile map"; onClicked: canvas.bench.run("file.newTileMap") }
            PushButton { text: "New voxel level"; onClicked: canvas.bench.run("file.newVoxelLevel") }
        }
    }
}
