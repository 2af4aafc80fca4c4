import QtQuick
import QtQuick.Layouts
import Lapidary.Facets
import Lapidary.Theme

// A screen with a `title`, a way back, `actions` beside the title, and its children in a column under them.
FocusScope {
    id: page

    default property alias content: body.data
    property alias actions: tools.data
    property alias prompts: prompts.data
    property alias veil: backdrop.veil
    property string background: ""
    property string title: ""
    property real mostWidth: Theme.pageWidth

    Accessible.role: Accessible.Pane
    Accessible.name: title

    Route { id: route }

    Backdrop { id: backdrop; picture: Paths.resolve(page.background, page) }

    SafeFrame {
        id: frame

        ColumnLayout {
            anchors.horizontalCenter: frame.horizontalCenter
            y: Theme.margin
            width: Math.min(page.mostWidth, frame.width - 2 * Theme.margin)
            height: frame.height - 2 * Theme.margin
            spacing: Theme.padding

            RowLayout {
                Layout.margins: Theme.gap
                spacing: Theme.margin

                Button {
                    // Keys and gamepads have their own way back.
                    readonly property bool hasOwnInput: true

                    objectName: "back"
                    focusPolicy: Qt.NoFocus
                    horizontalPadding: 0
                    text: mirrored ? "→" : "←"
                    tip: qsTr("Back")
                    visible: route.depth > 0
                    Accessible.name: tip
                    onClicked: Shell.back()
                }

                Heading {
                    Layout.fillWidth: true
                    font.pixelSize: Theme.textSize(1.3 * Theme.headingText)
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.bodyText
                    text: page.title
                }

                RowLayout {
                    id: tools

                    Layout.fillWidth: false
                    spacing: 2 * Theme.gap
                }
            }

            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                // What does not stretch stays at the top.
                ColumnLayout {
                    id: body

                    width: parent.width
                    height: Math.min(parent.height, Layout.maximumHeight)
                    spacing: Theme.padding
                }
            }

            PromptBar {
                id: prompts

                Layout.leftMargin: Theme.gap
                Layout.fillWidth: true
                Layout.minimumHeight: 6 * Theme.gap
                Layout.preferredHeight: implicitHeight
            }
        }
    }
}
