import QtQuick
import Lapidary.EditorTheme

// A line of plain text.
Text {
    color: Look.text
    elide: Text.ElideRight
    font.family: Look.fontFamily
    font.pixelSize: Look.fontSize
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
