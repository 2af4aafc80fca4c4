import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// What the device in use can do in the inventory. A finger gets buttons for what it has no gesture for.
Flow {
    id: help

    required property Carry carry
    // Whether a recipe has the focus.
    required property bool atRecipe

    readonly property bool touch: input.device === "touch"
    readonly property bool prompts: !touch && Theme.showsFocus

    spacing: Theme.padding

    InputDevice { id: input }

    Hint {
        width: help.width
        text: help.carry.active ? qsTr("Click: put down. Right click: put one down. Outside: drop.")
                                : qsTr("Drag or click: move. Right click: half, or craft all. Shift and click: quick move.")
        visible: !help.touch && !help.prompts
        wrapMode: Text.Wrap
    }

    Prompt {
        action: "menuAccept"
        text: help.atRecipe ? qsTr("Craft") : help.carry.active ? qsTr("Put down") : qsTr("Lift")
        visible: help.prompts
    }

    Prompt {
        action: "menuAlternate"
        text: help.carry.active ? qsTr("Put one down") : qsTr("Split")
        visible: help.prompts && !help.atRecipe
    }

    Prompt {
        action: "menuQuick"
        text: help.atRecipe ? qsTr("Craft all") : qsTr("Quick move")
        visible: help.prompts
    }

    Prompt {
        action: "menuDiscard"
        text: qsTr("Drop")
        visible: help.prompts && !help.atRecipe
    }

    Button {
        enabled: help.carry.count > 1
        focusPolicy: Qt.NoFocus
        text: qsTr("Split")
        visible: help.touch

        onClicked: help.carry.halve()
    }

    Button {
        enabled: help.carry.active
        focusPolicy: Qt.NoFocus
        text: qsTr("Quick move")
        visible: help.touch

        onClicked: help.carry.send()
    }

    Button {
        enabled: help.carry.active
        focusPolicy: Qt.NoFocus
        text: qsTr("Drop")
        visible: help.touch

        onClicked: help.carry.drop()
    }
}
