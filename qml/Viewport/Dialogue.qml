pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Controls
import Lapidary.Facets
import Lapidary.Theme

// The screen that shows while a conversation is under way.
FocusScope {
    id: screen

    readonly property int serial: line.serial
    // How many options can be chosen.
    property int offered: 0

    // A first press shows the whole line, and a second goes on.
    function proceed(): void {
        if (words.isTyping)
            words.finish();
        else if (offered === 0)
            Actions.send("advanceDialogue", 0, line.serial);
    }

    function follow(): void {
        const buttons = Array.from(choices.children).filter(child => child instanceof Button && child.visible);
        if (line.choosing)
            words.finish();
        else
            words.restart();
        (buttons[0] ?? next).forceActiveFocus();
        offered = buttons.length;
        if (line.choosing && offered === 0)
            proceed();
    }

    onSerialChanged: Qt.callLater(follow)
    Component.onCompleted: Qt.callLater(follow)
    Keys.onPressed: event => {
        const buttons = Array.from(choices.children).filter(child => child instanceof Button && child.visible);
        const chosen = event.key >= Qt.Key_1 && event.key <= Qt.Key_9 && !event.isAutoRepeat ? buttons[event.key - Qt.Key_1] : undefined;
        event.accepted = chosen !== undefined;
        chosen?.clicked();
    }

    DialogueLine { id: line }
    DialogueChoices { id: options }

    T.AbstractButton {
        id: next

        objectName: "next"
        anchors.fill: parent
        focus: true
        focusPolicy: screen.offered > 0 ? Qt.NoFocus : Qt.StrongFocus

        Accessible.role: Accessible.Button
        Accessible.name: line.speaker === "" ? line.text : Format.text(qsTr("%1: %2"), [line.speaker, line.text])
        Accessible.description: qsTr("Continue")

        onClicked: screen.proceed()
    }

    SafeFrame {
        id: frame

        Panel {
            id: box

            readonly property int inset: Theme.margin + Theme.gap
            readonly property int portraitSide: 3 * Theme.slotSize - 3 * Theme.gap

            objectName: "dialogueBox"
            anchors.horizontalCenter: frame.horizontalCenter
            y: frame.height - height - Theme.margin - Theme.padding
            width: Math.min(Theme.pageWidth, frame.width - 2 * Theme.margin)
            height: Math.min(frame.height / 2, Math.max(portraitSide, words.implicitHeight + 2 * Theme.margin + Theme.gap) + 2 * Theme.margin)
            border.color: Theme.accent
            border.width: Theme.border
            visible: line.waitsForPlayer && (line.text !== "" || line.speaker !== "")

            Rectangle {
                id: portrait

                anchors.left: box.left
                anchors.leftMargin: Theme.margin
                y: Theme.margin
                width: line.portrait === "" ? 0 : box.portraitSide
                height: box.portraitSide
                color: Theme.well
                radius: Theme.radius
                visible: width > 0

                Image {
                    objectName: "portrait"
                    anchors.fill: parent
                    fillMode: Image.PreserveAspectFit
                    mipmap: smooth
                    smooth: implicitWidth > width / 1.5
                    source: line.portrait
                }
            }
            Rectangle {
                anchors.left: words.left
                y: -height / 2
                width: Math.min(name.implicitWidth + 2 * Theme.margin, words.width)
                height: 8 * Theme.gap
                color: Theme.accent
                radius: Theme.radius
                visible: line.speaker !== ""

                Label {
                    id: name

                    objectName: "speaker"
                    anchors.fill: parent
                    color: Theme.accentText
                    font.weight: Font.Bold
                    horizontalAlignment: Text.AlignHCenter
                    text: line.speaker

                    Accessible.ignored: true
                }
            }
            DialogueText {
                id: words

                objectName: "words"
                anchors.left: portrait.right
                anchors.right: box.right
                anchors.leftMargin: portrait.visible ? box.inset : Theme.padding
                anchors.rightMargin: box.inset
                y: Theme.margin + Theme.padding
                pieces: line.pieces
                // A line too long for half the window is set smaller.
                font.pixelSize: Math.max(Theme.smallText, Math.min(Theme.headingText, Math.sqrt(width * frame.height * 0.4 / Math.max(1, length))))
            }
            Prompt {
                anchors.right: box.right
                anchors.bottom: box.bottom
                anchors.margins: Theme.padding
                action: "menuAccept"
                opacity: words.isTyping || line.choosing ? 0 : 1
                text: qsTr("Continue")
            }
        }

        Panel {
            anchors.right: box.right
            y: (box.visible ? box.y - Theme.margin - Theme.gap : box.y + box.height) - height
            width: Math.min(box.width, Math.max(Theme.buttonWidth, choices.widest) + 6 * Theme.gap)
            height: Math.min(choices.height + 6 * Theme.gap, (box.visible ? box.y : frame.height) - 3 * Theme.margin)
            visible: line.choosing

            Scroller {
                anchors.fill: parent
                anchors.margins: 2 * Theme.gap

                Column {
                    id: choices

                    readonly property real widest: Math.max(0, ...Array.from(children).map(child => child.visible ? child.implicitWidth : 0))

                    spacing: 2 * Theme.gap

                    Layout.fillWidth: true

                    Repeater {
                        model: options.rows

                        Button {
                            id: choice

                            required property int key
                            required property string label
                            required property bool available

                            objectName: "choice" + key
                            width: choices.width
                            height: Math.max(Theme.controlHeight, implicitContentHeight + Theme.margin)
                            text: label
                            visible: available
                            contentItem: Label {
                                font.weight: Font.DemiBold
                                text: choice.text
                                wrapMode: Text.Wrap

                                Accessible.ignored: true
                            }

                            Accessible.description: next.Accessible.name

                            onClicked: Actions.send("advanceDialogue", key, line.serial)
                        }
                    }
                }
            }
        }
    }
}
