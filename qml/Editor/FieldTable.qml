pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The rows of a list, with a cell to type in for each of their fields.
Flickable {
    id: table

    required property Workbench bench
    required property var field
    readonly property int columns: field.kind === "table" ? field.choices.length : 0
    readonly property int rows: columns > 0 ? field.cells.length / columns : 0
    readonly property int cell: Math.max(3 * Look.row, Math.floor((width - Look.row) / Math.max(1, columns)))

    // As `row,column,text`. The column -1 removes the row.
    signal given(string value)

    implicitHeight: (Math.min(rows, 10) + 1) * Look.row + Look.padding + Look.gap
    contentWidth: Look.row + columns * cell
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    flickableDirection: Flickable.HorizontalFlick
    T.ScrollBar.horizontal: Bar {}

    Row {
        x: Look.row

        Repeater {
            model: table.columns

            Caption {
                required property int index

                width: table.cell
                height: Look.row
                leftPadding: 1.5 * Look.gap
                color: Look.muted
                text: table.field.choices[index] ?? ""
                Accessible.ignored: true
            }
        }
    }
    ListView {
        y: Look.row
        width: table.contentWidth
        height: Math.min(table.rows, 10) * Look.row
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        interactive: table.rows > 10
        model: table.rows

        delegate: Row {
            id: line

            required property int index

            IconButton { glyph: "close"; text: "Remove row " + (line.index + 1); opacity: 0.6; onClicked: table.given(line.index + ",-1,") }
            Repeater {
                model: table.columns

                Input {
                    required property int index

                    width: table.cell
                    height: Look.row
                    value: table.field.cells[line.index * table.columns + index] ?? ""
                    Accessible.name: table.field.choices[index] + " of row " + (line.index + 1)
                    onEntered: text => table.given(line.index + "," + index + "," + text)
                    onPassedOn: (key, modifiers) => table.bench.press(key, modifiers)
                }
            }
        }
    }
}
