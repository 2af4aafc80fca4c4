#include "authoring/data/LuaCompletion.h"

#include "authoring/renaming/References.h"
#include "content/TypesSection.h"
#include "core/TypedNames.h"
#include "sim/Event.h"
#include "sim/rules/Api.h"
#include "sim/rules/GlobalNames.h"
#include "sim/rules/NameCheck.h"
#include "testing/TestControls.h"

namespace lapidary {
namespace {

using Words = std::vector<std::pair<std::string, std::string>>;

Words wordsOf(std::span<const std::string> names, const std::string& meaning)
{
    Words words;
    for (const std::string& name : names)
        words.emplace_back(name, meaning);
    return words;
}

Words wordsOfFields(const char* fields)
{
    Words words;
    for (const auto& [name, type] : parseTypedNames(fields))
        words.emplace_back(name, type);
    return words;
}

template <typename Types>
Words wordsOfTypes(const Types& types)
{
    Words words;
    for (const ValueType& type : types)
        words.emplace_back(type.name, type.description.empty() ? typeNameOf(type) : type.description);
    return words;
}

/// The descriptions are the manual's, with its marks for code and for links.
std::string withoutMarkdown(std::string text)
{
    for (std::size_t link = text.find("]("); link != std::string::npos; link = text.find("](")) {
        text.erase(link, std::min(text.find(')', link), text.size()) - link + 1);
        if (const std::size_t open = text.rfind('[', link); open != std::string::npos)
            text.erase(open, 1);
    }
    std::erase(text, '`');
    return text;
}

class Completer {
public:
    Completer(std::string_view head, const Game& game, bool isTest)
        : m_tokens(luaTokens(head)), m_game(game), m_isTest(isTest),
          m_endsInQuote(head.ends_with('"') || head.ends_with('\''))
    {
    }

    /// The head ends before an opening quote.
    [[nodiscard]] Words namesInQuotes() const
    {
        if (back(0).is("(") && back(1).is("on"))
            return events();
        if (back(0).is(",") && back(2).is("(") && back(3).is("on"))
            return namesOf(findEventType(back(1).text) ? findEventType(back(1).text)->noun() : "");
        if (back(0).is("=") && (back(1).is("prefab") || back(1).is("level")))
            return namesOf(std::string(back(1).text));
        if (back(0).is("=") && back(1).is("with"))
            return wordsOfTypes(m_game.components);
        if (!back(0).is("(") || !back(2).is("."))
            return {};
        if (m_isTest && back(3).is("t") && isAmong(back(1).text, " hold release press send "))
            return namesOf(back(1).is("send") ? "action" : "input");
        const ApiFunction* function = findApiFunction(back(1).text);
        if (!back(3).is("game") || !function)
            return {};
        return namesOf(function->names == ApiFunction::Names::Input ? "input" : function->subject());
    }

    [[nodiscard]] Words words() const
    {
        if (m_endsInQuote)
            return {};
        if (back(0).is(":"))
            return methods();
        if (Words words = options(); !words.empty())
            return words;
        if (!back(0).is("."))
            return globals();
        const LuaToken owner = back(1);
        if (owner.kind != LuaToken::Kind::Name && !owner.is(")") && !owner.is("]"))
            return {};
        if (Words words = back(2).is(".") ? Words() : membersOfGlobal(owner.text); !words.empty())
            return words;
        if (const ValueType* type = typeEndingAt(1); type && type->kind != ValueType::Kind::Entity)
            return type->hasEntries() ? Words() : wordsOfTypes(type->parts);
        if (owner.is("position") || owner.is("point"))
            return wordsOf(splitWords("x y z"), "number");
        Words words{{"id", "What screens know an entity by."},
                    {"name", "An entity's name."},
                    {"prefab", "What an entity was made from."}};
        std::ranges::copy(wordsOfTypes(m_game.components), std::back_inserter(words));
        return words;
    }

private:
    /// A token, counted from the last.
    [[nodiscard]] LuaToken back(std::size_t count) const
    {
        return count < m_tokens.size() ? m_tokens[m_tokens.size() - 1 - count] : LuaToken{};
    }

    [[nodiscard]] Words namesOf(const std::string& noun) const
    {
        if (noun == "input")
            return wordsOf(m_game.actions.names(), "action");
        return noun == "screen" ? wordsOf(m_game.screens.names(), noun)
                                : wordsOf(namesOfSubject(noun, m_game), noun);
    }

    [[nodiscard]] static Words events()
    {
        Words words;
        for (const EventKind kind : eventKinds())
            words.emplace_back(kind->name, kind->description);
        return words;
    }

    [[nodiscard]] static Words methods()
    {
        Words words;
        for (const VectorMethod& method : vectorMethods())
            words.emplace_back(method.name, method.summary);
        return words;
    }

    /// If the name of an option of a function of `game` comes next.
    [[nodiscard]] Words options() const
    {
        constexpr std::size_t longestCall = 200;
        Words words;
        for (std::size_t at = 1; at < longestCall && words.empty(); ++at) {
            const ApiFunction* function = findApiFunction(back(at).text);
            if (!back(at + 2).is("game") || !function ||
                std::ranges::count(placesOfOptions(m_tokens, m_tokens.size() - 1 - at, *function),
                                   m_tokens.size()) == 0)
                continue;
            words = wordsOfFields(function->options);
        }
        return words;
    }

    [[nodiscard]] Words globals() const
    {
        Words words{{"game", "The functions of the engine."},
                    {"vars", "The variables of game.json."},
                    {"vec", "vec(x, y, z) makes a vector."},
                    {"on", "on(event, name, function) declares a rule."},
                    {"sequence", "sequence(name, steps) declares steps with waits between them."}};
        if (m_isTest)
            words.emplace_back("test", "test(name, options, function) declares a test.");
        for (const std::string& name : globalsAssignedIn(m_game.rules)) {
            if (name.find('.') == std::string::npos)
                words.emplace_back(name, "A global of the rules.");
        }
        for (const std::string& name : libraryNames()) {
            if (name.find('.') == std::string::npos &&
                std::ranges::count(words, name, &Words::value_type::first) == 0)
                words.emplace_back(name, "Lua's own.");
        }
        return words;
    }

    [[nodiscard]] Words membersOfGlobal(std::string_view owner) const
    {
        if (owner == "vars")
            return wordsOfTypes(m_game.variables);
        Words words = fieldsOfEvent(owner);
        for (const ApiFunction& function : owner == "game" ? apiFunctions() : std::span<const ApiFunction>())
            words.emplace_back(function.name,
                               signatureOf("", function.parameters) + "  " + function.description);
        for (const TestControl& control :
             m_isTest&& owner == "t" ? testControls() : std::span<const TestControl>())
            words.emplace_back(control.name,
                               signatureOf("", control.parameters) + "  " + control.description);
        for (const std::string& name : libraryNames()) {
            if (name.starts_with(std::string(owner) + '.'))
                words.emplace_back(name.substr(owner.size() + 1), "");
        }
        return words;
    }

    /// If the latest rule calls its parameter so.
    [[nodiscard]] Words fieldsOfEvent(std::string_view owner) const
    {
        std::size_t at = 2;
        while (at < m_tokens.size() && !(back(at).is("on") && back(at - 1).is("(")))
            ++at;
        const EventType* type = findEventType(back(at - 2).text);
        const std::size_t parameter = at - (back(at - 4).is("function") ? 6 : 8);
        return wordsOfFields(type && back(parameter).is(owner) ? type->fields : "");
    }

    /// The type of a variable, a component or a part of either, whose name is that token.
    [[nodiscard]] const ValueType* typeEndingAt(std::size_t at) const
    {
        const std::string_view name = back(at).text;
        if (!back(at + 1).is(".") || at > 2 * Value::maxDepth)
            return nullptr;
        if (back(at + 2).is("vars"))
            return m_game.variables.find(name);
        const ValueType* owner = typeEndingAt(at + 2);
        // The event of a trigger has that entity as its field `trigger`.
        if (!owner || owner->kind == ValueType::Kind::Entity)
            return !owner && !back(at + 3).is(".") && !fieldsOfEvent(back(at + 2).text).empty()
                       ? nullptr
                       : m_game.components.find(name);
        const auto part = std::ranges::find(owner->parts, name, &ValueType::name);
        return part == owner->parts.end() ? nullptr : &*part;
    }

    std::vector<LuaToken> m_tokens;
    const Game& m_game;
    bool m_isTest;
    /// Whether a closing quote is the very last of the head.
    bool m_endsInQuote;
};

} // namespace

std::vector<std::pair<std::string, std::string>> completeLua(const std::string& before, const Game& game,
                                                             bool isTest)
{
    // What the text ends in shows by whether one more word would be code.
    const std::string probed = before + " x";
    const std::vector tokens = luaTokens(probed);
    const char* end = probed.data() + probed.size();
    const bool isQuoted = !tokens.empty() && tokens.back().kind == LuaToken::Kind::String &&
                          tokens.back().text.data() + tokens.back().text.size() + 1 == end;
    if (!isQuoted && (tokens.empty() || tokens.back().text.data() + 1 != end))
        return {};

    const auto wordStart = static_cast<std::size_t>(
        before.rend() - std::find_if_not(before.rbegin(), before.rend(), isNameLetter));
    const std::size_t start =
        isQuoted ? static_cast<std::size_t>(tokens.back().text.data() - probed.data()) : wordStart;
    const Completer completer(std::string_view(before).substr(0, isQuoted ? start - 1 : start), game, isTest);
    Words words = isQuoted ? completer.namesInQuotes() : completer.words();
    const std::string typed = lowerCase(before.substr(start));
    std::erase_if(words, [&](const auto& word) { return !lowerCase(word.first).starts_with(typed); });
    // The pane replaces only the last word, as of `ui/cli`.
    for (auto& [word, meaning] : words) {
        word.erase(0, wordStart - start);
        meaning = withoutMarkdown(meaning);
    }
    std::ranges::sort(words);
    return words;
}

} // namespace lapidary
