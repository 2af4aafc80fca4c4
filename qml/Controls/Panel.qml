import QtQuick
import Lapidary.Theme

// A surface that controls lie on.
Surface {
    // Whether a press on it is kept from the rules' pointer.
    property bool stopsPointer: true

    part: "panel"
    fill: Theme.surface
    border.color: Theme.controlBorder
    borderWidth: Theme.hairline
    radius: 2 * Theme.radius
}
