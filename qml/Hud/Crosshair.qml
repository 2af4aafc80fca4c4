import QtQuick
import Lapidary.Theme

Item {
    id: crosshair

    implicitWidth: Theme.crosshairSize
    implicitHeight: Theme.crosshairSize

    component Bar: Rectangle {
        property int edge: 0

        anchors.centerIn: parent
        width: Theme.crosshairSize + 2 * edge
        height: Theme.border + 2 * edge
        color: edge > 0 ? Theme.shadow : Theme.text
    }

    Bar { edge: Theme.hairline }
    Bar { edge: Theme.hairline; rotation: 90 }
    Bar {}
    Bar { rotation: 90 }
}
