import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets

// Changes a `setting` that is a number, which it shows as a share unless it is told otherwise.
Slider {
    required property string setting
    // The setting's value, which follows the slider's a moment later, and so must not pull it back while it is held.
    required property real current
    property bool waitsForRelease: false

    objectName: setting
    Layout.fillWidth: true
    stepSize: 0.05
    valueText: qsTr("%1%").arg(Math.round(100 * value))
    Component.onCompleted: value = current
    onCurrentChanged: {
        if (!pressed)
            value = current;
    }
    onMoved: {
        if (!waitsForRelease || !pressed)
            Shell.setSetting(setting, value);
    }
    onPressedChanged: {
        if (waitsForRelease && !pressed)
            Shell.setSetting(setting, value);
    }
}
