import QtQuick
import Lapidary.Authoring
import Lapidary.Menus

// The game's own screens, made smaller where there is little room.
Item {
    id: canvas

    required property Workbench bench
    readonly property real fit: Math.max(0.1, Math.min(width / 900, height / 620))

    clip: true

    Item {
        objectName: "screens"
        width: canvas.width / canvas.fit
        height: canvas.height / canvas.fit
        scale: canvas.fit
        transformOrigin: Item.TopLeft

        ScreenStack { focus: false }
    }
}
