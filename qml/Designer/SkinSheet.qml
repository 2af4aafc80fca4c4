pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Controls
import Lapidary.Hud
import Lapidary.Theme

// Every part that a theme can skin, in each of its states, on one page.
Panel {
    id: sheet

    readonly property var phases: ["normal", "hovered", "pressed", "focused", "disabled", "checked"]

    implicitHeight: column.implicitHeight + 2 * Theme.margin

    Column {
        id: column

        x: Theme.margin
        y: Theme.margin
        width: sheet.width - 2 * x
        spacing: 2 * Theme.gap

        Repeater {
            model: ["button", "primaryButton", "dangerButton", "card", "tab"]

            Row {
                id: row

                required property string modelData

                spacing: Theme.padding

                Hint { width: column.width / 7 - row.spacing; height: Theme.controlHeight; fontSizeMode: Text.HorizontalFit; minimumPixelSize: 5; text: row.modelData }
                Repeater {
                    model: sheet.phases

                    Button {
                        id: button

                        required property string modelData

                        width: column.width / 7 - row.spacing
                        horizontalPadding: 0
                        enabled: modelData !== "disabled"
                        text: modelData

                        background: Face {
                            control: button
                            checked: button.modelData === "checked"
                            down: button.down || button.modelData === "pressed"
                            focused: button.activeFocus || button.modelData === "focused"
                            lit: button.hovered || focused || button.modelData === "hovered"
                            part: row.modelData
                            tint: part === "dangerButton" ? Qt.lighter(Theme.danger, 1.25) : part === "primaryButton" || part === "tab" && checked ? Theme.accent : "transparent"
                        }
                    }
                }
            }
        }
        Flow {
            width: column.width
            spacing: Theme.padding
            topPadding: Theme.gap

            Toggle { text: "toggle" }
            Toggle { text: "switch"; checked: true }
            Slider { width: Theme.buttonWidth; text: "slider"; value: 0.6 }
            TextField { width: Theme.buttonWidth / 2; placeholderText: "field" }
            Meter { width: Theme.buttonWidth / 2; height: Theme.margin; value: 0.6; text: "meter" }
            Prompt { action: "pause"; text: "keyCap" }
        }
        Flow {
            width: column.width
            spacing: Theme.padding

            Repeater {
                model: ["", "hovered", "checked"]

                ItemSlot {
                    required property string modelData

                    count: 12
                    icon: "qrc:/qt/qml/Lapidary/Hud/icons/heart_full.png"
                    label: "slot"
                    phase: modelData
                    selected: modelData === "checked"
                    activeFocusOnTab: true
                }
            }
            HudPanel { Label { text: "hudPanel" } }
            Toast { text: "toast"; warning: false }
            Repeater {
                model: ["dialog", "toolTip"]

                Panel {
                    id: panel

                    required property string modelData

                    width: Theme.buttonWidth / 2
                    height: Theme.slotSize
                    part: modelData

                    Label { anchors.centerIn: parent; color: panel.isSkinned ? panel.skin.textColor : Theme.text; text: panel.modelData }
                }
            }
        }
    }
}
