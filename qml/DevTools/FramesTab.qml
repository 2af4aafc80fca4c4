pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The last frames as bars, what they drew, and the time of each zone.
ColumnLayout {
    id: tab

    required property FramesProbe frames

    spacing: Look.gap

    Rectangle {
        id: graph

        Layout.fillWidth: true
        Layout.preferredHeight: 4 * Look.row
        Layout.margins: Look.gap
        Layout.bottomMargin: 0
        color: Look.well

        FrameBars {
            id: bars

            objectName: "frameBars"
            anchors.fill: graph
            colours: Look.frameParts
            frames: tab.frames

            Connections {
                target: tab.frames
                function onChanged(): void { bars.update(); }
            }
        }
        // Sixty frames a second.
        Rectangle { y: Math.round(graph.height * (1 - 1000 / 60 / tab.frames.ceiling)); width: graph.width; height: 1; color: Look.text; opacity: 0.5 }
        Caption { x: Look.gap; color: Look.text; style: Text.Outline; styleColor: Look.well; text: tab.frames.ceiling + " ms" }
    }
    Flow {
        Layout.fillWidth: true
        Layout.leftMargin: Look.padding
        spacing: Look.padding

        Repeater {
            model: tab.frames.partNames()

            Caption {
                id: part

                required property int index
                required property string modelData

                leftPadding: 1.25 * Look.padding
                color: Look.muted
                text: modelData

                Rectangle { anchors.verticalCenter: part.verticalCenter; width: 0.75 * Look.padding; height: width; color: Look.frameParts[part.index] }
            }
        }
    }
    Grid {
        id: grid

        Layout.fillWidth: true
        Layout.margins: Look.padding
        Layout.topMargin: Look.gap
        Layout.bottomMargin: 0
        columns: 3
        rowSpacing: Look.gap

        Repeater {
            model: tab.frames.figures.length

            Column {
                id: figure

                required property int index
                readonly property var about: tab.frames.figures[index] ?? ({ name: "", value: "" })

                width: (tab.width - 2 * Look.padding) / grid.columns

                Caption { objectName: figure.about.name; font.weight: Font.DemiBold; text: figure.about.value }
                Caption { color: Look.muted; text: figure.about.name }
            }
        }
    }
    Pane {
        Layout.fillWidth: true
        Layout.fillHeight: true
        title: "Milliseconds by thread"
        extras: [
            Chip { checked: tab.frames.frozen; opacity: 1; text: "Freeze"; onToggled: tab.frames.frozen = checked },
            Chip {
                id: trace

                checkable: false
                text: "Export trace"
                onClicked: tab.frames.exportTrace()

                Tip { text: "Writes the last ten seconds as a file that Perfetto opens"; visible: trace.hovered }
            }
        ]

        ToolList { objectName: "zones"; anchors.fill: parent; rows: tab.frames.zones }
    }
}
