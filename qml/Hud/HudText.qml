import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// Text that can be read over any scene.
Label {
    elide: Text.ElideNone
    style: Text.Outline
    styleColor: Theme.shadow
}
