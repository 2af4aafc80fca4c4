#pragma once

#include "core/Value.h"

namespace lapidary {

/// An expression of Yarn Spinner's language. Its values are flags, doubles and texts.
struct YarnExpression {
    enum class Kind : std::uint8_t { Literal, Variable, Call, Operator };

    Kind kind = Kind::Literal;
    Value value = {};
    /// A variable's without its `$`, a function's, or an operator in its form with symbols, such as `&&`.
    std::string name = {};
    std::vector<YarnExpression> operands = {};

    /// How many conditions it joins, by which the most specific of some lines is chosen.
    [[nodiscard]] int complexity() const;
    void forEach(const std::function<void(const YarnExpression&)>& visit) const;
};

inline constexpr int maxYarnDepth = 64;

/// Throws Error with the cause.
[[nodiscard]] YarnExpression parseYarnExpression(std::string_view text);
/// The same for a declaration's, with the type that `as` may give after it.
[[nodiscard]] std::pair<YarnExpression, std::string> parseTypedYarnExpression(std::string_view text);

/// The length of the name at the start of a text: letters of any script, digits and underscores.
[[nodiscard]] std::size_t lengthOfYarnName(std::string_view text);
/// Where `end` first stands from an offset on, outside any string; or npos.
[[nodiscard]] std::size_t findOutsideStrings(std::string_view text, std::string_view end, std::size_t from);
[[nodiscard]] std::string_view withoutSpaces(std::string_view text);

/// A value as a line shows it.
[[nodiscard]] std::string yarnText(const Value& value);

} // namespace lapidary
