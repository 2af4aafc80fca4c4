pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Theme

// One type of the gallery. What it shows is made from the very text that it gives as the usage.
Panel {
    id: specimen

    required property string about
    required property string usage
    // Each is `[name, bindings]`, with what is added to the usage for it.
    property var looks: [["", ""]]
    // Whether it has the states of every control too.
    property bool isControl: false
    readonly property string type: usage.match(/\w+/)[0]
    readonly property var ofControls: [["Hovered", "Component.onCompleted: background.lit = true"], ["Focused", "Component.onCompleted: background.focused = true"],
                                       ["Pressed", "Component.onCompleted: background.down = true"], ["Disabled", "enabled: false"]]
    readonly property string imports: Array.of("QtQuick", "Lapidary.Controls", "Lapidary.Facets", "Lapidary.Hud", "Lapidary.Theme").map(name => "import " + name + "\n").join("")

    objectName: "specimen " + type
    implicitHeight: column.implicitHeight + 2 * Theme.margin
    Layout.fillWidth: true

    Column {
        id: column

        x: Theme.margin
        y: Theme.margin
        width: specimen.width - 2 * x
        spacing: 2 * Theme.gap

        Heading { text: specimen.type }
        Hint { width: column.width; text: specimen.about; wrapMode: Text.Wrap }
        Hint { width: column.width; color: Theme.accent; font.family: "monospace"; text: specimen.usage; wrapMode: Text.Wrap }
        Flow {
            width: column.width
            spacing: Theme.margin
            topPadding: Theme.gap

            Repeater {
                model: specimen.looks.concat(specimen.isControl ? specimen.ofControls : [])

                Column {
                    id: look

                    required property var modelData

                    spacing: 1.5 * Theme.gap
                    Component.onCompleted: Qt.createQmlObject(specimen.imports + specimen.usage.replace(/\}$/, "\n" + modelData[1] + "\n}"), look, specimen.type)

                    Hint { text: look.modelData[0]; visible: text !== "" }
                }
            }
        }
    }
}
