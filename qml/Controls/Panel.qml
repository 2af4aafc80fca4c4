import QtQuick
import Lapidary.Theme

// A surface that controls lie on.
Rectangle {
    color: Theme.surface
    border.color: Theme.controlBorder
    border.width: Theme.hairline
    radius: 2 * Theme.radius
}
