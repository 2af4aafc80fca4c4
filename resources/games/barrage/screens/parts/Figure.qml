import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// Bold text that can be read over the battle.
Label {
    elide: Text.ElideNone
    font.pixelSize: Theme.headingText
    font.weight: Font.ExtraBold
    style: Text.Outline
    styleColor: Theme.shadow
}
