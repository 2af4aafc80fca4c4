import QtQuick

// What a Minimap and a Compass share: it tells its MapMarkers where they lie.
Item {
    // A function from a WorldBearing to a point from the frame's middle, with `isBeyond` if it had to stop at the edge.
    required property var locate
    property int player: 1
    // In blocks: a move of less would not show.
    property real precision: 0.125
}
