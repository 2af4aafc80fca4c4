import QtQuick
import QtQuick.Layouts
import Lapidary.Editor
import Lapidary.EditorTheme

// Work that takes a while, with a way to stop it. It shows while its share is not negative.
RowLayout {
    id: progress

    required property real share
    required property string text

    signal stopped

    spacing: Look.gap
    visible: share >= 0

    Rectangle {
        id: well

        Layout.fillWidth: true
        Layout.preferredHeight: Look.row
        color: Look.well
        radius: Look.radius

        Rectangle { width: well.width * Math.max(0, progress.share); height: well.height; color: Look.chosen; radius: Look.radius }
        Caption { anchors.fill: well; leftPadding: Look.padding; text: progress.text + "…" }
    }
    PushButton { focusPolicy: Qt.NoFocus; text: "Stop"; onClicked: progress.stopped() }
}
