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
            FactValue { text: qsTr("W A S D") }
            FactName { text: qsTr("Walk") }
            FactValue { text: qsTr("Space") }
            FactName { text: qsTr("Jump, swim or rise") }
            FactValue { text: qsTr("Shift") }
            FactName { text: qsTr("Crouch or sink") }
            FactValue { text: qsTr("Ctrl") }
            FactName { text: qsTr("Sprint") }
            FactValue { text: qsTr("F") }
            FactName { text: qsTr("Fly") }
            FactValue { text: qsTr("Left button") }
            FactName { text: qsTr("Dig") }
            FactValue { text: qsTr("Right button") }
            FactName { text: qsTr("Place, open or store") }
            FactValue { text: qsTr("1–9, wheel") }
            FactName { text: qsTr("Choose a block") }
            FactValue { text: qsTr("Tab") }
            FactName { text: qsTr("Next row of blocks") }
            FactValue { text: qsTr("F3") }
            FactName { text: qsTr("Details") }
            FactValue { text: qsTr("Esc") }
            FactName { text: qsTr("Free the mouse") }
        }
    }
}
