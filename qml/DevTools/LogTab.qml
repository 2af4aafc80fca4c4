pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The log, and under it what came of the chosen entry.
ColumnLayout {
    id: tab

    required property LogProbe log

    spacing: Look.gap

    Field {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        Layout.bottomMargin: 0
        prompt: "Filter by words; -word leaves out"
        onTextChanged: tab.log.setWords(text)
    }
    Row {
        Layout.leftMargin: Look.gap
        spacing: Look.gap

        Repeater {
            model: ["Steering", "Actions", "Events", "Phases"]

            Chip {
                required property int index
                required property string modelData

                checked: index > 0
                ink: Look.marks[index]
                text: modelData
                onToggled: tab.log.setKind(index, checked)
            }
        }
    }
    Split {
        Layout.fillWidth: true
        Layout.fillHeight: true
        orientation: Qt.Vertical

        ToolList {
            id: entries

            objectName: "log"
            T.SplitView.fillHeight: true
            T.SplitView.minimumHeight: 2 * Look.row
            advice: "Nothing that the filter lets through has happened."
            rows: tab.log.entries

            Connections {
                target: tab.log
                function onCurrentChanged(): void { entries.positionViewAtIndex(tab.log.current, ListView.Contain); }
            }
        }
        Pane {
            T.SplitView.preferredHeight: 0.42 * tab.height
            T.SplitView.minimumHeight: 2 * Look.row
            title: tab.log.title === "" ? "Details" : tab.log.title
            extras: PushButton {
                focusPolicy: Qt.NoFocus
                text: tab.log.switching
                visible: text !== ""
                onClicked: tab.log.switchChosen()

                Tip { text: "Computes all that follows again, on a new branch"; visible: (parent as PushButton).hovered }
            }

            ToolList {
                objectName: "details"
                anchors.fill: parent
                advice: "Pause, or choose an entry, to see the rules that it fired and the difference that it made."
                rows: tab.log.details
            }
        }
    }
}
