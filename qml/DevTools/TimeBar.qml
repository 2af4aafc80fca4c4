import QtQuick
import QtQuick.Layouts
import Lapidary.Editor
import Lapidary.EditorTheme
import Lapidary.Probes

// The controls of time, under the view.
Rectangle {
    id: bar

    required property Tools tools
    readonly property TimeProbe time: tools.time
    readonly property var speeds: [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8]
    property string message
    property bool alarming: false

    function speedName(speed: real): string {
        return (speed < 1 ? "1/" + 1 / speed : speed) + "×";
    }

    implicitHeight: column.implicitHeight + 2 * Look.gap
    color: Look.bar

    Connections {
        target: bar.tools
        function onTold(text: string, isFault: bool): void {
            bar.message = text;
            bar.alarming = isFault;
            fading.restart();
        }
    }
    Timer { id: fading; interval: 12000; onTriggered: bar.message = "" }
    Rectangle { width: bar.width; height: 1; color: Look.line }

    ColumnLayout {
        id: column

        x: Look.padding + Look.gap
        y: Look.gap
        width: bar.width - 2 * x
        spacing: Look.gap

        RowLayout {
            spacing: Look.gap

            IconButton { glyph: "toStart"; shortcut: "Home"; text: "To the start"; onClicked: bar.time.goTo(bar.time.first) }
            IconButton { glyph: "stepBack"; shortcut: "Left"; text: "Step back"; onClicked: bar.time.step(-1) }
            IconButton { implicitWidth: Look.tool; glyph: bar.time.held ? "play" : "pause"; shortcut: "Space"; text: bar.time.held ? "Run" : "Pause"; onClicked: bar.time.hold(!bar.time.held) }
            IconButton { glyph: "stepOn"; shortcut: "Right"; text: "Step on"; onClicked: bar.time.step(1) }
            IconButton { glyph: "toEnd"; shortcut: "End"; text: "To the end"; onClicked: bar.time.goTo(bar.time.last) }
            DropButton {
                entries: bar.speeds.map(speed => ({ speed, title: bar.speedName(speed), checked: speed === bar.time.speed }))
                listWidth: 4 * Look.row
                name: "Speed"
                text: bar.speedName(bar.time.speed)
                onPicked: entry => bar.time.setSpeed(entry.speed)
            }
            Caption { Layout.leftMargin: Look.gap; Layout.minimumWidth: 2.2 * Look.row; font.weight: Font.DemiBold; text: bar.time.clock(bar.time.tick) }
            Caption { objectName: "tick"; Layout.minimumWidth: 2.8 * Look.row; color: Look.muted; text: "tick " + bar.time.tick }
            Caption {
                objectName: "summary"
                Layout.fillWidth: true
                color: bar.time.diverged ? Look.danger : bar.time.present ? Look.muted : Look.accent
                text: bar.time.summary
            }
            IconButton { active: bar.tools.camera.active; glyph: "camera"; shortcut: "C"; text: "Free camera"; onClicked: bar.tools.camera.active = !active }
            DropButton {
                name: "Branches"
                text: "Branch " + bar.time.branch
                onAboutToDrop: entries = bar.time.branches()
                onPicked: entry => bar.time.visit(entry.id)
            }
            DropButton {
                entries: [
                    { title: "Replay of the last minute", minutes: 1 },
                    { title: "Replay of the last five minutes", minutes: 5 },
                    { title: "Replay of all of this branch", minutes: 0 },
                    { title: "Test from the start up to here", before: Infinity, after: 0 },
                    { title: "Test of the ten seconds up to here", before: 600, after: 0 },
                    { title: "Test from here to the end", before: 0, after: Infinity }
                ]
                listWidth: 1.3 * Look.side
                name: "Save a replay or a test"
                text: "Save"
                onPicked: entry => "minutes" in entry ? bar.time.saveReplay(entry.minutes) : bar.time.saveTest(bar.time.tick - entry.before, bar.time.tick + entry.after)
            }
            PushButton {
                id: resume

                focusPolicy: Qt.NoFocus
                highlighted: bar.tools.focused
                text: bar.time.present ? "Play on" : "Resume here"
                onClicked: bar.time.resume()

                Tip {
                    text: (bar.time.present ? "Gives the controls back to the game" : "Plays on from this tick, on a new branch. The old future is kept. The world then earns no achievement.") + "  (Enter)"
                    visible: resume.hovered
                }
            }
            IconButton { glyph: "close"; shortcut: "F12"; text: "Close the tools and return to the present"; onClicked: bar.tools.open = false }
        }
        Track { Layout.fillWidth: true; Layout.preferredHeight: Look.row + Look.gap; time: bar.time }
        RowLayout {
            spacing: Look.padding

            Caption {
                objectName: "message"
                Layout.fillWidth: true
                color: bar.message === "" ? Look.muted : bar.alarming ? Look.danger : Look.text
                elide: Text.ElideMiddle
                text: bar.message !== "" ? bar.message
                    : !bar.tools.focused ? "The game has the controls. Escape pauses it and brings them back here."
                    : "Space runs or pauses. Left and Right step a tick, or a second with Shift. Drag the view, or use W A S D Q E, to look around."
            }
            Caption { color: Look.muted; text: "History: " + bar.time.memory }
        }
    }
}
