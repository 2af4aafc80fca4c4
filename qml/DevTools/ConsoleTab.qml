pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Lapidary.EditorTheme
import Lapidary.Probes

// Commands for the world, with completion and history, and what rules print.
ColumnLayout {
    id: tab

    required property ConsoleProbe commands
    readonly property var words: input.text === "" ? [] : commands.complete(input.text)
    // How far back in the history the line is.
    property int recalled: 0

    function enter(): void {
        input.forceActiveFocus();
    }

    function take(word: string, isWhole: bool): void {
        input.text = input.text.replace(/("[^"]*|\S*)$/, () => word) + (isWhole ? " " : "");
    }

    // As far as all the words agree.
    function complete(): void {
        const all = Array.from(tab.words);
        let shared = all[0] ?? "";
        while (!all.every(word => word.startsWith(shared)))
            shared = shared.slice(0, -1);
        if (shared !== "")
            tab.take(shared, all.length === 1);
    }

    function recall(by: int): void {
        const line = tab.commands.recall(tab.recalled + by);
        if (line !== "" || tab.recalled + by === 0) {
            tab.recalled += by;
            input.text = line;
        }
    }

    spacing: 0

    ToolList {
        id: lines

        objectName: "console"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.topMargin: Look.gap
        rows: tab.commands.lines
        wraps: true
        onCountChanged: follow.restart()
        onHeightChanged: follow.restart()

        // Once the new line has its height.
        Timer { id: follow; interval: 0; onTriggered: lines.positionViewAtEnd() }
    }
    Flow {
        Layout.fillWidth: true
        Layout.margins: Look.gap
        Layout.maximumHeight: 3 * Look.row
        clip: true
        visible: tab.words.length > 0

        Repeater {
            model: Math.min(tab.words.length, 24)

            Chip {
                required property int index

                checkable: false
                text: tab.words[index] ?? ""
                onClicked: tab.take(text, true)
            }
        }
    }
    Note { Layout.fillWidth: true; Layout.leftMargin: Look.padding; Layout.rightMargin: Look.padding; text: tab.commands.usage(input.text) }
    Field {
        id: input

        Layout.fillWidth: true
        Layout.margins: Look.gap
        prompt: "A command: Tab completes, Up recalls"
        Keys.onTabPressed: tab.complete()
        Keys.onUpPressed: tab.recall(1)
        Keys.onDownPressed: tab.recall(-1)
        Keys.onEnterPressed: accepted()
        Keys.onReturnPressed: accepted()
        onAccepted: {
            tab.commands.run(text);
            tab.recalled = 0;
            clear();
        }
    }
}
