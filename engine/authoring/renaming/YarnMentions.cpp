#include "authoring/renaming/CodeMentions.h"
#include "core/Text.h"
#include "formats/yarn/YarnExpression.h"

namespace lapidary {

namespace {

/// `words` is the subject of its bare words, or empty if those are keywords and functions.
void findInYarnCode(std::string_view code, int line, const std::string& words,
                    std::vector<CodeMention>& mentions)
{
    int braces = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        braces += code[at] == '{' ? 1 : code[at] == '}' ? -1 : 0;
        const std::size_t length = lengthOfYarnName(code.substr(at + (code[at] == '$' ? 1 : 0)));
        if (code[at] == '"') {
            const std::string_view text = code.substr(at + 1, code.find('"', at + 1) - at - 1);
            const std::string_view lead = withoutSpaces(code.substr(0, at));
            const bool isNode = lead.ends_with("visited(") || lead.ends_with("visited_count(") ||
                                lead.ends_with("has_any_content(");
            mentions.push_back(
                {isNode ? text.substr(0, text.find('.')) : text, line, isNode ? "node" : "any"});
            at += text.size() + 1;
        } else if (code[at] == '$') {
            mentions.push_back({code.substr(at + 1, length), line, "variable"});
            at += length;
        } else if (length > 0) {
            mentions.push_back({code.substr(at, length), line, braces > 0 ? "" : words});
            at += length - 1;
        }
    }
}

void findInYarnLine(std::string_view text, int line, std::vector<CodeMention>& mentions)
{
    for (std::size_t at = 0; at < text.size() && !text.substr(at).starts_with("//"); ++at) {
        const bool isCommand = text.substr(at).starts_with("<<");
        at += text[at] == '\\' ? 1 : 0;
        if (!isCommand && (at == text.size() || text[at] != '{' || (at > 0 && text[at - 1] == '\\')))
            continue;
        const std::size_t start = at + (isCommand ? 2 : 1);
        at = std::min(findOutsideStrings(text, isCommand ? ">>" : "}", start), text.size());
        const std::string_view code = withoutSpaces(text.substr(start, at - start));
        const std::string_view keyword = code.substr(0, isCommand ? lengthOfYarnName(code) : 0);
        const bool isOwn = isCommand && !isAmong(keyword, " if elseif once set declare call wait ");
        findInYarnCode(code.substr(keyword.size()), line,
                       isAmong(keyword, " jump detour ") ? "node"
                       : isOwn                           ? "any"
                                                         : "",
                       mentions);
    }
}

} // namespace

std::vector<CodeMention> mentionsInYarn(std::string_view source, bool isLine)
{
    std::vector<CodeMention> mentions;
    bool isInBody = isLine;
    for (int line = 1; !source.empty(); ++line) {
        const std::string_view whole = source.substr(0, source.find('\n'));
        const std::string_view text = withoutSpaces(whole);
        const std::string_view key = text.substr(0, isInBody ? 0 : lengthOfYarnName(text));
        if (isInBody)
            findInYarnLine(text, line, mentions);
        else if (key == "title" || key == "when")
            findInYarnCode(text.substr(key.size(), text.find("//") - key.size()), line,
                           key == "title" ? "node" : "", mentions);
        isInBody = isInBody ? !text.starts_with("===") : text.starts_with("---");
        source.remove_prefix(std::min(whole.size() + 1, source.size()));
    }
    return mentions;
}

} // namespace lapidary
