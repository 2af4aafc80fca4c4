import QtQuick
import Lapidary.Theme

// Text in the theme's font. It is plain, since it may hold a name that someone typed.
Text {
    // The colour of text on the skinned surface that it lies on, or else the theme's.
    readonly property color surfaceText: {
        for (let item = parent; Theme.hasSkins && item; item = item.parent) {
            const surface = item as Surface;
            if (surface?.isSkinned)
                return surface.skin.textColor;
            if (surface?.color.a > 0)
                break;
        }
        return Theme.text;
    }
    // Whether that is a colour of the skin's own, which needs no outline.
    readonly property bool hasSurfaceText: !Qt.colorEqual(surfaceText, Theme.text)

    antialiasing: !Theme.pixelFont
    color: surfaceText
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
