import QtQuick
import QtQuick.Templates as T
import Lapidary.Theme

// `highlighted` marks the one that most players want, and `dangerous` one that destroys something.
T.Button {
    id: button

    property bool dangerous: false
    // Shown while the pointer or the focus rests on it.
    property string tip: ""
    readonly property color textColor: (background as Face)?.textColor ?? (!enabled ? Theme.disabledText : highlighted || dangerous ? Theme.accentText : Theme.text)

    implicitWidth: Math.max(Theme.controlHeight, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Theme.controlHeight
    horizontalPadding: Theme.margin
    hoverEnabled: true

    Accessible.name: text
    Accessible.description: tip

    contentItem: Label {
        color: button.textColor
        font.weight: Font.DemiBold
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
        minimumPixelSize: Math.round(0.85 * Theme.smallText)
        text: button.text
        // A pixel font has no smaller size to fit in.
        wrapMode: Theme.pixelFont ? Text.WordWrap : Text.NoWrap
        Accessible.ignored: true
    }
    background: Face {
        control: button
        down: button.down
        checked: button.checked
        part: button.dangerous ? "dangerButton" : button.highlighted ? "primaryButton" : "button"
        tint: button.dangerous ? Qt.lighter(Theme.danger, 1.25) : button.highlighted ? Theme.accent : "transparent"
    }

    ToolTip {
        text: button.tip
        visible: button.tip !== "" && (Theme.showsFocus ? button.activeFocus : button.hovered)
    }
}
