import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// An `image` under a shade that sweeps away as `value`, the time left, runs down from `maximum`.
Surface {
    id: cooldown

    property real value: 0
    property real maximum: 1
    property url image
    property bool showsNumber: true
    // What it stands for, for those who cannot see it.
    property string text: ""
    readonly property real share: maximum > 0 ? Math.max(0, Math.min(1, value / maximum)) : 0

    implicitWidth: Theme.slotSize
    implicitHeight: Theme.slotSize
    part: "slot"
    fill: Theme.mutedText
    radius: Theme.radius

    Accessible.role: Accessible.ProgressBar
    Accessible.name: text
    Accessible.description: qsTr("%1 of %2").arg(Math.ceil(value)).arg(maximum)

    Reaction { target: cooldown; trigger: cooldown.share > 0; when: "falls" }
    Item {
        id: face

        anchors.fill: parent
        anchors.margins: Theme.gap
        clip: true

        Image { anchors.fill: parent; fillMode: Image.PreserveAspectFit; smooth: implicitWidth > width; source: Paths.resolve(cooldown.image, cooldown) }
        ArcItem {
            anchors.centerIn: parent
            width: Math.hypot(face.width, face.height)
            height: width
            color: Theme.scrim
            from: 360 * (1 - cooldown.share)
            sweep: 360 * cooldown.share
            thickness: width
            visible: cooldown.share > 0
        }
    }
    HudText {
        anchors.centerIn: parent
        font.weight: Theme.bold
        text: Math.ceil(cooldown.value).toString()
        visible: cooldown.showsNumber && cooldown.share > 0
        Accessible.ignored: true
    }
}
