import QtQuick
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Hud as Stock
import Lapidary.Theme

// What a click does to the tower under the pointer.
WorldAnchor {
    id: plate

    readonly property int upgradeCost: tower.fields.upgradeCost ?? 0

    entity: pointer.entity
    offset: Qt.vector3d(0, 0.5, 0)
    width: panel.width
    height: panel.height
    visible: tower.found

    Pointer { id: pointer }
    InputDevice { id: input }
    EntityComponent { id: tower; entity: pointer.entity; component: "tower" }

    Stock.HudPanel {
        id: panel

        stopsPointer: false

        Column {
            spacing: Theme.gap

            Label { color: Theme.accent; text: qsTr("Level %1").arg(tower.fields.level ?? 0) }
            Prompt { visible: plate.upgradeCost > 0 && input.device !== "touch"; action: "pointerLeft"; text: qsTr("Upgrade for %1").arg(plate.upgradeCost) }
            Label { visible: plate.upgradeCost > 0 && input.device === "touch"; text: qsTr("Upgrade for %1").arg(plate.upgradeCost) }
            Prompt { action: "pointerRight"; text: qsTr("Sell for %1").arg(tower.fields.refund ?? 0) }
        }
    }
}
