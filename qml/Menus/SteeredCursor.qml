import QtQuick
import Lapidary.Facets
import Lapidary.Theme

// The pointer of a player who moves it with a stick.
Rectangle {
    id: cursor

    required property int key

    objectName: "cursor" + key
    x: pointer.x - width / 2
    y: pointer.y - height / 2
    width: 6 * Theme.gap
    height: width
    radius: width / 2
    color: "transparent"
    border.color: Theme.shadow
    border.width: Theme.border + 2 * Theme.hairline
    visible: pointer.steered

    Pointer { id: pointer; player: cursor.key }

    Rectangle {
        anchors.fill: parent
        anchors.margins: Theme.hairline
        radius: width / 2
        color: "transparent"
        border.color: cursor.key === 1 ? Theme.text : Theme.accent
        border.width: Theme.border
    }

    Text {
        anchors.left: parent.right
        anchors.top: parent.verticalCenter
        color: Theme.accent
        font.pixelSize: Theme.smallText
        style: Text.Outline
        styleColor: Theme.shadow
        text: cursor.key > 1 ? cursor.key : ""
    }
}
