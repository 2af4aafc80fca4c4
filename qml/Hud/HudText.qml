import QtQuick
import Lapidary.Theme

// Text that can be read over any scene. It is plain, since it may hold a name that someone typed.
Text {
    color: Theme.text
    font.family: Theme.fontFamily
    font.pixelSize: Theme.bodyText
    font.weight: Font.Medium
    style: Text.Outline
    styleColor: Theme.shadow
    textFormat: Text.PlainText
}
