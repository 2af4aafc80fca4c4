import QtQuick
import QtQuick.Layouts
import Lapidary.Theme

// A screen with a large `title`, a `subtitle`, and its children, which are mostly buttons, in the middle.
FocusScope {
    id: page

    default property alias content: menu.content
    property alias veil: backdrop.veil
    property string title: ""
    property string subtitle: ""

    Accessible.role: Accessible.Pane
    Accessible.name: title

    Backdrop { id: backdrop }

    SafeFrame {
        id: frame

        ColumnLayout {
            anchors.centerIn: frame
            anchors.verticalCenterOffset: -Theme.margin
            width: Math.min(Theme.pageWidth, frame.width - 2 * Theme.margin)
            height: Math.min(implicitHeight, frame.height - 4 * Theme.margin)
            spacing: Theme.padding

            Heading {
                Layout.fillWidth: true
                font.pixelSize: Theme.titleText
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
                minimumPixelSize: Theme.headingText
                style: Theme.pixelFont ? Text.Outline : Text.Raised
                styleColor: Theme.shadow
                text: page.title
            }

            Label {
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.gap
                horizontalAlignment: Text.AlignHCenter
                maximumLineCount: 3
                style: Text.Outline
                styleColor: Theme.shadow
                text: page.subtitle
                visible: text !== ""
                wrapMode: Text.Wrap
            }

            Scroller {
                id: menu

                Layout.alignment: Qt.AlignHCenter
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.buttonWidth + 2 * Theme.margin
                interactive: contentHeight > height
            }
        }

        PromptBar {
            anchors.horizontalCenter: frame.horizontalCenter
            anchors.bottom: frame.bottom
            anchors.bottomMargin: Theme.margin
        }
    }
}
