pragma Singleton
import QtQuick
import Lapidary.EditorTheme

// The colours that the tools tell things apart by.
QtObject {
    // Steering, actions, events and phases.
    readonly property var kinds: ["#6f7786", "#7fd4ff", "#6fe06f", "#ffcf6b"]
    // The parts of a frame.
    readonly property var parts: ["#6fe06f", "#c792ff", "#ff7ad9", "#7fd4ff", "#ffcf6b", "#ff9466", Look.line]
}
