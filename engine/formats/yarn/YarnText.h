#pragma once

#include "formats/yarn/YarnExpression.h"

namespace lapidary {

/// The words of a line, an option or a command.
struct YarnText {
    /// As they are written, with their escapes, markup and expressions. Translations go by these. An option
    /// and a command have no speaker.
    std::string speaker = {};
    std::string text = {};
    /// The expressions in braces, each with its source.
    std::vector<std::pair<std::string, YarnExpression>> expressions = {};
    /// Without their `#`.
    std::vector<std::string> tags = {};
};

/// A run of text within the same markup.
struct TextPiece {
    std::string text;
    /// The names of the markup round it, from the outermost, each with the value after its `=`.
    std::vector<std::pair<std::string, std::string>> markup = {};
};

/// Fills in the values of a text's expressions, and takes out escapes and markup. `source` is the text's own
/// or a translation, in which `{0}` may stand for the first expression. A value is never read as markup.
/// `language` chooses plural forms. Throws Error for markup that is malformed.
[[nodiscard]] std::vector<TextPiece> renderYarnText(std::string_view source, const YarnText& text,
                                                    const Value::List& values, const std::string& language);
[[nodiscard]] std::string plainTextOf(std::span<const TextPiece> pieces);

/// A command has neither escapes nor markup.
[[nodiscard]] std::string renderYarnCommand(const YarnText& text, const Value::List& values);
/// Its words, of which those in quotation marks may hold spaces.
[[nodiscard]] std::vector<std::string> wordsOfCommand(std::string_view command);

} // namespace lapidary
