import QtQuick
import Lapidary.Theme

// A short message that needs no answer.
Panel {
    id: toast

    required property string text
    required property bool warning
    property real mostWidth: Theme.pageWidth

    width: Math.min(message.implicitWidth + 2 * Theme.margin, mostWidth)
    height: message.height + 2 * Theme.padding
    part: "toast"
    border.color: warning ? Theme.danger : Theme.line
    border.width: warning ? Theme.border : isSkinned ? 0 : Theme.hairline

    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    Label {
        id: message

        x: Theme.margin
        y: Theme.padding
        width: toast.width - 2 * Theme.margin
        font.pixelSize: toast.warning ? Theme.smallText : Theme.bodyText
        maximumLineCount: 5
        text: toast.text
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }
}
