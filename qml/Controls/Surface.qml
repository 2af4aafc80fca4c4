import QtQuick

// A rectangle of the colour `fill`, unless the theme has a skin for its `part`. Setting `color` overrides both.
Rectangle {
    id: surface

    property color fill: "transparent"
    property real borderWidth: 0
    property string part: ""
    property string phase: ""
    readonly property bool isSkinned: skin.active && color.a === 0
    readonly property Skin skin: Skin { owner: surface; part: surface.part; phase: surface.phase; visible: surface.isSkinned }

    color: skin.active ? "transparent" : fill
    border.width: isSkinned ? 0 : borderWidth
}
