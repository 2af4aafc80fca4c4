import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// `highlighted` marks the one that most players want, and `dangerous` one that destroys something.
T.Button {
    id: button

    property bool dangerous: false
    // Shown while the pointer or the focus rests on it.
    property string tip: ""

    implicitWidth: Math.max(Theme.controlHeight, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.margin
    hoverEnabled: true

    Accessible.name: text
    Accessible.description: tip

    contentItem: Label {
        color: !button.enabled ? Theme.disabledText : button.highlighted || button.dangerous ? Theme.accentText : Theme.text
        font.weight: Font.DemiBold
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: Math.round(0.85 * Theme.smallText)
        text: button.text
        Accessible.ignored: true
    }
    background: Face {
        control: button
        down: button.down
        tint: button.dangerous ? Qt.lighter(Theme.danger, 1.25) : button.highlighted ? Theme.accent : "transparent"
    }

    ToolTip {
        text: button.tip
        visible: button.tip !== "" && (Theme.showsFocus ? button.activeFocus : button.hovered)
    }
}
