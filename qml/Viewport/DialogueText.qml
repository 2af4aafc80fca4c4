import QtQuick
import Lapidary.Controls
import Lapidary.Theme

// The `pieces` of a dialogue's line, which `restart` types letter by letter. What is still to come takes its room unseen.
Label {
    id: words

    required property var pieces
    readonly property int length: pieces.reduce((sum, piece) => sum + Array.from(piece.text).length, 0)
    property real typed: Infinity
    readonly property bool isTyping: typing.running

    function restart(): void {
        typing.stop();
        typed = Theme.letter > 0 ? 0 : Infinity;
        typing.to = length;
        typing.duration = length * Theme.letter;
        if (Theme.letter > 0)
            typing.start();
    }

    function finish(): void {
        typing.stop();
        typed = Infinity;
    }

    function escaped(letters: var): string {
        return letters.join("").replace(/&/g, "&amp;").replace(/</g, "&lt;");
    }

    function styled(piece: var, shown: int): string {
        const letters = Array.from(piece.text);
        const named = /^#?\w+$/.test(piece.markup.color ?? "") ? piece.markup.color : Theme.accent;
        const tint = "color" in piece.markup && !Theme.highContrast ? named : words.color;
        const text = `<font color="${tint}">${escaped(letters.slice(0, shown))}</font>`
            + `<font color="#00000000">${escaped(letters.slice(shown))}</font>`;
        return ["b", "i", "u", "s"].reduce((inner, tag) => tag in piece.markup ? `<${tag}>${inner}</${tag}>` : inner, text);
    }

    elide: Text.ElideNone
    font.pixelSize: Theme.headingText
    lineHeight: 1.15
    textFormat: Text.StyledText
    verticalAlignment: Text.AlignTop
    wrapMode: Text.Wrap
    text: {
        let left = Math.min(length, Math.floor(typed));
        return pieces.map(piece => {
            const shown = Math.max(0, left);
            left -= Array.from(piece.text).length;
            return styled(piece, shown);
        }).join("");
    }

    Accessible.ignored: true

    NumberAnimation on typed {
        id: typing

        from: 0
        running: false
        onFinished: words.typed = Infinity
    }
}
