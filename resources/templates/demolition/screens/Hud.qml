import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud
import Lapidary.Theme

// A file here replaces the shell's screen of that name. Facets, such as these, read the game's state.
Item {
    id: hud

    // The words for each task that rules/cart.lua sets.
    readonly property var tasks: ({
        cart: qsTr("Get into the cart"),
        bridge: qsTr("Drive over the rope bridge"),
        crane: qsTr("Get into the crane"),
        swing: qsTr("Swing the ball into the tower")
    })

    ViewStatus { id: view }
    GameVariable { id: task; name: "task" }
    GameVariable { id: down; name: "down" }

    QuestMarker {
        entity: task.text === "cart" ? "cart" : "crane"
        offset: Qt.vector3d(0, 1, 0)
        showsDistance: false
        visible: task.text !== "swing"
    }

    SafeFrame {
        HudPanel {
            x: Theme.margin
            y: Theme.margin

            Column {
                spacing: 2 * Theme.gap

                Heading {
                    color: Theme.accent
                    text: down.number >= 80 ? qsTr("Down it comes!") : hud.tasks[task.text] ?? ""
                }

                ImageBar { id: bar; width: Theme.buttonWidth; value: down.number; maximum: 100; color: Theme.accent }
                Label { text: qsTr("%1% of the tower is down").arg(down.number) }
                Reaction { target: bar; trigger: down.number; when: "rises"; strength: 0.3 }
            }
        }

        HudPanel {
            anchors.horizontalCenter: parent.horizontalCenter
            anchors.bottom: parent.bottom
            anchors.bottomMargin: Theme.margin

            Row {
                spacing: Theme.padding

                Prompt { visible: task.text === "swing"; action: "left"; text: qsTr("Turn left") }
                Prompt { visible: task.text === "swing"; action: "right"; text: qsTr("Turn right") }
                Prompt { visible: task.text === "swing"; action: "forward"; text: qsTr("Raise") }
                Prompt { visible: task.text === "swing"; action: "back"; text: qsTr("Lower") }
                Prompt { visible: task.text === "bridge"; action: "jump"; text: qsTr("Brake") }
                Prompt { action: "use"; text: qsTr("Get in or out") }
            }
        }

        ControlsCard {
            anchors.top: parent.top
            anchors.right: parent.right
            anchors.margins: Theme.margin
            visible: view.awaitingClick
        }
    }
}
