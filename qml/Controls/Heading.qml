import QtQuick
import Lapidary.Theme

Label {
    font.pixelSize: Theme.headingText
    font.weight: Theme.bold

    Accessible.role: Accessible.Heading
}
