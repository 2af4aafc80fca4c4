import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// Text that can be read over any scene.
Label {
    elide: Text.ElideNone
    style: hasSurfaceText ? Text.Normal : Text.Outline
    styleColor: Theme.shadow
}
