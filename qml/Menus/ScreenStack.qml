import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The root of the screens' engine: every open screen, and the toasts over them.
FocusScope {
    id: stack

    // While it is set, a screen that fails adds a line to `faults`, and the shell is not told.
    property bool onTrial: false
    property string faults: ""

    function report(screen: string, cause: string) {
        if (onTrial)
            faults += cause + "\n";
        else
            Shell.reportScreen(screen, cause);
    }

    anchors.fill: parent
    focus: true
    LayoutMirroring.enabled: language.rightToLeft
    LayoutMirroring.childrenInherit: true

    UserLocale { id: language }
    RouteScreens { id: screens }
    Toasts { id: toasts }
    ViewStatus { id: status }

    LevelCurtain { anchors.fill: parent }
    Repeater {
        model: screens.rows

        ScreenHost {
            id: host

            anchors.fill: parent
            onFailed: cause => stack.report(host.name, cause)
        }
    }

    // While none is steered, no facet has to find what a pointer is on.
    Loader {
        active: status.steersCursor
        sourceComponent: Repeater {
            readonly property PlayerSeats seats: PlayerSeats {}

            model: seats.rows

            SteeredCursor {}
        }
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
                    id: toast

                    // The transition of a Column would put back the x that a toast had before the window's size changed.
                    transform: Translate { x: toast.parent ? Math.round((toast.parent.width - toast.width) / 2) : 0 }
                    mostWidth: parent ? Math.min(2 * Theme.buttonWidth, parent.width - 2 * Theme.margin) : 0
                }
            }
        }
    }
}
