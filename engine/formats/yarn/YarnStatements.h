#pragma once

#include "formats/yarn/YarnText.h"

#include <optional>

namespace lapidary {

/// What stands after `<<if` or `<<once`, or in a node's `when`.
struct YarnCondition {
    std::optional<YarnExpression> test = std::nullopt;
    bool isOnce = false;

    [[nodiscard]] int complexity() const { return (test ? test->complexity() : 0) + (isOnce ? 1 : 0); }
};

/// One statement of a node's body, before the statements are nested.
struct YarnStatement {
    enum class Kind : std::uint8_t { Line, Option, GroupLine, Command };

    Kind kind = Kind::Line;
    int line = 0;
    int indent = 0;
    /// The least indentation of the blank lines just before it, if there are any.
    std::optional<int> blankLineIndent = std::nullopt;
    /// A command has only its `text`, without the angle brackets.
    YarnText text = {};
    YarnCondition condition = {};

    /// Of a command: its first word if a space or the end follows that, and the rest.
    [[nodiscard]] std::string_view keyword() const;
    [[nodiscard]] std::string_view argument() const
    {
        return withoutSpaces(std::string_view(text.text).substr(keyword().size()));
    }
};

/// In columns, with eight for a tab.
[[nodiscard]] int indentOfYarnLine(std::string_view line);

// These throw Error with the cause.

/// Those on one line of a body. A comment has none.
[[nodiscard]] std::vector<YarnStatement> readYarnStatements(std::string_view line);
/// Parses `if EXPRESSION`, `once` or `once if EXPRESSION`.
[[nodiscard]] YarnCondition parseYarnCondition(std::string_view text);
/// Gives a command's text its `expressions`.
void readYarnSubstitutions(YarnText& command);

} // namespace lapidary
