pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The game's art and sounds as thumbnails, which are dragged onto the canvas.
GridView {
    id: grid

    required property Workbench bench
    required property Carry carry

    cellWidth: 2.6 * Look.swatch
    cellHeight: 1.75 * Look.swatch + Look.row
    leftMargin: Look.gap
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    currentIndex: -1
    model: bench.rows("assets")
    T.ScrollBar.vertical: Bar {}

    delegate: Rectangle {
        id: asset

        required property int index
        required property var row

        width: grid.cellWidth
        height: grid.cellHeight
        color: row.selected ? Look.chosen : area.containsMouse ? Look.hovered : "transparent"
        radius: Look.radius
        Accessible.name: "Asset " + row.detail

        Image {
            anchors.fill: parent
            anchors.margins: Look.gap
            anchors.bottomMargin: Look.row - Look.gap
            fillMode: Image.PreserveAspectFit
            smooth: implicitWidth > width
            source: asset.row.picture
            sourceSize.width: 2 * Look.swatch
        }

        Caption {
            x: Look.gap / 2
            y: asset.height - height
            width: asset.width - 2 * x
            height: Look.row - Look.gap
            elide: Text.ElideMiddle
            horizontalAlignment: Text.AlignHCenter
            text: asset.row.text
            Accessible.ignored: true
        }

        MouseArea {
            id: area

            property point from

            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            hoverEnabled: true
            preventStealing: true
            onPressed: mouse => from = Qt.point(mouse.x, mouse.y)
            onPositionChanged: mouse => {
                if (pressedButtons & Qt.LeftButton && asset.row.places && Math.hypot(mouse.x - from.x, mouse.y - from.y) > Look.padding)
                    grid.carry.follow(asset.row.picture, area, Qt.point(mouse.x, mouse.y));
            }
            onReleased: mouse => {
                if (grid.carry.visible)
                    grid.bench.place("assets", asset.index, grid.carry.drop());
                else if (mouse.button === Qt.RightButton)
                    grid.bench.askForMenu("assets", asset.index);
                else
                    grid.bench.pick("assets", asset.index, -1);
            }
            onDoubleClicked: grid.bench.run("asset.open")
            onCanceled: grid.carry.drop()
        }

        Tip { text: asset.row.detail; visible: area.containsMouse && !area.pressed }
    }

    Caption {
        width: grid.width
        padding: Look.padding
        color: Look.muted
        text: "Nothing here. Drop pictures, sounds, fonts or models on the window, or use File > Import."
        visible: grid.count === 0
        wrapMode: Text.Wrap
    }
}
