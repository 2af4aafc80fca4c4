import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The theme's picture of a `part` of a control, behind its `owner`. It is a child of that only while the theme has one.
Item {
    id: skin

    required property Item owner
    property alias part: look.part
    // `hovered`, `pressed`, `focused`, `disabled`, `checked`, or empty.
    property alias phase: look.state
    readonly property bool active: look.active
    readonly property color textColor: look.text
    readonly property string sound: look.sound
    property bool isReady: false

    parent: active ? owner : null
    z: -1

    Component.onCompleted: isReady = true

    SkinLook {
        id: look

        onWantedChanged: {
            if (skin.isReady && sound !== "" && skin.owner.visible)
                Shell.playSound(sound);
        }
    }
    PatchImage {
        size: Qt.size(skin.owner.width, skin.owner.height)
        borders: look.borders
        // A state without a picture of its own still shows.
        opacity: !look.isPlain ? 1 : skin.phase === "disabled" ? 0.5 : skin.phase === "pressed" ? 0.8 : 1
        pixel: look.pixel
        smooth: look.smooth
        source: look.source
        tiles: look.tiles
    }
}
