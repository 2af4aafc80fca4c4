import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// How far a keeper's dash is charged, from 0 to 1.
Row {
    id: dash

    required property real charge
    property alias color: meter.color

    spacing: 2 * Theme.gap
    opacity: charge < 1 ? 0.6 : 1

    Icon { name: "dash" }
    Meter {
        id: meter

        anchors.verticalCenter: dash.verticalCenter
        width: 2 * Theme.slotSize
        maximum: 1
        text: qsTr("Dash")
        value: dash.charge
    }
}
