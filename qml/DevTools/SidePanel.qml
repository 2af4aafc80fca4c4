pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls as Controls
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The tabs beside the view.
Rectangle {
    id: side

    required property Tools tools

    function choose(tab: int): void {
        side.tools.tab = tab;
        if (tab === Tools.ConsoleTab)
            commands.enter();
    }

    color: Look.panel
    clip: true

    Rectangle {
        id: head

        width: side.width
        height: Look.tool + Look.gap
        color: Look.bar

        RowLayout {
            anchors.fill: head
            anchors.margins: Look.gap
            spacing: 0

            Controls.LayoutRepeater {
                model: ["Log", "State", "Rules", "Console", "Frames", "Switches", "Costs"]

                PushButton {
                    required property int index
                    required property string modelData

                    Layout.fillWidth: true
                    implicitWidth: implicitContentWidth + Look.gap
                    checked: side.tools.tab === index
                    flat: true
                    focusPolicy: Qt.NoFocus
                    text: modelData
                    onClicked: side.choose(index)
                }
            }
        }
    }
    StackLayout {
        y: head.height
        width: side.width
        height: side.height - y
        currentIndex: side.tools.tab

        LogTab { log: side.tools.log }
        StateTab { tree: side.tools.tree }
        RulesTab { present: side.tools.time.present; rules: side.tools.rules }
        ConsoleTab { id: commands; commands: side.tools.commands }
        FramesTab { frames: side.tools.frames }
        SwitchesTab { guides: side.tools.guides; switches: side.tools.switches }
        CostsTab { costs: side.tools.costs }
    }
}
