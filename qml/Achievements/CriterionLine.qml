pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// A row of AchievementCriteria. A `brief` one leaves out the members of a set.
Column {
    id: line

    required property string kind
    required property int depth
    required property string label
    required property bool met
    required property real progress
    required property real value
    required property real goal
    required property real within
    required property var things
    property color tint: Theme.accent
    property bool brief: false
    readonly property bool isGroup: kind === "allOf" || kind === "anyOf"
    readonly property string groupWords: kind === "anyOf" ? qsTr("any of these") : qsTr("all of these")
    readonly property string words: isGroup ? (label === "" ? groupWords.charAt(0).toUpperCase() + groupWords.slice(1) : label + " (" + groupWords + ")")
                                  : within > 0 ? Format.text(qsTr("%1, within %2 s"), [label, within]) : label
    readonly property real inset: mark.width + 2 * Theme.gap

    leftPadding: depth * (brief ? 1 : 2) * Theme.padding
    spacing: Theme.gap

    Row {
        spacing: 2 * Theme.gap

        Rectangle {
            id: mark

            width: (line.brief ? 4 : 5) * Theme.gap
            height: width
            border.color: line.met ? line.tint : Theme.line
            border.width: Theme.border
            color: line.met ? line.tint : "transparent"
            radius: width / 2

            Hint { anchors.centerIn: parent; color: Theme.backdrop; font.weight: Theme.pixelFont ? Theme.bold : Font.Black; text: "✓"; visible: line.met; Accessible.name: qsTr("Done") }
        }
        Label {
            width: line.width - line.leftPadding - line.inset
            font.pixelSize: line.brief ? Theme.smallText : Theme.bodyText
            font.weight: line.isGroup ? Theme.bold : Font.Medium
            text: line.words
            wrapMode: Text.Wrap
        }
    }
    Tally {
        anchors.left: parent.left
        anchors.leftMargin: line.leftPadding + line.inset
        width: line.width - x
        progress: line.progress
        text: say.counter(line.value, line.goal)
        tint: line.tint
        visible: line.goal > 1
    }
    Flow {
        anchors.left: parent.left
        anchors.leftMargin: line.leftPadding + line.inset
        width: line.width - x
        spacing: Theme.gap
        visible: !line.brief && line.kind === "collect"

        Repeater {
            model: line.brief ? [] : line.things

            Rectangle {
                id: chip

                required property var modelData

                width: parts.width + 4 * Theme.gap
                height: 7 * Theme.gap
                border.color: modelData.found ? line.tint : "transparent"
                color: modelData.found ? Qt.alpha(line.tint, 0.2) : Theme.backdrop
                radius: Theme.radius

                Row {
                    id: parts

                    anchors.centerIn: parent
                    spacing: Theme.gap

                    Image { source: chip.modelData.icon; sourceSize.width: 5 * Theme.gap; opacity: chip.modelData.found ? 1 : 0.5 }
                    Hint {
                        height: 5 * Theme.gap
                        color: chip.modelData.found ? Theme.text : Theme.mutedText
                        text: chip.modelData.label + (chip.modelData.found ? "  ✓" : "")
                    }
                }
            }
        }
    }

    Words { id: say }
}
