import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// An achievement's icon in its frame: bright once it is earned, dim before, and a question mark while it is masked.
Rectangle {
    id: medal

    property string icon: ""
    property color tint: Theme.accent
    property bool earned: false
    property bool masked: false

    implicitWidth: 18 * Theme.gap
    implicitHeight: implicitWidth
    height: width
    border.color: earned ? tint : Qt.alpha(tint, 0.3)
    border.width: Theme.border
    radius: 1.5 * Theme.radius
    gradient: Gradient {
        GradientStop { position: 0; color: Qt.tint(Theme.backdrop, Qt.alpha(medal.tint, medal.earned ? 0.55 : 0.08)) }
        GradientStop { position: 1; color: Qt.tint(Theme.backdrop, Qt.alpha(medal.tint, medal.earned ? 0.15 : 0)) }
    }

    Image {
        id: picture

        anchors.centerIn: parent
        width: 8 * Math.max(1, Math.floor(medal.width / 12))
        height: width
        fillMode: Image.PreserveAspectFit
        opacity: medal.earned ? 1 : 0.45
        source: medal.icon
        sourceSize.width: medal.icon.startsWith("image:") ? width : 0
        smooth: implicitWidth > width
    }
    Heading {
        anchors.centerIn: parent
        color: medal.earned ? medal.tint : Theme.disabledText
        font.pixelSize: Math.max(1, Math.round(medal.width / 2))
        text: medal.masked ? "?" : "★"
        visible: picture.status !== Image.Ready
        Accessible.ignored: true
    }
    Rectangle {
        x: medal.width - 0.75 * width
        y: medal.height - 0.75 * height
        width: Math.round(Math.max(4 * Theme.gap, medal.width / 4))
        height: width
        color: medal.tint
        radius: width / 2
        visible: medal.earned

        Label {
            anchors.centerIn: parent
            color: Theme.backdrop
            font.pixelSize: Math.round(0.65 * parent.width)
            font.weight: Theme.pixelFont ? Theme.bold : Font.Black
            text: "✓"
            Accessible.ignored: true
        }
    }
}
