#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lapidary {

/// A word, a literal or one sign of QML or JavaScript. Comments are no tokens.
struct QmlToken {
    enum class Kind : std::uint8_t { Name, Literal, Sign, End };

    Kind kind = Kind::End;
    std::string_view text;
    std::size_t begin = 0;
    int line = 1;
    /// The offset of the line break before it, outside any comment; or `npos` if it does not start a line.
    std::size_t breakBefore = std::string_view::npos;

    [[nodiscard]] std::size_t end() const { return begin + text.size(); }
    [[nodiscard]] bool is(std::string_view word) const { return kind != Kind::Literal && text == word; }
    [[nodiscard]] bool startsLine() const { return breakBefore != std::string_view::npos; }
    /// Whether an expression can end with it.
    [[nodiscard]] bool endsOperand() const;
};

/// Tokenises a text. The last token is the End, and all point into the text. Throws Error as `file:line:
/// cause`.
[[nodiscard]] std::vector<QmlToken> qmlTokens(std::string_view text, const std::string& file);

/// For a text that may be cut short or at fault: the tokens before the first fault, and the End. A string
/// that is still open at the end of the text is a Literal.
[[nodiscard]] std::vector<QmlToken> lenientQmlTokens(std::string_view text);

} // namespace lapidary
