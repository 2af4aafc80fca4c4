import QtQuick
import Lapidary.Editor
import Lapidary.EditorTheme

// A few lines of explanation.
Caption {
    color: Look.muted
    elide: Text.ElideNone
    visible: text !== ""
    wrapMode: Text.Wrap
}
