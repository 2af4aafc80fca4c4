import QtQuick
import Lapidary.Theme

Label {
    font.pixelSize: Theme.headingText
    font.weight: Font.Bold

    Accessible.role: Accessible.Heading
}
