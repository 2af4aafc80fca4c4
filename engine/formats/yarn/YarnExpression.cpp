#include "formats/yarn/YarnExpression.h"

#include "core/Error.h"
#include "core/Text.h"

#include <charconv>

namespace lapidary {

namespace {

struct YarnOperator {
    std::string_view spelling;
    std::string_view symbol;
    /// The higher binds first.
    int rank;
};

/// Longer spellings come before those that they begin with.
constexpr auto yarnOperators = std::to_array<YarnOperator>(
    {{"&&", "&&", 1},  {"and", "&&", 1}, {"||", "||", 1},  {"or", "||", 1}, {"^", "^", 1},    {"xor", "^", 1},
     {"==", "==", 2},  {"is", "==", 2},  {"eq", "==", 2},  {"!=", "!=", 2}, {"neq", "!=", 2}, {"<=", "<=", 3},
     {"lte", "<=", 3}, {">=", ">=", 3},  {"gte", ">=", 3}, {"<", "<", 3},   {"lt", "<", 3},   {">", ">", 3},
     {"gt", ">", 3},   {"+", "+", 4},    {"-", "-", 4},    {"*", "*", 5},   {"/", "/", 5},    {"%", "%", 5}});

class YarnExpressionParser {
public:
    explicit YarnExpressionParser(std::string_view text) : m_rest(text) {}

    /// With `type`, the expression may be followed by `as` and a name, which goes there.
    YarnExpression whole(std::string* type = nullptr)
    {
        YarnExpression expression = binary(1, 0);
        if (type && take("as")) {
            m_rest = withoutSpaces(m_rest);
            *type = takeName();
            if (type->empty())
                throw Error(R"(a type must follow "as")");
        }
        if (const std::string_view rest = withoutSpaces(m_rest); !rest.empty())
            throw Error(rest.starts_with('=') ? R"(to compare, write "==")"
                                              : "the expression should end before " + inQuotes(rest));
        return expression;
    }

private:
    using Kind = YarnExpression::Kind;

    bool take(std::string_view token)
    {
        m_rest = withoutSpaces(m_rest);
        if (!m_rest.starts_with(token) ||
            (isNameLetter(token.front()) && lengthOfYarnName(m_rest) != token.size()))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    std::string takeName()
    {
        const std::string_view name = m_rest.substr(0, lengthOfYarnName(m_rest));
        m_rest.remove_prefix(name.size());
        return std::string(name);
    }

    YarnExpression binary(int leastRank, int depth)
    {
        YarnExpression left = unary(depth);
        for (;;) {
            const auto* found = std::ranges::find_if(yarnOperators, [&](const YarnOperator& one) {
                return one.rank >= leastRank && take(one.spelling);
            });
            if (found == yarnOperators.end())
                return left;
            YarnExpression joined{Kind::Operator, {}, std::string(found->symbol)};
            joined.operands.push_back(std::move(left));
            joined.operands.push_back(binary(found->rank + 1, ++depth));
            left = std::move(joined);
        }
    }

    YarnExpression unary(int depth)
    {
        if (depth > maxYarnDepth)
            throw Error("the expression has more than the limit of " + std::to_string(maxYarnDepth) +
                        " operators and brackets in a row");
        if (take("-"))
            return {Kind::Operator, {}, "-", {unary(depth + 1)}};
        if (take("!") || take("not"))
            return {Kind::Operator, {}, "!", {unary(depth + 1)}};
        if (take("(")) {
            YarnExpression inner = binary(1, depth + 1);
            if (!take(")"))
                throw Error(R"x(a "(" lacks its ")")x");
            return inner;
        }
        if (take("\""))
            return string();
        if (take("$")) {
            if (lengthOfYarnName(m_rest) == 0)
                throw Error(R"(a variable's name must follow "$")");
            return {Kind::Variable, {}, takeName()};
        }
        return m_rest.substr(m_rest.starts_with('.') ? 1 : 0).find_first_of("0123456789") == 0 ? number()
                                                                                               : named(depth);
    }

    YarnExpression number()
    {
        double value = 0;
        const auto [end, error] =
            std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value, std::chars_format::fixed);
        if (error != std::errc())
            throw Error("the number is too large");
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        return {Kind::Literal, value};
    }

    YarnExpression string()
    {
        std::string text;
        for (; !m_rest.starts_with('"'); m_rest.remove_prefix(1)) {
            m_rest.remove_prefix(m_rest.starts_with("\\\"") || m_rest.starts_with("\\\\") ? 1 : 0);
            if (m_rest.empty())
                throw Error("a string lacks its closing quotation mark");
            text += m_rest.front();
        }
        m_rest.remove_prefix(1);
        return {Kind::Literal, text};
    }

    YarnExpression named(int depth)
    {
        YarnExpression call{Kind::Call, {}, takeName()};
        if (call.name == "true" || call.name == "false")
            return {Kind::Literal, call.name == "true"};
        if (m_rest.starts_with('.'))
            throw Error("Yarn's enums are not supported; use strings");
        if (call.name.empty())
            throw Error(m_rest.empty() ? "a value is missing"
                                       : "a value is missing before " + inQuotes(m_rest));
        if (!take("("))
            throw Error(inQuotes(call.name) +
                        " is no value; a variable begins with \"$\", and a string is in quotation marks");
        for (bool more = !take(")"); more;) {
            call.operands.push_back(binary(1, depth + 1));
            more = take(",");
            if (!more && !take(")"))
                throw Error("the call of " + inQuotes(call.name) + R"x( lacks its ")")x");
        }
        return call;
    }

    std::string_view m_rest;
};

} // namespace

int YarnExpression::complexity() const
{
    int count = 1;
    forEach([&](const YarnExpression& part) {
        count += part.kind == Kind::Operator && isAmong(part.name, " && || ^ ! ") ? 1 : 0;
    });
    return count;
}

void YarnExpression::forEach(const std::function<void(const YarnExpression&)>& visit) const
{
    visit(*this);
    for (const YarnExpression& operand : operands)
        operand.forEach(visit);
}

YarnExpression parseYarnExpression(std::string_view text)
{
    return YarnExpressionParser(text).whole();
}

std::pair<YarnExpression, std::string> parseTypedYarnExpression(std::string_view text)
{
    std::string type;
    YarnExpression expression = YarnExpressionParser(text).whole(&type);
    return {std::move(expression), std::move(type)};
}

std::size_t lengthOfYarnName(std::string_view text)
{
    const auto isPart = [](char letter) {
        return isNameLetter(letter) || static_cast<unsigned char>(letter) >= 0x80;
    };
    return static_cast<std::size_t>(std::ranges::find_if_not(text, isPart) - text.begin());
}

std::size_t findOutsideStrings(std::string_view text, std::string_view end, std::size_t from)
{
    bool isInString = false;
    for (std::size_t at = from; at < text.size(); ++at) {
        if (!isInString && text.substr(at).starts_with(end))
            return at;
        isInString = isInString != (text[at] == '"');
        at += isInString && text[at] == '\\' ? 1 : 0;
    }
    return std::string_view::npos;
}

std::string_view withoutSpaces(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string yarnText(const Value& value)
{
    constexpr int digits = 12;
    if (value.as<bool>())
        return value.flag() ? "True" : "False";
    if (!value.as<double>() && !value.as<std::int64_t>())
        return value.text();
    // Fewer digits than a double has, so that 0.1 + 0.2 reads as 0.3.
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value.number() + 0.0,
                                       std::chars_format::general, digits)
                             .ptr};
}

} // namespace lapidary
