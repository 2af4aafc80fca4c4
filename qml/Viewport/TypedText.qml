pragma ComponentBehavior: Bound
import QtQuick
import Lapidary.Theme

// The text of a timeline's element. While it is being typed, each letter appears where the whole text has it.
Item {
    id: typed

    required property var look
    readonly property var letters: Array.from(look.text)
    readonly property int shown: Math.round(look.typed * letters.length)
    readonly property bool isTyping: shown < letters.length
    // How much of the text shows, in the units of a string.
    readonly property int reached: letters.slice(0, shown).join("").length

    Text {
        id: whole

        anchors.fill: parent
        color: typed.look.color
        font.family: typed.look.font || Theme.fontFamily
        font.hintingPreference: Font.PreferNoHinting
        font.letterSpacing: typed.look.spacing
        font.pixelSize: Math.round(typed.look.size)
        font.weight: typed.look.weight
        horizontalAlignment: ({ left: Text.AlignLeft, center: Text.AlignHCenter, right: Text.AlignRight })[typed.look.align]
        verticalAlignment: Text.AlignVCenter
        renderTypeQuality: Text.HighRenderTypeQuality
        style: styleColor.a > 0 ? Text.Outline : Text.Normal
        styleColor: typed.look.outline
        text: typed.look.text
        textFormat: Text.PlainText
        visible: !typed.isTyping
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }

    // It finds where the lines begin. Text's own `lineLaidOut` would crash: when a font is added, Qt 6.4 sends
    // that from the render thread, with a line that is gone by the time it arrives.
    TextEdit {
        id: ruler

        property var lines: []

        function measure(): void {
            const found = [];
            for (let at = 0, y = -1; at < length; ++at) {
                const place = positionToRectangle(at);
                if (place.y > y)
                    found.push({ start: at, x: place.x, isRightToLeft: positionToRectangle(at + 1).x < place.x && positionToRectangle(at + 1).y === place.y });
                y = place.y;
            }
            lines = found;
        }

        width: typed.width
        font: whole.font
        horizontalAlignment: whole.horizontalAlignment
        text: typed.isTyping ? typed.look.text : ""
        textFormat: TextEdit.PlainText
        visible: false
        wrapMode: TextEdit.Wrap
        onContentSizeChanged: measure()
        onTextChanged: measure()
        onWidthChanged: measure()
        onEffectiveHorizontalAlignmentChanged: measure()
        Component.onCompleted: measure()
    }

    Repeater {
        model: ruler.lines.length

        Text {
            required property int index
            readonly property var line: ruler.lines[index] ?? { start: 0, x: 0 }

            x: line.isRightToLeft ? line.x - width : line.x
            y: (typed.height - whole.contentHeight) / 2 + index * whole.contentHeight / whole.lineCount
            color: whole.color
            font: whole.font
            renderTypeQuality: whole.renderTypeQuality
            style: whole.style
            styleColor: whole.styleColor
            text: typed.look.text.slice(line.start, Math.min(typed.reached, ruler.lines[index + 1]?.start ?? Infinity)).replace(/\s+$/, "")
            textFormat: Text.PlainText
            Accessible.ignored: true
        }
    }
}
