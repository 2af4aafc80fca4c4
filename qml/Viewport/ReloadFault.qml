import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// Over the last good screens, while the game's files have a fault. It takes no input.
Panel {
    id: banner

    property string text: ""

    objectName: "reloadFault"
    x: Theme.margin
    y: 6 * Theme.margin
    z: 1
    width: parent ? parent.width - 2 * x : 0
    height: lines.height + 2 * Theme.padding
    border.color: Theme.danger
    border.width: Theme.border
    visible: text !== ""

    Hint {
        id: lines

        x: Theme.padding
        y: Theme.padding
        width: banner.width - 2 * x
        color: Theme.text
        maximumLineCount: 8
        text: banner.text
        wrapMode: Text.Wrap
    }
}
