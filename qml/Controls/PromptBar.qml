import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The prompts of a menu. Its children add to them, and they wrap if it is given a width.
Flow {
    height: 6 * Theme.gap
    spacing: Theme.margin + Theme.gap

    Route { id: route }
    InputDevice { id: input }

    Prompt { action: "menuAccept" }
    Prompt {
        action: "menuBack"
        visible: route.canGoBack && input.device !== "touch"
    }
}
