import QtQuick
import QtQuick.Layouts
import Lapidary.Theme

// Names on the left and values on the right. Give it a FactTable.Name and a FactTable.Value for each line.
GridLayout {
    columns: 2
    columnSpacing: Theme.margin
    rowSpacing: Theme.gap

    component Name: HudText {
        color: Theme.mutedText
        font.pixelSize: Theme.smallText
        style: Text.Normal
    }

    component Value: HudText {
        font.pixelSize: Theme.smallText
        style: Text.Normal
    }
}
