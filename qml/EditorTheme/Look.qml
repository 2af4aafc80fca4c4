pragma Singleton
import QtQuick

// The editor's design tokens. They are its own, whatever the game's theme.
QtObject {
    // The workbench sets it from the size of its window.
    property int scale: 1

    readonly property color backdrop: "#17181b"
    readonly property color panel: "#24262b"
    readonly property color bar: "#1e2024"
    readonly property color well: "#191a1e"
    readonly property color control: "#353840"
    readonly property color hovered: "#2f323a"
    readonly property color chosen: "#4a4230"
    readonly property color line: "#3a3d46"
    readonly property color pathBar: "#565b68"
    readonly property color text: "#d7dae0"
    readonly property color muted: "#9096a2"
    readonly property color accent: "#ffcf6b"
    readonly property color accentText: "#2a1d10"
    readonly property color danger: "#ff8a80"
    readonly property color scrim: "#a0000000"
    // By the tones of an overlay.
    readonly property var tones: ["#38000000", "#909096a2", "#f0ffffff", "#ffcf6b", "#7fd4ff", "#c792ff", "#ff7ad9", "#ff7066",
                                  "#ff5c5c", "#6fe06f", "#5c9dff", "#c017181b", "#24262b", "#202227", "#3a3d46", "#9096a2"]
    // For comments, keys, texts, numbers, keywords and types.
    readonly property var syntax: ["#7d8590", "#8fc7ff", "#a8d8a0", "#f0b070", "#d2a8ff", "#6fd6c4"]
    // For steering, actions, events and phases, in the tools.
    readonly property var marks: ["#6f7786", "#7fd4ff", "#6fe06f", "#ffcf6b"]
    readonly property var frameParts: ["#6fe06f", "#c792ff", "#ff7ad9", "#7fd4ff", "#ffcf6b", "#ff9466", line]

    readonly property string fontFamily: "Inter"
    readonly property int fontSize: 12 * scale
    readonly property int gap: 4 * scale
    readonly property int padding: 8 * scale
    readonly property int radius: 4 * scale
    readonly property int row: 24 * scale
    readonly property int tool: 30 * scale
    readonly property int icon: 18 * scale
    readonly property int swatch: 32 * scale
    readonly property int side: 210 * scale
    readonly property int dialog: 480 * scale
}
