import QtQuick
import Lapidary.Theme

// A ring that shows `value` out of `maximum`, clockwise from `startAngle`.
Item {
    id: meter

    property real value: 0
    property real maximum: 1
    property color color: Theme.accent
    property color trackColor: Theme.panel
    property real thickness: 2 * Theme.gap
    // In degrees from the top.
    property real startAngle: 0
    property real sweep: 360
    // What it stands for, for those who cannot see it.
    property string text: ""
    readonly property real share: maximum > 0 ? Math.max(0, Math.min(1, value / maximum)) : 0

    implicitWidth: 64 * Theme.scale
    implicitHeight: implicitWidth

    Accessible.role: Accessible.ProgressBar
    Accessible.name: text
    Accessible.description: qsTr("%1 of %2").arg(value).arg(maximum)

    ArcItem { anchors.fill: parent; color: meter.trackColor; from: meter.startAngle; sweep: meter.sweep; thickness: meter.thickness }
    ArcItem { anchors.fill: parent; color: meter.color; from: meter.startAngle; sweep: meter.sweep * meter.share; thickness: meter.thickness }
}
