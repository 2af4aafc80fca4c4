import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// What the hero carries.
Row {
    spacing: 1.5 * Theme.margin

    GameVariable { id: coins; name: "coins" }
    GameVariable { id: seeds; name: "seeds" }
    GameVariable { id: turnips; name: "turnips" }

    Tally { icon: "coin"; text: coins.text }
    Tally { icon: "seeds"; text: seeds.text }
    Tally { icon: "turnip"; text: turnips.text }
}
