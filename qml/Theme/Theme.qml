pragma Singleton
import QtQuick

// The design tokens. Every colour and size on a screen comes from here.
QtObject {
    // 1 in a window of 1280 by 720. The window sets it.
    property real scale: 1

    readonly property color text: "#fff8ec"
    readonly property color mutedText: "#cdc2b0"
    readonly property color accent: "#ffcf6b"
    readonly property color danger: "#e2483d"
    readonly property color dangerVeil: "#a0501418"
    readonly property color shadow: "#b0140f16"
    readonly property color backdrop: "#1d1922"
    readonly property color panel: "#d01d1922"
    readonly property color well: "#30fff8ec"
    readonly property color selectedWell: "#58ffe9bd"
    readonly property color line: "#48fff8ec"
    readonly property color outline: "#17121a"

    readonly property int hairline: Math.max(1, Math.round(scale))
    readonly property int border: 2 * hairline
    readonly property int gap: Math.round(4 * scale)
    readonly property int padding: 3 * gap
    readonly property int margin: 4 * gap
    readonly property int radius: Math.round(6 * scale)
    readonly property int slotSize: Math.round(52 * scale)
    readonly property int iconSize: Math.round(38 * scale)
    readonly property int crosshairSize: 18 * hairline
    // Pixel art is drawn at a whole multiple of its size.
    readonly property int artPixel: Math.max(1, Math.floor(2 * scale))

    readonly property string fontFamily: "Inter"
    readonly property int smallText: Math.round(13 * scale)
    readonly property int bodyText: Math.round(16 * scale)
    readonly property int headingText: Math.round(21 * scale)
    readonly property int titleText: Math.round(44 * scale)

    // In milliseconds.
    readonly property int quick: 90
    readonly property int slow: 350
    readonly property int linger: 1800
}
