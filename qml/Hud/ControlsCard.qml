import QtQuick
import Lapidary.Theme

// Shown while the mouse is free: how to take control, and what the controls are.
HudPanel {
    padding: Theme.margin

    Column {
        spacing: Theme.padding

        HudText {
            color: Theme.accent
            font.pixelSize: Theme.headingText
            font.weight: Font.Bold
            style: Text.Normal
            text: qsTr("Click to play")
        }

        FactTable {
            FactTable.Value { text: qsTr("W A S D") }
            FactTable.Name { text: qsTr("Walk") }
            FactTable.Value { text: qsTr("Space") }
            FactTable.Name { text: qsTr("Jump, swim or rise") }
            FactTable.Value { text: qsTr("Shift") }
            FactTable.Name { text: qsTr("Crouch or sink") }
            FactTable.Value { text: qsTr("Ctrl") }
            FactTable.Name { text: qsTr("Sprint") }
            FactTable.Value { text: qsTr("F") }
            FactTable.Name { text: qsTr("Fly") }
            FactTable.Value { text: qsTr("Left button") }
            FactTable.Name { text: qsTr("Dig") }
            FactTable.Value { text: qsTr("Right button") }
            FactTable.Name { text: qsTr("Place, open or store") }
            FactTable.Value { text: qsTr("1–9, wheel") }
            FactTable.Name { text: qsTr("Choose a block") }
            FactTable.Value { text: qsTr("Tab") }
            FactTable.Name { text: qsTr("Next row of blocks") }
            FactTable.Value { text: qsTr("F3") }
            FactTable.Name { text: qsTr("Details") }
            FactTable.Value { text: qsTr("Esc") }
            FactTable.Name { text: qsTr("Free the mouse") }
        }
    }
}
