import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Facets
import Lapidary.Theme

// A question over a screen: a `title`, its children, and a row of `buttons`. Going back closes it, and the focus
// returns to where it was.
T.Popup {
    id: dialog

    default property alias content: body.data
    property alias buttons: row.data
    property string title: ""
    property Item opener: null

    anchors.centerIn: T.Overlay.overlay
    width: Math.min(2 * Theme.buttonWidth - 4 * Theme.margin, column.Window.width - 2 * Theme.margin)
    implicitHeight: column.implicitHeight + topPadding + bottomPadding
    padding: Theme.margin + Theme.gap
    closePolicy: T.Popup.CloseOnPressOutside
    focus: true
    modal: true

    onAboutToShow: opener = parent.Window.activeFocusItem
    onClosed: {
        if (opener)
            opener.forceActiveFocus(Qt.PopupFocusReason);
    }

    T.Overlay.modal: Rectangle { color: Theme.scrim }

    background: Panel { part: "dialog" }

    contentData: ColumnLayout {
        id: column

        width: dialog.availableWidth
        spacing: Theme.margin

        // A popup lies outside the screens, and does not inherit this.
        LayoutMirroring.enabled: language.rightToLeft
        LayoutMirroring.childrenInherit: true
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title
        Keys.onEscapePressed: dialog.close()

        UserLocale { id: language }

        Heading {
            Layout.fillWidth: true
            text: dialog.title
        }

        ColumnLayout {
            id: body

            spacing: 2 * Theme.gap
        }

        RowLayout {
            id: row

            Layout.alignment: Qt.AlignRight
            spacing: 2 * Theme.gap
        }
    }
}
