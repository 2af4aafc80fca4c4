import QtQuick
import Lapidary.Theme

// Gives its `target` a tooltip, which shows while the pointer or the focus rests on that, or a finger holds it.
QtObject {
    id: tip

    required property Item target
    property string text: ""
    // Shows it at once, as the designer does while it is chosen.
    property bool pinned: false

    // The outer item has no size, so that a row or a column leaves it where it is.
    readonly property Item holder: Item {
        parent: tip.target

        Item {
            width: tip.target.width
            height: tip.target.height

            HoverHandler { id: hover }
            PointHandler { id: finger; acceptedDevices: PointerDevice.TouchScreen }
            ToolTip {
                delay: tip.pinned ? 0 : 600
                text: tip.text
                visible: tip.text !== "" && tip.target.visible && (tip.pinned || hover.hovered || finger.active || Theme.showsFocus && tip.target.activeFocus)
            }
        }
    }
}
