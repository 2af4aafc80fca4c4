import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// Names what is in hand for a moment after it changes.
HudText {
    id: name

    elide: Text.ElideRight
    horizontalAlignment: Text.AlignHCenter
    opacity: 0
    visible: opacity > 0
    text: held.label

    Component.onCompleted: changes.enabled = true

    Connections {
        id: changes

        target: held
        enabled: false

        function onLabelChanged(): void {
            fade.restart();
        }
    }

    Hotbar { id: hotbar }
    HotbarSlot { id: held; place: hotbar.selected }

    SequentialAnimation {
        id: fade

        PropertyAction { target: name; property: "opacity"; value: 1 }
        PauseAnimation { duration: Theme.linger }
        NumberAnimation { target: name; property: "opacity"; to: 0; duration: Theme.slow }
    }
}
