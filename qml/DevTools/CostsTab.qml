import QtQuick
import QtQuick.Layouts
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// What each system and each layer costs.
ColumnLayout {
    id: tab

    required property CostsProbe costs

    spacing: 0

    PushButton {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        focusPolicy: Qt.NoFocus
        text: "Switch each off in turn"
        visible: tab.costs.progress < 0
        onClicked: tab.costs.measure()
    }
    Progress {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        share: tab.costs.progress
        text: "Measuring"
        onStopped: tab.costs.stop()
    }
    ToolList {
        objectName: "costs"
        Layout.fillWidth: true
        Layout.fillHeight: true
        advice: "This charts how much shorter a frame is without each layer, and a tick without each system. The systems run the last second again in a copy of the world, so the game is not changed."
        rows: tab.costs.chart
    }
}
