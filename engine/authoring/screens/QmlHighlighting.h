#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace lapidary {

/// The syntax highlighting of one line of QML or JavaScript.
struct QmlHighlighting {
    enum class Style : std::uint8_t { Comment, Key, Text, Number, Keyword, Type };
    struct Span {
        /// Byte offsets in the line.
        std::size_t begin = 0;
        std::size_t end = 0;
        Style style = Style::Comment;
    };

    /// `startsInComment` is the `endsInComment` of the line before.
    QmlHighlighting(std::string_view line, bool startsInComment);

    /// In order.
    std::vector<Span> spans;
    bool endsInComment = false;
};

} // namespace lapidary
