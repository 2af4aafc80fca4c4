import QtQuick
import Lapidary.Theme

HudText {
    font.pixelSize: Theme.smallText
    style: Text.Normal
}
