pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// What is painted with. A drag chooses a rectangle of tiles, or carries a widget to the canvas.
Pane {
    id: pane

    required property Workbench bench
    required property Carry carry
    readonly property bool named: bench.state.paletteNames
    readonly property int given: bench.state.paletteColumns
    readonly property real room: width - 2 * Look.padding
    readonly property int columns: given > 0 ? given : Math.max(1, Math.floor(room / (named ? 2 * Look.swatch : 1.2 * Look.swatch)))
    readonly property int cell: Math.max(Look.icon, Math.min(2.5 * Look.swatch, Math.floor(room / columns)))

    title: bench.state.paletteTitle

    FormView {
        id: form

        y: Look.gap
        width: pane.width
        height: contentHeight
        interactive: false
        labelShare: 0.3
        roomToReset: false
        bench: pane.bench
        form: "palette"
    }
    FormView {
        id: footer

        y: parent.height - height
        width: pane.width
        height: contentHeight
        interactive: false
        labelShare: 0.3
        roomToReset: false
        bench: pane.bench
        form: "paletteFooter"
    }
    Flickable {
        id: sideways

        x: Look.padding
        y: form.y + form.height + Look.gap
        width: pane.width - x
        height: footer.y - y
        contentWidth: grid.width
        clip: true
        interactive: false
        T.ScrollBar.horizontal: Bar {}

        GridView {
            id: grid

            width: pane.columns * pane.cell + Look.padding
            height: sideways.height
            cellWidth: pane.cell
            cellHeight: pane.named ? (pane.bench.state.paletteDrags ? Look.row : Look.swatch) + Look.row : pane.cell
            boundsBehavior: Flickable.StopAtBounds
            currentIndex: -1
            model: pane.bench.rows("swatches")
            T.ScrollBar.vertical: Bar {}

            delegate: Item {
                id: swatch

                required property int index
                required property var row

                width: grid.cellWidth
                height: grid.cellHeight
                Accessible.name: row.name

                Image {
                    anchors.fill: parent
                    anchors.margins: pane.given > 0 ? 0.5 : Look.gap
                    anchors.bottomMargin: pane.named ? Look.row - Look.gap : anchors.margins
                    source: swatch.row.picture
                    sourceSize.width: 2 * Look.swatch
                    fillMode: Image.PreserveAspectFit
                    smooth: implicitWidth > width
                }
                Caption {
                    y: swatch.height - height
                    width: swatch.width
                    height: Look.row - Look.gap
                    horizontalAlignment: Text.AlignHCenter
                    text: pane.named ? swatch.row.name : ""
                    Accessible.ignored: true
                }
                Rectangle {
                    anchors.fill: parent
                    color: Qt.alpha(Look.accent, swatch.row.selected ? 0.22 : 0)
                    border.color: swatch.row.selected ? Look.accent : area.containsMouse ? Look.muted : "transparent"
                    border.width: swatch.row.selected ? 2 * Look.scale : 1

                    // A dark rim shows on light art.
                    Rectangle { anchors.fill: parent; anchors.margins: 2 * Look.scale; color: "transparent"; border.color: Look.well; visible: swatch.row.selected }
                }
                MouseArea {
                    id: area

                    // The swatch that a drag has got to.
                    property int last

                    anchors.fill: parent
                    hoverEnabled: true
                    preventStealing: true
                    onPressed: {
                        last = swatch.index;
                        if (!pane.bench.state.palettePicksOnce)
                            pane.bench.pickSwatches(swatch.index, swatch.index);
                    }
                    onPositionChanged: mouse => {
                        const other = grid.indexAt(swatch.x + mouse.x, swatch.y + mouse.y);
                        if (pressed && other >= 0 && !pane.named)
                            last = other;
                        if (pressed && other >= 0 && !pane.named && !pane.bench.state.palettePicksOnce)
                            pane.bench.pickSwatches(swatch.index, other);
                        if (pressed && pane.bench.state.paletteDrags)
                            pane.carry.follow(swatch.row.picture, area, Qt.point(mouse.x, mouse.y));
                    }
                    onReleased: {
                        if (pane.carry.visible)
                            pane.bench.dropSwatch(swatch.index, pane.carry.drop());
                        else if (pane.bench.state.palettePicksOnce)
                            pane.bench.pickSwatches(swatch.index, last);
                    }
                    onCanceled: pane.carry.drop()
                }

                Tip { text: swatch.row.name; visible: area.containsMouse && !area.pressed }
            }
        }
    }
}
