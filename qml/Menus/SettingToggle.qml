import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Facets

// Changes a `setting` that is on or off.
Toggle {
    required property string setting

    objectName: setting
    Layout.fillWidth: true
    onToggled: Shell.setSetting(setting, checked)
}
