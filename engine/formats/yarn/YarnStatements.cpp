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
        const std::size_t comment = rest.find("//") == rest.find("://") + 1 ? nowhere : rest.find("//");
        const std::size_t end = std::min({rest.find_first_of(" \t#"), comment, rest.size()});
        tags.emplace_back(rest.substr(0, end));
        rest = withoutSpaces(rest.substr(end));
    }
}

/// Whether a colon ends a speaker's name. Without a space after it, it does so only after a single word, and
/// not in a time or a link.
bool endsSpeaker(std::string_view line, std::size_t colon)
{
    const std::string_view before = line.substr(0, colon);
    const std::string_view after = line.substr(colon + 1);
    if (before.empty() || before.ends_with('\\') || before.find("[nomarkup") != nowhere)
        return false;
    return after.find_first_of(" \t") == 0 || after.starts_with("[/") ||
           (before.find(' ') == nowhere && !after.empty() && after.find_first_of("0123456789/") != 0);
}

/// Moves the markup of a speaker's name into the text, where it goes on there. A `character` tag at the start
/// of a line names the speaker too.
void separateSpeaker(YarnText& text)
{
    constexpr std::string_view character = "[character name=\"";
    if (const std::size_t end = text.text.find('"', character.size());
        text.speaker.empty() && text.text.starts_with(character) && end != nowhere)
        text.speaker = text.text.substr(character.size(), end - character.size());
    std::string name;
    std::string tags;
    int open = 0;
    for (std::string_view rest = text.speaker; !rest.empty();) {
        const bool isTag = rest.starts_with('[') && !name.ends_with('\\');
        const std::string_view part = rest.substr(0, isTag ? std::min(rest.find(']'), rest.size()) + 1 : 1);
        (isTag ? tags : name) += part;
        open += !isTag || part.ends_with("/]") ? 0 : part.starts_with("[/") ? -1 : 1;
        rest.remove_prefix(part.size());
    }
    if (open <= 0)
        return;
    text.speaker = withoutSpaces(name);
    const std::size_t closed = text.text.starts_with("[/") ? text.text.find(']') + 1 : 0;
    text.text = tags + text.text.substr(0, closed) +
                std::string(withoutSpaces(std::string_view(text.text).substr(closed)));
}

/// Takes the words up to a condition, a tag or a comment. `hasSpeaker` lets a colon end a name.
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
        else if (hasSpeaker && colon == nowhere && !isInMarkup && rest[at] == ':' && endsSpeaker(rest, at))
            colon = at;
    }
    if (colon != nowhere)
        text.speaker = withoutSpaces(rest.substr(0, colon));
    text.text = withoutSpaces(rest.substr(0, at).substr(colon == nowhere ? 0 : colon + 1));
    rest.remove_prefix(at);
    if (hasSpeaker)
        separateSpeaker(text);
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

int indentOfYarnLine(std::string_view line)
{
    constexpr int tabWidth = 8;
    int indent = 0;
    for (const char space : line.substr(0, line.find_first_not_of(" \t")))
        indent += space == '\t' ? tabWidth : 1;
    return indent;
}

std::vector<YarnStatement> readYarnStatements(std::string_view line)
{
    using Kind = YarnStatement::Kind;
    const int indent = indentOfYarnLine(line);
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
