import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets
import "parts"

// The command <<shop>> opens it, and rules/shop.lua answers its buttons.
MenuPage {
    title: qsTr("Tobin's stall")

    GameVariable { id: prices; name: "prices" }
    GameVariable { id: turnips; name: "turnips" }

    Purse { Layout.alignment: Qt.AlignHCenter }

    MenuButton {
        highlighted: true
        text: qsTr("Buy seeds for %1").arg(prices.value?.seeds ?? 0)
        onClicked: Actions.send("buy")
    }

    MenuButton {
        text: qsTr("Sell a turnip for %1").arg(prices.value?.turnips ?? 0)
        enabled: turnips.number > 0
        onClicked: Actions.send("sell")
    }

    MenuButton {
        text: qsTr("Leave")
        onClicked: Shell.back()
    }
}
