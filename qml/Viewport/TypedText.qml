import QtQuick
import Lapidary.Theme

// The text of a timeline's element. While it is being typed, each letter appears where the whole text has it.
Item {
    id: typed

    required property var look
    readonly property var letters: Array.from(look.text)
    readonly property int shown: Math.round(look.typed * letters.length)
    // The left edge and the width of each line of the whole text.
    property var lines: []

    function noteLine(line: var): void {
        const share = ({ left: 0, center: 0.5, right: 1 })[look.align];
        lines[line.number] = { x: (line.width - line.implicitWidth) * share, width: line.implicitWidth };
        if (line.isLast)
            start.forceLayout();
    }

    // A line is only as wide as it will be, so the start of the next word does not fit in it.
    function placeLine(line: var): void {
        const place = lines[line.number];
        if (place) {
            line.x = place.x;
            line.width = place.width + 0.02;
        }
    }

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
        visible: typed.shown >= typed.letters.length
        wrapMode: Text.Wrap
        Accessible.ignored: true
        onLineLaidOut: line => typed.noteLine(line)
    }

    // It has no alignment of its own, so it starts at the side where its script does.
    Text {
        id: start

        y: (typed.height - whole.contentHeight) / 2
        width: typed.width
        color: whole.color
        font: whole.font
        renderTypeQuality: whole.renderTypeQuality
        style: whole.style
        styleColor: whole.styleColor
        text: typed.shown >= typed.letters.length ? "" : typed.letters.slice(0, typed.shown).join("")
        textFormat: Text.PlainText
        wrapMode: Text.Wrap
        Accessible.ignored: true
        onLineLaidOut: line => typed.placeLine(line)
    }
}
