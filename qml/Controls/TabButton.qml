import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// One tab of a TabBar, which shares its width out evenly.
T.TabButton {
    id: tab

    required property T.Container bar

    function choose() {
        for (let index = 0; index < bar.count; ++index) {
            if (bar.itemAt(index) === tab)
                bar.setCurrentIndex(index);
        }
    }

    width: Math.floor((bar.availableWidth + bar.spacing) / Math.max(1, bar.count) - bar.spacing)
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.gap
    checked: bar.currentItem === tab
    hoverEnabled: true
    onClicked: choose()

    Accessible.name: text

    contentItem: Label {
        color: (tab.background as Face)?.textColor ?? (tab.enabled ? Theme.text : Theme.disabledText)
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        text: tab.text
        Accessible.ignored: true
    }
    background: Face {
        control: tab
        down: tab.down
        checked: tab.checked
        part: "tab"
        tint: tab.checked ? Theme.accent : "transparent"
    }
}
