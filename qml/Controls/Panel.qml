import QtQuick
import Lapidary.Theme

// A surface that controls lie on.
Rectangle {
    // Whether a press on it is kept from the rules' pointer.
    property bool stopsPointer: true

    color: Theme.surface
    border.color: Theme.controlBorder
    border.width: Theme.hairline
    radius: 2 * Theme.radius
}
