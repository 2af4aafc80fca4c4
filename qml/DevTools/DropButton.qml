import QtQuick
import Lapidary.Editor
import Lapidary.EditorTheme

// A button that offers a list of choices, above itself unless it drops downwards.
PushButton {
    id: button

    required property string name
    property bool downwards: false
    property alias entries: list.entries
    property alias listWidth: list.width

    signal aboutToDrop
    signal picked(var entry)

    implicitWidth: Math.ceil(implicitContentWidth) + 1 + leftPadding + rightPadding
    leftPadding: Look.padding
    rightPadding: Look.row
    focusPolicy: Qt.NoFocus
    Accessible.name: name
    onClicked: {
        aboutToDrop();
        list.open();
    }

    Image {
        x: button.width - width - 1.5 * Look.gap
        anchors.verticalCenter: button.verticalCenter
        source: "../Editor/icons/collapse.svg"
        sourceSize.width: 12 * Look.scale
    }
    PickList {
        id: list

        y: button.downwards ? button.height + Look.gap : -height - Look.gap
        onPicked: entry => button.picked(entry)
    }
}
