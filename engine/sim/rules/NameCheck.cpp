#include "sim/rules/NameCheck.h"

#include "content/InputActions.h"
#include "content/LevelFiles.h"
#include "content/Screens.h"
#include "content/TypesSection.h"
#include "content/achievements/Achievements.h"
#include "core/TypedNames.h"
#include "sim/rules/Api.h"
#include "sim/rules/GlobalNames.h"
#include "sim/rules/LuaText.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {
namespace {

using TokenKind = LuaToken::Kind;

/// Tokens, with empty ones before and after them.
class Tokens {
public:
    explicit Tokens(const std::string& source) : m_tokens(luaTokens(source)) {}

    [[nodiscard]] std::span<const LuaToken> all() const { return m_tokens; }
    [[nodiscard]] std::ptrdiff_t size() const { return std::ssize(m_tokens); }
    [[nodiscard]] LuaToken operator[](std::ptrdiff_t at) const
    {
        return at >= 0 && at < size() ? m_tokens[at] : LuaToken{};
    }

    /// A name that is no field of something else.
    [[nodiscard]] bool isBare(std::ptrdiff_t at) const
    {
        return (*this)[at].kind == TokenKind::Name && !(*this)[at - 1].is(".") && !(*this)[at - 1].is(":");
    }

    /// Whether a global is only ever indexed. If not, the file may have a local of that name.
    [[nodiscard]] bool onlyIndexes(std::string_view global) const
    {
        for (std::ptrdiff_t at = 0; at < size(); ++at) {
            if (isBare(at) && (*this)[at].is(global) && !isAmong((*this)[at + 1].text, " . : [ "))
                return false;
        }
        return true;
    }

private:
    std::vector<LuaToken> m_tokens;
};

/// Throws Error if a call names a place that the level lacks. One that has not been read is not looked into.
void checkArrival(const Tokens& tokens, std::ptrdiff_t name, const ApiFunction& function, const Level* level,
                  const Game& game)
{
    for (const std::size_t option : placesOfOptions(tokens.all(), name, function)) {
        const auto at = static_cast<std::ptrdiff_t>(option);
        const LuaToken place = tokens[at + 2];
        if (level && !level->isFaulty && tokens[at].is("at") && tokens[at + 1].is("=") &&
            place.kind == TokenKind::String && place.text.find('\\') == std::string_view::npos &&
            isAmong(tokens[at + 3].text, " , } ") && !place.text.empty() &&
            !findPlace(*level, place.text, game))
            throw Error(noSuchPlace(*level, place.text));
    }
}

/// Throws Error. `at` is the function's name.
void checkCall(const Tokens& tokens, std::ptrdiff_t at, const Game& game)
{
    const ApiFunction* function = findApiFunction(tokens[at].text);
    if (!function)
        throw Error(noSuchFunction(tokens[at].text));
    const std::string_view name = tokens[at + 2].text;
    if (!tokens[at + 1].is("(") || tokens[at + 2].kind != TokenKind::String ||
        name.find('\\') != std::string_view::npos || !(tokens[at + 3].is(",") || tokens[at + 3].is(")")))
        return;
    if (function->names == ApiFunction::Names::Prefab)
        static_cast<void>(game.prefabs.require(name, "prefab"));
    else if (function->names == ApiFunction::Names::Sound)
        static_cast<void>(game.sounds.require(name, "sound"));
    else if (function->names == ApiFunction::Names::Phase)
        static_cast<void>(game.phases.require(name, "phase"));
    else if (function->names == ApiFunction::Names::Level)
        checkArrival(tokens, at, *function, game.levelIfRead(game.levels.require(name, "level")), game);
    else if (function->names == ApiFunction::Names::Item)
        static_cast<void>(game.items.require(name, "item"));
    else if (function->names == ApiFunction::Names::Particles)
        static_cast<void>(game.particles.require(name, "particle effect"));
    else if (function->names == ApiFunction::Names::Pattern)
        static_cast<void>(game.patterns.require(name, "pattern"));
    else if (function->names == ApiFunction::Names::Sprite)
        static_cast<void>(game.sprites.require(name, "sprite"));
    else if (function->names == ApiFunction::Names::Timeline)
        static_cast<void>(game.timelines.require(name, "timeline"));
    else if (function->names == ApiFunction::Names::Structure)
        static_cast<void>(game.structures.require(name, "structure"));
    else if (function->names == ApiFunction::Names::Node)
        static_cast<void>(numberIn(Catalog::Node, name, game));
    else if (function->names == ApiFunction::Names::Weather)
        static_cast<void>(game.sky.weathers.require(name, "weather"));
    else if (function->names == ApiFunction::Names::Screen)
        static_cast<void>(requireScreen(name, &game));
    else if (function->names == ApiFunction::Names::Input && name != "move")
        static_cast<void>(game.actions.require(name, "action"));
}

/// The number of arguments of a call whose bracket opens at a token, or 0 if it cannot be told.
std::size_t argumentsAt(const Tokens& tokens, std::ptrdiff_t open)
{
    std::size_t commas = 0;
    int depth = 0;
    for (std::ptrdiff_t at = open; tokens[open].is("(") && at < tokens.size() && !tokens[at].is("function");
         ++at) {
        depth += tokens[at].nesting();
        commas += depth == 1 && tokens[at].is(",") ? 1 : 0;
        if (depth == 0)
            return at == open + 1 || tokens[at - 1].is("nil") ? 0 : commas + 1;
    }
    return 0;
}

void lintOptions(const Tokens& tokens, std::ptrdiff_t name, const ApiFunction& function, const Place& source,
                 Faults& faults)
{
    const std::vector known = namesOfTyped(function.options);
    for (const std::size_t place : placesOfOptions(tokens.all(), name, function)) {
        const auto at = static_cast<std::ptrdiff_t>(place);
        if (tokens[at + 1].is("=") && std::ranges::count(known, tokens[at].text) == 0)
            faults.add(source.file, tokens[at].line, noSuch("option", tokens[at].text, known));
    }
}

void lintCalls(const LuaSource& source, const RuleContext& context, Faults& faults)
{
    const Tokens tokens(source.text);
    const bool plainGame = tokens.onlyIndexes("game");
    for (std::ptrdiff_t at = 0; plainGame && at < tokens.size(); ++at) {
        if (!tokens.isBare(at) || !tokens[at].is("game"))
            continue;
        const ApiFunction* function = findApiFunction(tokens[at + 2].text);
        if (!function)
            continue;
        if (tokens[at + 1].is(":"))
            faults.add(source.place.file, tokens[at].line,
                       "write " + signatureOf(*function) + " with a dot, not a colon");
        else if (argumentsAt(tokens, at + 3) > parseTypedNames(function->parameters).size())
            faults.add(source.place.file, tokens[at].line, tooManyArguments(*function));
        lintOptions(tokens, at + 2, *function, source.place, faults);
        const LuaToken name = tokens[at + 4];
        if (tokens[at + 2].text.ends_with("Sequence") && name.kind == TokenKind::String &&
            (tokens[at + 5].is(",") || tokens[at + 5].is(")")) && !context.sequences.find(name.text))
            faults.add(source.place.file, name.line,
                       noSuch("sequence", name.text, context.sequences.names()));
    }
}

} // namespace

std::vector<std::size_t> placesOfOptions(std::span<const LuaToken> tokens, std::size_t name,
                                         const ApiFunction& function)
{
    const auto isAt = [&](std::size_t at, std::string_view code) {
        return at < tokens.size() && tokens[at].is(code);
    };
    std::vector<std::size_t> places;
    if (*function.options == '\0' || !(isAt(name + 1, "(") || isAt(name + 1, "{")))
        return places;
    const int ofArguments = isAt(name + 1, "(") ? 1 : 0;
    std::size_t argumentsLeft = parseTypedNames(function.parameters).size() - 1;
    bool isInOptions = false;
    int depth = 0;
    for (std::size_t at = name + 1; at < tokens.size() && !tokens[at].is("function"); ++at) {
        if (depth == ofArguments) {
            isInOptions =
                argumentsLeft == 0 && isAt(at, "{") && (at == name + 1 + ofArguments || isAt(at - 1, ","));
            argumentsLeft -= isAt(at, ",") ? 1 : 0;
        }
        depth += tokens[at].nesting();
        if (depth == 0)
            break;
        if (isInOptions && depth == ofArguments + 1 && (isAt(at, "{") || isAt(at, ",")))
            places.push_back(at + 1);
    }
    return places;
}

void checkSubject(const EventType& info, const std::string& subject, const Game& game)
{
    using Subject = EventSubject;
    if (info.subject == Subject::None)
        throw Error(std::string("a ") + info.name + " event has no name to narrow it by");
    if (info.subject == Subject::Level)
        static_cast<void>(game.levels.require(subject, "level"));
    if (info.subject == Subject::Action && game.actions.require(subject, "action") < engineActions().size())
        throw Error(inQuotes(subject) +
                    " is an action of the engine; rules hear only those that game.json adds");
    if (info.subject == Subject::Phase)
        static_cast<void>(game.phases.require(subject, "phase"));
    if (info.subject == Subject::Prefab)
        static_cast<void>(game.prefabs.require(subject, "prefab"));
    if (info.subject == Subject::Timeline)
        static_cast<void>(game.timelines.require(subject, "timeline"));
    if (info.subject == Subject::Achievement)
        static_cast<void>(achievementsOf(game).all.require(subject, "achievement"));
    if (info.subject == Subject::Item)
        static_cast<void>(game.items.require(subject, "item"));
    if (info.subject == Subject::Block &&
        !sameName(game.blocks.type(game.blocks.parse(subject)).name, subject))
        throw Error("name the block without its states");
}

void checkNamesInRules(const LuaSource& source, const Game& game, Faults& faults)
{
    const Tokens tokens(source.text);
    const bool plainVars = tokens.onlyIndexes("vars");
    const bool plainGame = tokens.onlyIndexes("game");
    for (std::ptrdiff_t at = 0; at < tokens.size(); ++at) {
        const bool indexed =
            tokens.isBare(at) && tokens[at + 1].is(".") && tokens[at + 2].kind == TokenKind::Name;
        try {
            if (tokens[at].is("_ENV"))
                throw Error("rules cannot use _ENV");
            if (indexed && plainVars && tokens[at].is("vars"))
                static_cast<void>(game.variables.require(tokens[at + 2].text, "variable"));
            if (indexed && plainGame && tokens[at].is("game"))
                checkCall(tokens, at + 2, game);
        } catch (const Error& error) {
            faults.add(source.place.file, source.place.line + tokens[at].line - 1, error);
        }
    }
}

void lintSource(const LuaSource& source, const RuleContext& context, std::span<const std::string> known,
                Faults& faults)
{
    const auto isKnown = [&](const std::string& name) { return std::ranges::binary_search(known, name); };
    std::set<std::pair<int, std::string>> told;
    for (const GlobalUse& use : globalsUsedIn(source.text)) {
        std::string name(use.name);
        if (isKnown(name) && !use.field.empty() && isKnown(name + '.'))
            name += '.' + std::string(use.field);
        if (!isKnown(name) && told.emplace(use.line, name).second)
            faults.add(source.place.file, use.line, missingGlobalText(name, known, *context.game));
    }
    lintCalls(source, context, faults);
}

void checkNamesInExpression(const LuaSource& source, const Game& game, std::span<const std::string> globals,
                            Faults& faults)
{
    static const std::vector keywords = splitWords("and or not true false nil");
    checkNamesInRules(source, game, faults);
    const Tokens tokens(source.text);
    for (std::ptrdiff_t at = 0; at < tokens.size(); ++at) {
        const std::string_view name = tokens[at].text;
        const auto among = [name](std::span<const std::string> names) {
            return std::ranges::find(names, name) != names.end();
        };
        if (tokens[at].is("function"))
            return faults.add(source.place.file, source.place.line,
                              "an expression cannot define a function; do that in rules/");
        if (!tokens.isBare(at) || tokens[at + 1].is("=") || among(keywords) || among(expressionNames()) ||
            among(globals) || game.variables.find(name))
            continue;
        std::vector<std::string> known(game.variables.names().begin(), game.variables.names().end());
        known.insert(known.end(), expressionNames().begin(), expressionNames().end());
        faults.add(source.place.file, source.place.line,
                   "there is no variable " + inQuotes(name) + suggestion(name, known));
    }
}

} // namespace lapidary
