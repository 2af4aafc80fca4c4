pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Theme

// A value as a row of icons, two points to each. Past ten icons, each stands for more.
Row {
    id: meter

    required property int value
    required property int maximum
    required property url fullIcon
    required property url halfIcon
    required property url emptyIcon

    readonly property int halves: Math.min(maximum, 20)
    readonly property int filled: maximum > 0 ? Math.ceil(value * halves / maximum) : 0

    Accessible.role: Accessible.ProgressBar
    Accessible.description: qsTr("%1 of %2").arg(value).arg(maximum)

    Repeater {
        model: Math.ceil(meter.halves / 2)

        Image {
            required property int index
            readonly property int share: meter.filled - 2 * index

            width: implicitWidth * Theme.artPixel
            height: implicitHeight * Theme.artPixel
            smooth: false
            source: Paths.resolve(share >= 2 ? meter.fullIcon : share === 1 ? meter.halfIcon : meter.emptyIcon, meter)
        }
    }
}
