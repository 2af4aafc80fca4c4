pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Theme

// A button that shows the `current` one of some `choices`, and opens a list of them. Each has a `key` and a `label`.
Button {
    id: chooser

    property string title: ""
    property var choices: []
    property string chosen: ""
    property string current: chosen
    readonly property string currentLabel: choices.find(choice => choice.key === current)?.label ?? ""

    horizontalPadding: Theme.padding
    text: currentLabel + "  ▼"
    Accessible.name: title
    Accessible.description: currentLabel
    onClicked: list.createObject(chooser, { "visible": true })

    Component {
        id: list

        Dialog {
            id: dialog

            title: chooser.title
            onClosed: dialog.destroy()

            Scroller {
                Layout.fillWidth: true
                Layout.maximumHeight: 0.6 * chooser.Window.height

                Repeater {
                    model: chooser.choices

                    MenuButton {
                        required property var modelData

                        focus: highlighted
                        highlighted: modelData.key === chooser.current
                        text: modelData.label
                        onClicked: {
                            chooser.chosen = modelData.key;
                            dialog.close();
                        }
                    }
                }
            }
        }
    }
}
