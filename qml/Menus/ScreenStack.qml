import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The root of the screens' engine: every open screen, and the toasts over them.
FocusScope {
    anchors.fill: parent
    focus: true

    RouteScreens { id: screens }
    Toasts { id: toasts }

    Repeater {
        model: screens.rows

        ScreenHost { anchors.fill: parent }
    }

    SafeFrame {
        id: frame

        Column {
            objectName: "toasts"
            y: 5 * Theme.margin
            width: frame.width
            spacing: 2 * Theme.gap

            add: Transition {
                NumberAnimation { property: "opacity"; from: 0; to: 1; duration: 2 * Theme.quick }
            }

            Repeater {
                model: toasts.rows

                Toast {
                    x: parent ? Math.round((parent.width - width) / 2) : 0
                    mostWidth: parent ? Math.min(2 * Theme.buttonWidth, parent.width - 2 * Theme.margin) : 0
                }
            }
        }
    }
}
