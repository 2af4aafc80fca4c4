import QtQuick
import Lapidary.Theme

// Small print.
Label {
    color: hasSurfaceText ? Qt.alpha(surfaceText, 0.8) : Theme.mutedText
    font.pixelSize: Theme.smallText
}
