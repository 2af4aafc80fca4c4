import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The overlays, the layers of the scene and the systems, each with its switch.
ColumnLayout {
    id: tab

    required property SwitchesProbe switches
    required property Guides guides

    spacing: 0

    Flow {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        spacing: Look.gap

        Chip { checked: tab.guides.shapes; text: "Collision shapes"; onToggled: tab.guides.shapes = checked }
        Chip { checked: tab.guides.columns; text: "Column borders"; onToggled: tab.guides.columns = checked }
        Chip { checked: tab.guides.light; text: "Light"; onToggled: tab.guides.light = checked }
        Chip { checked: tab.guides.paths; text: "Paths"; onToggled: tab.guides.paths = checked }
    }
    Split {
        Layout.fillWidth: true
        Layout.fillHeight: true
        orientation: Qt.Vertical

        Pane {
            T.SplitView.fillHeight: true
            T.SplitView.minimumHeight: 2 * Look.row
            title: "Layers of the scene"
            extras: Caption { rightPadding: 1.5 * Look.row; color: Look.muted; text: "triangles    batches" }

            ToolList { objectName: "layers"; anchors.fill: parent; rows: tab.switches.layers }
        }
        Pane {
            T.SplitView.preferredHeight: 0.42 * tab.height
            T.SplitView.minimumHeight: 2 * Look.row
            title: "Systems: a switch is an action, and a cheat"

            ToolList { objectName: "systems"; anchors.fill: parent; rows: tab.switches.systems }
        }
    }
}
