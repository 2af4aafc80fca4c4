pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Authoring
import Lapidary.EditorTheme

// The menus and the toolbar.
Rectangle {
    id: bars

    required property Workbench bench
    property string openMenu

    function show(name: string, under: Item): void {
        bars.openMenu = name;
        menu.x = under.x + menus.x;
        menu.entries = bars.bench.menu(name);
        menu.open();
    }

    implicitHeight: tools.y + tools.height + Look.gap
    color: Look.bar

    Row {
        id: menus

        x: Look.gap
        y: Look.gap / 2

        Repeater {
            model: bars.bench.state.menus

            PushButton {
                id: title

                required property string modelData

                flat: true
                focusPolicy: Qt.NoFocus
                checked: menu.visible && bars.openMenu === modelData
                text: modelData
                onClicked: bars.show(modelData, title)
                onHoveredChanged: if (hovered && menu.visible) bars.show(modelData, title)
            }
        }
    }
    PickList {
        id: menu

        y: menus.y + menus.height
        onPicked: entry => bars.bench.run(entry.key)
    }
    Flow {
        id: tools

        x: Look.gap
        y: menus.y + menus.height + Look.gap / 2
        width: bars.width - 2 * x

        Repeater {
            model: bars.bench.rows("toolbar")

            Row {
                id: tool

                required property int index
                required property var row

                Item {
                    width: 3 * Look.gap
                    height: Look.tool
                    visible: tool.row.startsGroup && tool.index > 0

                    Rectangle { anchors.centerIn: parent; width: 1; height: Look.icon; color: Look.line }
                }
                IconButton {
                    implicitWidth: Look.tool
                    glyph: tool.row.icon
                    text: tool.row.title
                    shortcut: tool.row.shortcut
                    active: tool.row.checked
                    enabled: tool.row.enabled
                    onClicked: bars.bench.run(tool.row.key)
                }
            }
        }
    }
}
