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
    property real widestOption: 0

    // A first press shows the whole line, and a second goes on.
    function proceed(): void {
        if (words.isTyping)
            words.finish();
        else if (offered === 0)
            Actions.send("advanceDialogue", 0, line.serial);
    }

    function offeredButtons(): var {
        return Array.from({ "length": choices.count }, (_, index) => choices.itemAt(index)).filter(button => button?.enabled);
    }

    function follow(): void {
        const buttons = offeredButtons();
        if (line.choosing)
            words.finish();
        else
            words.restart();
        (buttons[0] ?? next).forceActiveFocus();
        offered = buttons.length;
        widestOption = Math.max(0, ...buttons.map(button => button.implicitWidth));
        if (line.choosing && offered === 0)
            proceed();
    }

    onSerialChanged: {
        if (!line.choosing)
            words.typed = 0;
        following.restart();
    }
    Keys.onPressed: event => {
        const chosen = event.key >= Qt.Key_1 && event.key <= Qt.Key_9 && !event.isAutoRepeat ? offeredButtons()[event.key - Qt.Key_1] : undefined;
        event.accepted = chosen !== undefined;
        chosen?.clicked();
    }

    // The buttons of new options are there only once both facets have changed.
    Timer { id: following; interval: 1; running: true; onTriggered: screen.follow() }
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
            part: "dialog"
            border.color: Theme.accent
            borderWidth: Theme.border
            visible: line.waitsForPlayer && (line.text !== "" || line.speaker !== "")

            Surface {
                id: portrait

                anchors.left: box.left
                anchors.leftMargin: Theme.margin
                y: Theme.margin
                width: line.portrait === "" ? 0 : box.portraitSide
                height: box.portraitSide
                part: "slot"
                fill: Theme.well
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
            Surface {
                id: tag

                anchors.left: words.left
                y: -height / 2
                width: Math.min(name.implicitWidth + 2 * Theme.margin, words.width)
                height: 8 * Theme.gap
                part: "primaryButton"
                fill: Theme.accent
                radius: Theme.radius
                visible: line.speaker !== ""

                Label {
                    id: name

                    objectName: "speaker"
                    anchors.fill: parent
                    color: tag.isSkinned ? tag.skin.textColor : Theme.accentText
                    font.weight: Theme.bold
                    horizontalAlignment: Text.AlignHCenter
                    text: line.speaker

                    Accessible.ignored: true
                }
            }
            DialogueText {
                id: words

                objectName: "words"
                typed: 0
                anchors.left: portrait.right
                anchors.right: box.right
                anchors.leftMargin: portrait.visible ? box.inset : Theme.padding
                anchors.rightMargin: box.inset
                y: Theme.margin + Theme.padding
                pieces: line.pieces?.length ? line.pieces : [{ "text": line.text, "markup": {} }]
                // A line too long for half the window is set smaller.
                font.pixelSize: Theme.textSize(Math.max(Theme.smallText, Math.min(Theme.headingText, Math.floor(Math.sqrt(width * frame.height * 0.4 / Math.max(1, length))))))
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
            width: Math.min(box.width, Math.max(Theme.buttonWidth, screen.widestOption) + 4 * Theme.gap + 2 * list.inset)
            height: Math.min(list.implicitHeight + 2 * list.inset, 0.75 * (box.visible ? box.y : frame.height))
            visible: line.choosing

            Scroller {
                id: list

                readonly property int inset: box.isSkinned ? Theme.padding : 2 * Theme.gap

                anchors.fill: parent
                anchors.margins: inset

                Repeater {
                    id: choices

                    model: options.rows

                    Button {
                        id: choice

                        required property int key
                        required property string label
                        required property var pieces
                        required property bool available

                        objectName: "choice" + key
                        enabled: available
                        text: label
                        visible: available
                        contentItem: DialogueText {
                            color: choice.textColor
                            font.pixelSize: Theme.bodyText
                            font.weight: Font.DemiBold
                            pieces: choice.pieces?.length ? choice.pieces : [{ "text": choice.label, "markup": {} }]
                            verticalAlignment: Text.AlignVCenter
                        }

                        Layout.fillWidth: true
                        Layout.preferredHeight: Math.max(Theme.controlHeight, implicitContentHeight + Theme.margin)
                        Accessible.description: next.Accessible.name

                        onClicked: Actions.send("advanceDialogue", key, line.serial)
                    }
                }
            }
        }
    }
}
