#include "formats/yarn/YarnText.h"

#include "core/Error.h"
#include "core/Text.h"
#include "core/Unicode.h"
#include "tiles/TiledNode.h"

namespace lapidary {

namespace {

/// Reads the expression in braces at the start of `rest`, and gives its value. Braces that a translation has
/// and the line lacks stay as they are.
std::string takeSubstitution(std::string_view& rest, const YarnText& text, const Value::List& values,
                             std::size_t& next)
{
    const std::size_t end = std::min(findOutsideStrings(rest, "}", 1), rest.size() - 1);
    const std::string_view whole = rest.substr(0, end + 1);
    const std::string_view source =
        withoutSpaces(whole.substr(1, whole.size() - (whole.ends_with('}') ? 2 : 1)));
    rest.remove_prefix(whole.size());
    // The same expression may stand twice with two values, as `dice(6)` does.
    const std::size_t count = std::min(text.expressions.size(), values.size());
    for (std::size_t step = 0; step < count; ++step) {
        if (const std::size_t index = (next + step) % count; text.expressions[index].first == source) {
            next = index + 1;
            return yarnText(values[index]);
        }
    }
    const std::optional number = parseNumber(source);
    return number >= 0 && number < static_cast<double>(values.size())
               ? yarnText(values[static_cast<std::size_t>(*number)])
               : std::string(whole);
}

class MarkupReader {
public:
    MarkupReader(std::string_view source, const YarnText& text, const Value::List& values,
                 const std::string& language)
        : m_rest(source), m_text(text), m_values(values), m_language(language)
    {
    }

    std::vector<TextPiece> read()
    {
        while (!m_rest.empty()) {
            if (m_rest.starts_with('[') && (!isOpen("nomarkup") || m_rest.starts_with("[/nomarkup]")))
                readTag();
            else
                append(takePlain());
        }
        return std::move(m_pieces);
    }

private:
    struct Tag {
        std::string name;
        std::map<std::string, std::string> properties = {};
    };

    [[nodiscard]] bool isOpen(std::string_view name) const
    {
        return std::ranges::any_of(m_open, [name](const auto& open) { return open.first == name; });
    }

    /// One letter, one escape or one expression.
    std::string takePlain()
    {
        if (m_rest.starts_with('{'))
            return takeSubstitution(m_rest, m_text, m_values, m_nextExpression);
        m_rest.remove_prefix(m_rest.starts_with('\\') && m_rest.size() > 1 ? 1 : 0);
        const std::string letter(m_rest.substr(0, 1));
        m_rest.remove_prefix(1);
        return letter;
    }

    void append(const std::string& text)
    {
        if (m_pieces.empty() || m_pieces.back().markup != m_open)
            m_pieces.push_back({{}, m_open});
        m_pieces.back().text += text;
    }

    bool take(char letter)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size()));
        const bool isThere = m_rest.starts_with(letter);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    /// A name or a value: in quotation marks, or else up to the next space or sign of markup.
    std::string takeWord()
    {
        const std::string_view ends = take('"') ? "\"" : " =/]";
        std::string word;
        while (!m_rest.empty() && ends.find(m_rest.front()) == std::string_view::npos)
            word += takePlain();
        if (ends == "\"" && !take('"'))
            throw Error("a string in its markup lacks its closing quotation mark");
        return word;
    }

    void close(const std::string& name)
    {
        if (!take(']'))
            throw Error("the markup " + inQuotes("[/" + name) + R"( lacks its "]")");
        if (!name.empty() && !isOpen(name))
            throw Error("the markup " + inQuotes("[/" + name + ']') + " closes nothing");
        if (name.empty())
            return m_open.clear();
        m_open.erase(
            std::find_if(m_open.rbegin(), m_open.rend(), [&](const auto& open) { return open.first == name; })
                .base() -
            1);
    }

    void readTag()
    {
        m_rest.remove_prefix(1);
        if (take('/'))
            return close(takeWord());
        Tag tag{takeWord()};
        if (take('='))
            tag.properties[tag.name] = takeWord();
        while (!take(']')) {
            if (take('/') && take(']'))
                return replace(tag);
            const std::string key = takeWord();
            if (key.empty() || !take('='))
                throw Error("the markup " + inQuotes('[' + tag.name) +
                            R"( is malformed; for a bracket, write "\[")");
            tag.properties[key] = takeWord();
        }
        if (m_open.size() >= maxYarnDepth)
            throw Error("more than the limit of " + std::to_string(maxYarnDepth) +
                        " tags of markup are open");
        m_open.emplace_back(tag.name, tag.properties[tag.name]);
    }

    /// A tag that closes itself stands for a text that it chooses, or for nothing and the space after it.
    void replace(Tag& tag)
    {
        if (!isAmong(tag.name, " select plural ordinal ")) {
            const bool followsSpace = m_pieces.empty() || m_pieces.back().text.ends_with(' ');
            m_rest.remove_prefix(
                followsSpace && m_rest.starts_with(' ') && tag.properties["trimwhitespace"] != "false" ? 1
                                                                                                       : 0);
            return;
        }
        if (!tag.properties.contains("value"))
            throw Error("the markup " + inQuotes(tag.name) + R"( needs a "value")");
        const std::string value = tag.properties["value"];
        const double number = std::clamp(parseNumber(value).value_or(0), -1e9, 1e9);
        const std::string form =
            tag.name == "select" ? value
            : number != std::floor(number)
                ? "other"
                : pluralFormOf(m_language, static_cast<int>(number), tag.name == "ordinal");
        const auto chosen =
            std::ranges::find_if(tag.properties, [&](const auto& one) { return sameName(one.first, form); });
        for (const char letter : chosen == tag.properties.end() ? tag.properties["other"] : chosen->second)
            append(letter == '%' ? value : std::string(1, letter));
    }

    std::string_view m_rest;
    const YarnText& m_text;
    const Value::List& m_values;
    const std::string& m_language;
    std::vector<std::pair<std::string, std::string>> m_open;
    std::vector<TextPiece> m_pieces;
    std::size_t m_nextExpression = 0;
};

} // namespace

std::vector<TextPiece> renderYarnText(std::string_view source, const YarnText& text,
                                      const Value::List& values, const std::string& language)
{
    return MarkupReader(source, text, values, language).read();
}

std::string plainTextOf(std::span<const TextPiece> pieces)
{
    std::string text;
    for (const TextPiece& piece : pieces)
        text += piece.text;
    return text;
}

std::string renderYarnCommand(const YarnText& text, const Value::List& values)
{
    std::string command;
    std::size_t next = 0;
    for (std::string_view rest = text.text; !rest.empty();) {
        const std::size_t brace = std::min(rest.find('{'), rest.size());
        command += rest.substr(0, brace);
        rest.remove_prefix(brace);
        command += rest.empty() ? "" : takeSubstitution(rest, text, values, next);
    }
    return command;
}

std::vector<std::string> wordsOfCommand(std::string_view command)
{
    std::vector<std::string> words;
    while (!(command = withoutSpaces(command)).empty()) {
        const bool isQuoted = command.starts_with('"');
        std::string& word = words.emplace_back();
        std::size_t at = isQuoted ? 1 : 0;
        for (; at < command.size() &&
               (isQuoted ? command[at] != '"' : command[at] != ' ' && command[at] != '\t');
             ++at) {
            at +=
                isQuoted && (command.substr(at).starts_with("\\\"") || command.substr(at).starts_with("\\\\"))
                    ? 1
                    : 0;
            word += command[at];
        }
        command.remove_prefix(std::min(at + 1, command.size()));
    }
    return words;
}

} // namespace lapidary
