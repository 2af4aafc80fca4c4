import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// Shows the progress of work that takes more than a moment, with a way to cancel it.
Rectangle {
    id: veil

    required property Workbench bench
    readonly property string title: bench.state.busy

    color: Look.scrim
    visible: title !== "" && !moment.running
    onTitleChanged: moment.restart()

    Timer { id: moment; interval: 300; running: true }
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons }

    Rectangle {
        anchors.centerIn: parent
        width: 0.7 * Look.dialog
        height: column.height + 4 * Look.padding
        color: Look.panel
        border.color: Look.line
        radius: 2 * Look.radius

        Column {
            id: column

            anchors.centerIn: parent
            width: parent.width - 4 * Look.padding
            spacing: 1.5 * Look.padding

            Caption { width: column.width; text: veil.title + "…" }
            Rectangle {
                width: column.width
                height: Look.gap
                color: Look.well

                Rectangle {
                    width: parent.width * Math.max(0.06, veil.bench.progress)
                    height: parent.height
                    color: Look.accent

                    SequentialAnimation on opacity {
                        running: veil.visible
                        loops: Animation.Infinite

                        NumberAnimation { to: 0.4; duration: 500 }
                        NumberAnimation { to: 1; duration: 500 }
                    }
                }
            }
            PushButton { x: column.width - width; text: "Cancel"; visible: veil.bench.state.cancels; onClicked: veil.bench.cancelWork() }
        }
    }
}
