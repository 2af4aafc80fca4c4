#include "authoring/renaming/CodeMentions.h"

#include "authoring/renaming/References.h"
#include "formats/tiled/JsonVocabulary.h"
#include "sim/Event.h"
#include "sim/rules/Api.h"
#include "sim/rules/LuaText.h"

namespace lapidary {

namespace {

/// The tokens up to one, which is `before(0)`.
struct Lookback {
    std::span<const LuaToken> tokens;
    std::size_t at = 0;

    LuaToken operator()(std::size_t steps) const { return at >= steps ? tokens[at - steps] : LuaToken{}; }
};

std::string subjectOfArgument(std::string_view called)
{
    const ApiFunction* function = findApiFunction(called);
    if (function && function->names != ApiFunction::Names::Nothing)
        return function->subject();
    if (isAmong(called, " find places "))
        return "name";
    return isAmong(called, " startTimer stopTimer startSequence stopSequence send toast ") ? "" : "any";
}

std::string subjectOfField(const Lookback& before)
{
    // What it is set to or compared with, past the `~` of `~=` and the brackets of a call.
    std::size_t back = before(2).is("~") ? 3 : 2;
    back += before(back).is(")") && before(back + 1).is("(") ? 2 : 0;
    const std::string_view field = before(back).text;
    if (isAmong(field, " block with "))
        return field == "block" ? "item" : "component";
    if (field == "at")
        return "name";
    return isAmong(field, " item prefab level biome name phase node ") ? std::string(field) : "any";
}

std::string subjectOfLuaText(const Lookback& before)
{
    if (before(1).is("(") && before(4).is("game"))
        return subjectOfArgument(before(2).text);
    if (before(1).is("(") && before(4).is("t") && isAmong(before(2).text, " hold release press send "))
        return "action";
    if (before(1).is("(") && before(4).is("t") && isAmong(before(2).text, " craft earned "))
        return before(2).is("craft") ? "item" : "achievement";
    if (before(1).is("(") && (before(2).is("test") || before(2).is("sequence")))
        return "";
    if (before(1).is("(") && before(2).is("on"))
        return "event";
    if (before(1).is("[") && before(2).is("vars"))
        return "variable";
    const EventType* event = findEventType(before(2).text);
    if (before(1).is(",") && before(4).is("on") && isAmong(before(2).text, " dialogueEnd dialogueChoices "))
        return "node";
    if (before(1).is(",") && before(4).is("on") && event)
        return subjectOfEvent(*event);
    return before(1).text.ends_with('=') ? subjectOfField(before) : "any";
}

/// `inTable` tells whether the innermost open bracket is a brace.
std::string subjectOfLuaName(const Lookback& before, bool isAssigned, bool inTable, bool isExpression)
{
    if (before(1).is(".") && before(2).is("vars"))
        return "variable";
    if (before(1).is("."))
        return isAmong(before(2).text, " game math string table utf8 ") && !before(3).is(".") ? "" : "field";
    if (isAssigned)
        return inTable && (before(1).is("{") || before(1).is(",") || before(1).is(";")) ? "field" : "";
    return isExpression && !before(1).is(":") ? "variable" : "";
}

std::string_view withoutEnd(std::string_view text, std::string_view signs)
{
    return text.substr(0, text.find_last_not_of(signs) + 1);
}

std::string_view lastWordOf(std::string_view text)
{
    return text.substr(text.rend() - std::find_if_not(text.rbegin(), text.rend(), isNameLetter));
}

std::string subjectOfQmlText(std::string_view before)
{
    static const std::map<std::string_view, std::string> leads{
        {"playSound", "sound"}, {"send", "action"},         {"press", "action"}, {"rebind", "action"},
        {"action", "action"},   {"component", "component"}, {"phase", "phase"}};
    const std::string_view word = lastWordOf(withoutEnd(before, " \t\n:(=!"));
    const std::string_view type = lastWordOf(withoutEnd(before.substr(0, before.rfind('{')), " \t\n"));
    if (word == "name" && isAmong(type, " GameVariable VariableRows "))
        return "variable";
    if (isAmong(word, " qsTr objectName "))
        return {};
    return leads.contains(word) ? leads.at(word) : "any";
}

} // namespace

std::vector<CodeMention> mentionsInLua(std::string_view source, bool isExpression)
{
    const std::vector tokens = luaTokens(source);
    std::vector<CodeMention> mentions;
    std::string open;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const LuaToken& token = tokens[at];
        const bool isAssigned = at + 1 < tokens.size() && tokens[at + 1].is("=");
        if (token.kind == LuaToken::Kind::String)
            mentions.push_back({token.text, token.line, subjectOfLuaText({tokens, at})});
        else if (token.kind == LuaToken::Kind::Name)
            mentions.push_back(
                {token.text, token.line,
                 subjectOfLuaName({tokens, at}, isAssigned, open.ends_with('{'), isExpression)});
        else if (isAmong(token.text, " { ( [ "))
            open += token.text;
        else if (isAmong(token.text, " } ) ] ") && !open.empty())
            open.pop_back();
    }
    return mentions;
}

std::vector<CodeMention> mentionsInQml(std::string_view source, const std::string& name)
{
    std::vector<CodeMention> mentions;
    for (const char quote : {'"', '\''}) {
        const std::string quoted = quote + name + quote;
        for (std::size_t at = source.find(quoted); at != std::string::npos;
             at = source.find(quoted, at + 1)) {
            const std::string_view before = source.substr(0, at);
            mentions.push_back({source.substr(at + 1, name.size()),
                                1 + static_cast<int>(std::ranges::count(before, '\n')),
                                subjectOfQmlText(before)});
        }
    }
    return mentions;
}

} // namespace lapidary
