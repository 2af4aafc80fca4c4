import QtQuick
import QtQuick.Layouts
import Lapidary.Controls
import Lapidary.Theme

// A `title` and a `subtitle` over some buttons and the high scores, which go under them in a narrow window.
FocusScope {
    id: page

    default property alias buttons: menu.data
    property alias veil: backdrop.veil
    property alias marked: scores.marked
    property alias titleColor: heading.color
    property string title: ""
    property string subtitle: ""

    Backdrop { id: backdrop }

    SafeFrame {
        id: frame

        Scroller {
            anchors.centerIn: frame
            width: Math.min(frame.width, 2 * Theme.buttonWidth + 4 * Theme.margin)
            height: Math.min(implicitHeight, frame.height - 6 * Theme.margin)
            interactive: contentHeight > height

            Figure {
                id: heading

                Layout.fillWidth: true
                font.letterSpacing: Theme.gap
                font.pixelSize: Theme.titleText
                fontSizeMode: Text.HorizontalFit
                horizontalAlignment: Text.AlignHCenter
                text: page.title
            }

            Figure {
                objectName: "subtitle"
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.margin
                font.pixelSize: Theme.bodyText
                horizontalAlignment: Text.AlignHCenter
                text: page.subtitle
                wrapMode: Text.Wrap
            }

            GridLayout {
                Layout.alignment: Qt.AlignHCenter
                columns: frame.width >= 2 * Theme.buttonWidth + 4 * Theme.margin ? 2 : 1
                columnSpacing: Theme.margin
                rowSpacing: Theme.margin

                ColumnLayout {
                    id: menu

                    Layout.alignment: Qt.AlignTop
                    Layout.preferredWidth: Theme.buttonWidth
                    spacing: 2 * Theme.gap
                }

                HighScores { id: scores; Layout.alignment: Qt.AlignTop }
            }
        }

        PromptBar {
            anchors.horizontalCenter: frame.horizontalCenter
            anchors.bottom: frame.bottom
            anchors.bottomMargin: Theme.margin
        }
    }
}
