pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Lapidary.Authoring
import Lapidary.Controls as Controls
import Lapidary.EditorTheme

// One of the workbench's lists.
ListView {
    id: list

    required property Workbench bench
    required property string name
    // What to do while it is empty.
    property string advice
    readonly property int firstSelected: bench.rows(name).firstSelected
    readonly property var buttonNames: ({ eye: "Hide", eyeOff: "Show", lock: "Unlock", unlock: "Lock", search: "Locate", close: "Remove" })

    // While a row is dragged: the one that it is over, and whether before (0), inside (1) or after (2) that.
    property int target: -1
    property int landing: 0
    property real pointerY: 0

    function aim(): void {
        const at = Math.max(0, Math.min(count - 0.01, (contentY - originY + pointerY) / Look.row));
        const part = at % 1;
        target = Math.floor(at);
        const over = Object(itemAtIndex(target)).row;
        landing = over && over.holds && part > 0.25 && part < 0.75 ? 1 : part < 0.5 ? 0 : 2;
    }

    cacheBuffer: target >= 0 ? Math.min(contentHeight, 400 * Look.row) : 10 * Look.row
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    currentIndex: -1
    model: bench.rows(name)
    T.ScrollBar.vertical: Bar {}
    onFirstSelectedChanged: if (name === "entities") showing.restart()

    delegate: Rectangle {
        id: line

        required property int index
        required property var row

        width: list.width
        height: Look.row
        color: row.selected ? Look.chosen : area.containsMouse ? Look.hovered : "transparent"
        Accessible.name: row.text

        MouseArea {
            id: area

            property real from: 0

            anchors.fill: parent
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            hoverEnabled: true
            preventStealing: line.row.drags
            onPressed: mouse => from = mouse.y
            onPositionChanged: mouse => {
                if (!(pressedButtons & Qt.LeftButton) || !line.row.drags || (list.target < 0 && Math.abs(mouse.y - from) < Look.padding))
                    return;
                list.pointerY = mapToItem(list, 0, mouse.y).y;
                list.aim();
            }
            onReleased: mouse => {
                const target = list.target;
                list.target = -1;
                if (target >= 0 && target !== line.index)
                    list.bench.drag(list.name, line.index, target, list.landing);
                else if (mouse.button === Qt.RightButton)
                    list.bench.askForMenu(list.name, line.index);
                else if (containsMouse && mouse.modifiers & (Qt.ShiftModifier | Qt.ControlModifier))
                    list.bench.toggle(list.name, line.index);
                else if (containsMouse)
                    list.bench.pick(list.name, line.index, -1);
            }
            onCanceled: list.target = -1
        }
        Rectangle {
            y: list.landing === 2 ? line.height - height : 0
            width: line.width
            height: list.landing === 1 ? line.height : 2 * Look.scale
            border.color: Look.accent
            color: Qt.alpha(Look.accent, 0.2)
            visible: list.target === line.index
        }
        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Look.padding + line.row.depth * (list.name === "entities" ? 1 : 1.5) * Look.padding
            anchors.rightMargin: Look.padding
            spacing: 0

            Image {
                Layout.preferredWidth: 16 * Look.scale
                Layout.preferredHeight: 16 * Look.scale
                Layout.rightMargin: 1.5 * Look.gap
                source: line.row.picture
                sourceSize.width: 16 * Look.scale
                visible: line.row.picture !== ""
            }
            Caption {
                id: label

                Layout.fillWidth: true
                text: line.row.text
                Accessible.ignored: true

                Tip { text: line.row.text; visible: area.containsMouse && label.truncated }
            }
            Caption { Layout.maximumWidth: line.width / 3; color: Look.muted; text: line.row.detail; visible: text !== "" }
            Controls.LayoutRepeater {
                model: line.row.buttons.length

                IconButton {
                    required property int index

                    glyph: line.row.buttons[index] ?? ""
                    text: list.buttonNames[glyph] + (list.name === "problems" ? " the file…" : " " + line.row.text)
                    opacity: glyph === "unlock" ? 0.4 : 1
                    onClicked: list.bench.pick(list.name, line.index, index)
                }
            }
        }
    }

    Timer { id: showing; interval: 1; onTriggered: if (list.firstSelected >= 0) list.positionViewAtIndex(list.firstSelected, ListView.Contain) }
    // A drag past either end scrolls.
    Timer {
        interval: 60
        repeat: true
        running: list.target >= 0 && (list.pointerY < 0 || list.pointerY > list.height)
        onTriggered: {
            const wanted = list.contentY + (list.pointerY < 0 ? -1 : 1) * Look.row / 2;
            list.contentY = Math.max(list.originY, Math.min(list.originY + list.contentHeight - list.height, wanted));
            list.aim();
        }
    }
    Caption {
        width: list.width
        padding: Look.padding
        color: Look.muted
        text: list.advice
        visible: list.count === 0
        wrapMode: Text.Wrap
    }
}
