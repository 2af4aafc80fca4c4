pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.EditorTheme

// The workbench's question, over all else.
FocusScope {
    id: dialog

    required property Workbench bench
    readonly property string title: bench.state.question
    readonly property var answers: bench.state.answers

    // At once, so that no key is lost, and never once it is gone, when it would swallow them all.
    function takeFocus(): void {
        if (!visible || title === "")
            return;
        form.forceLayout();
        card.forceActiveFocus();
        const first = card.nextItemInFocusChain();
        if (first instanceof Input)
            first.forceActiveFocus();
    }

    // A refused answer leaves the question open, to be typed in again.
    function answer(index: int): void {
        const typedIn = Window.activeFocusItem as Input;
        bench.answer(index);
        if (typedIn && bench.state.questionFault !== "")
            typedIn.forceActiveFocus();
        else
            takeFocus();
    }

    // So that what was being typed is handed over.
    function commit(): void { card.forceActiveFocus(); }

    visible: title !== ""
    // These two change in either order.
    onTitleChanged: takeFocus()
    onVisibleChanged: takeFocus()
    Component.onCompleted: takeFocus()
    Keys.onEscapePressed: bench.answer(-1)
    Keys.onReturnPressed: answer(0)
    Keys.onEnterPressed: answer(0)
    Keys.onPressed: event => event.accepted = event.key !== Qt.Key_Tab && event.key !== Qt.Key_Backtab

    Rectangle { anchors.fill: parent; color: Look.scrim }
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons; hoverEnabled: true; onWheel: wheel => wheel.accepted = true }

    Rectangle {
        id: card

        anchors.centerIn: parent
        width: Math.min(Math.max(Look.dialog, buttons.width + 4 * Look.padding), dialog.width)
        height: column.height + 4 * Look.padding
        color: Look.panel
        border.color: Look.line
        radius: 2 * Look.radius

        Column {
            id: column

            x: Look.padding
            y: 2 * Look.padding
            width: card.width - 2 * x
            spacing: 1.5 * Look.padding

            Caption { width: column.width; leftPadding: Look.padding; font.pixelSize: 1.3 * Look.fontSize; font.weight: Font.DemiBold; text: dialog.title }
            Flickable {
                width: column.width
                height: Math.min(contentHeight, dialog.height * 0.5)
                contentHeight: words.height
                clip: true
                visible: words.text !== ""
                T.ScrollBar.vertical: Bar {}

                Caption { id: words; width: column.width; leftPadding: Look.padding; rightPadding: Look.padding; lineHeight: 1.2; elide: Text.ElideNone; wrapMode: Text.Wrap; text: dialog.bench.state.questionText }
            }
            FormView {
                id: form

                width: column.width
                height: Math.min(Math.max(contentHeight, count * Look.row), dialog.height * 0.55)
                visible: count > 0
                labelShare: dialog.bench.state.questionLabelShare
                roomToReset: false
                bench: dialog.bench
                form: "question"
            }
            Caption { objectName: "fault"; width: column.width; leftPadding: Look.padding; color: Look.danger; wrapMode: Text.Wrap; maximumLineCount: 4; text: dialog.bench.state.questionFault; visible: text !== "" }
            Row {
                id: buttons

                x: column.width - width - Look.padding
                spacing: Look.padding

                Repeater {
                    model: dialog.answers

                    PushButton {
                        required property int index
                        required property string modelData

                        height: Look.tool
                        highlighted: index === 0
                        text: modelData
                        onClicked: dialog.answer(index)
                    }
                }
                PushButton {
                    height: Look.tool
                    highlighted: dialog.answers.length === 0
                    text: highlighted ? "OK" : "Cancel"
                    onClicked: dialog.bench.answer(-1)
                }
            }
        }
    }
}
