import QtQuick
import Lapidary.Facets

// Chooses a `tower` of the shop.
PricedButton {
    required property string tower

    sends: tower
    cost: shop.value?.[tower]?.cost ?? 0
    highlighted: chosen.text === tower

    GameVariable { id: shop; name: "shop" }
    GameVariable { id: chosen; name: "chosen" }
}
