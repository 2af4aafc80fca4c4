import QtQuick
import Lapidary.Theme

// Two columns, to be filled with a FactName and a FactValue for each line.
Grid {
    columns: 2
    columnSpacing: Theme.margin
    rowSpacing: Theme.gap
}
