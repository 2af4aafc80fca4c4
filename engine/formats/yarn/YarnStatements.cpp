#include "formats/yarn/YarnStatements.h"

#include "core/Error.h"
#include "core/Text.h"

namespace lapidary {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string_view firstYarnWord(std::string_view text)
{
    return text.substr(0, lengthOfYarnName(text));
}

/// Adds the expression whose brace opens at an offset, and returns the offset of the one that closes it.
std::size_t readSubstitution(std::string_view source, std::size_t open, YarnText& text)
{
    const std::size_t close = findOutsideStrings(source, "}", open + 1);
    if (close == nowhere)
        throw Error(R"(a "{" lacks its "}"; for a brace, write "\{")");
    const std::string_view inner = withoutSpaces(source.substr(open + 1, close - open - 1));
    text.expressions.emplace_back(inner, parseYarnExpression(inner));
    return close;
}

/// Takes what stands between `<<` and `>>`.
std::string_view takeCommand(std::string_view& rest)
{
    std::size_t end = findOutsideStrings(rest, ">>", 2);
    // A command of the game's own may hold a lone quotation mark.
    end = end == nowhere ? rest.find(">>") : end;
    if (end == nowhere)
        throw Error(R"(a "<<" lacks its ">>")");
    const std::string_view inner = withoutSpaces(rest.substr(2, end - 2));
    rest = withoutSpaces(rest.substr(end + 2));
    return inner;
}

void takeTags(std::string_view& rest, std::vector<std::string>& tags)
{
    while (rest.starts_with('#')) {
        rest = withoutSpaces(rest.substr(1));
        const std::size_t end = std::min({rest.find_first_of(" \t#"), rest.find("//"), rest.size()});
        tags.emplace_back(rest.substr(0, end));
        rest = withoutSpaces(rest.substr(end));
    }
}

/// Takes the words up to a condition, a tag or a comment. `hasSpeaker` lets a colon and a space end a name.
void takeWords(std::string_view& rest, YarnText& text, bool hasSpeaker)
{
    std::size_t colon = nowhere;
    std::size_t at = 0;
    bool isInMarkup = false;
    for (; at < rest.size() && rest[at] != '#' && !rest.substr(at).starts_with("<<") &&
           !rest.substr(at).starts_with("//");
         ++at) {
        isInMarkup = rest[at] == '[' || (isInMarkup && rest[at] != ']');
        if (rest[at] == '{')
            at = readSubstitution(rest, at, text);
        else if (rest[at] == '\\' &&
                 (++at == rest.size() || std::string_view("\\<>{}#/[]:\"").find(rest[at]) == nowhere))
            throw Error(R"(a backslash can only stand before one of \ < > { } # / [ ] and :)");
        else if (hasSpeaker && colon == nowhere && !isInMarkup && at > 0 && rest[at - 1] != '\\' &&
                 rest.substr(at).starts_with(": "))
            colon = at;
    }
    if (colon != nowhere)
        text.speaker = withoutSpaces(rest.substr(0, colon));
    text.text = withoutSpaces(rest.substr(0, at).substr(colon == nowhere ? 0 : colon + 1));
    rest.remove_prefix(at);
}

void readLine(std::string_view rest, YarnStatement& statement)
{
    takeWords(rest, statement.text, statement.kind != YarnStatement::Kind::Option);
    if (statement.text.text.empty() && statement.text.speaker.empty())
        throw Error(statement.kind == YarnStatement::Kind::Option ? "an option needs a text"
                                                                  : "a line needs a text");
    if (rest.starts_with("<<"))
        statement.condition = parseYarnCondition(takeCommand(rest));
    takeTags(rest, statement.text.tags);
    if (!rest.empty() && !rest.starts_with("//"))
        throw Error(inQuotes(rest) +
                    R"( cannot follow a condition or a tag; for the signs themselves, write "\#" and "\<")");
    const Value::List zeros(statement.text.expressions.size(), 0.0);
    for (const std::string& part : {statement.text.speaker, statement.text.text})
        static_cast<void>(renderYarnText(part, statement.text, zeros, "en"));
}

} // namespace

std::string_view YarnStatement::keyword() const
{
    const std::string_view word = kind == Kind::Command ? firstYarnWord(text.text) : "";
    const std::string_view next = std::string_view(text.text).substr(word.size(), 1);
    return next.empty() || next.find_first_of(" \t($!") == 0 ? word : "";
}

std::vector<YarnStatement> readYarnStatements(std::string_view line)
{
    constexpr int tabWidth = 8;
    using Kind = YarnStatement::Kind;
    int indent = 0;
    for (const char space : line.substr(0, line.find_first_not_of(" \t")))
        indent += space == '\t' ? tabWidth : 1;

    std::vector<YarnStatement> statements;
    std::string_view rest = withoutSpaces(line);
    while (rest.starts_with("<<")) {
        YarnStatement& command =
            statements.emplace_back(YarnStatement{.kind = Kind::Command, .indent = indent});
        command.text.text = takeCommand(rest);
        takeTags(rest, command.text.tags);
    }
    if (rest.empty() || rest.starts_with("//"))
        return statements;
    const Kind kind = rest.starts_with("->")   ? Kind::Option
                      : rest.starts_with("=>") ? Kind::GroupLine
                                               : Kind::Line;
    readLine(withoutSpaces(rest.substr(kind == Kind::Line ? 0 : 2)),
             statements.emplace_back(YarnStatement{.kind = kind, .indent = indent}));
    return statements;
}

YarnCondition parseYarnCondition(std::string_view text)
{
    YarnCondition condition{.isOnce = firstYarnWord(text) == "once"};
    const std::string_view rest = withoutSpaces(text.substr(condition.isOnce ? 4 : 0));
    if (firstYarnWord(rest) == "if")
        condition.test = parseYarnExpression(rest.substr(2));
    else if (!condition.isOnce || !rest.empty())
        throw Error("only <<if ...>>, <<once>> or <<once if ...>> can stand here; any other command needs a "
                    "line of its own");
    return condition;
}

void readYarnSubstitutions(YarnText& command)
{
    const std::string_view source = command.text;
    for (std::size_t at = source.find('{'); at != nowhere; at = source.find('{', at))
        at = readSubstitution(source, at, command);
}

} // namespace lapidary
