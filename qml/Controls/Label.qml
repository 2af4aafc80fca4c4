import QtQuick
import Lapidary.Theme

// Text in the theme's font. It is plain, since it may hold a name that someone typed.
Text {
    antialiasing: !Theme.pixelFont
    color: Theme.text
    elide: Text.ElideRight
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodyText
    font.weight: Font.Medium
    // Qt mirrors only an alignment that is stated.
    horizontalAlignment: Text.AlignLeft
    renderType: Theme.pixelFont ? Text.NativeRendering : Text.QtRendering
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
