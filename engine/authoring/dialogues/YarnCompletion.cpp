#include "authoring/dialogues/YarnCompletion.h"

#include "content/dialogues/YarnFunctions.h"
#include "sim/rules/LuaText.h"

namespace lapidary {

namespace {

using YarnOffers = std::map<std::string, std::string>;

/// Visits each token of the rules with the tokens from there on.
void forEachRuleToken(const Game& game,
                      const std::function<void(std::span<const LuaToken>, const LuaToken& before)>& visit)
{
    for (const LuaSource& source : game.rules) {
        const std::vector tokens = luaTokens(source.text);
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at)
            visit(std::span(tokens).subspan(at), at > 0 ? tokens[at - 1] : LuaToken{});
    }
}

YarnOffers yarnCommandsOf(const Game& game)
{
    YarnOffers offers{{"if", "Runs what follows only if a condition holds."},
                      {"elseif", "A further condition of an if."},
                      {"else", "What runs otherwise."},
                      {"endif", "Ends an if."},
                      {"once", "Runs what follows only the first time."},
                      {"endonce", "Ends a once."},
                      {"set", "Gives a variable a value: set $gold to 5"},
                      {"declare", "Makes a variable: declare $met = false"},
                      {"jump", "Goes on in another node."},
                      {"detour", "Runs another node, and comes back."},
                      {"return", "Ends a detour."},
                      {"stop", "Ends the conversation."},
                      {"wait", "Pauses for so many seconds."},
                      {"call", "Calls a function of the rules."}};
    forEachRuleToken(game, [&](std::span<const LuaToken> tokens, const LuaToken&) {
        if (tokens[0].text == "dialogueCommand" && tokens[2].kind == LuaToken::Kind::String)
            offers.emplace(tokens[2].text, "A command that the rules answer.");
    });
    return offers;
}

YarnOffers yarnFunctionsOf(const Game& game)
{
    YarnOffers offers;
    for (const YarnFunction& function : yarnFunctions())
        offers[function.name] = function.summary;
    forEachRuleToken(game, [&](std::span<const LuaToken> tokens, const LuaToken& before) {
        if (tokens[0].is("function") && !before.is("local") && tokens[1].kind == LuaToken::Kind::Name &&
            tokens[2].is("("))
            offers.emplace(tokens[1].text, "A function of the rules.");
    });
    return offers;
}

YarnOffers yarnVariablesOf(const Game& game)
{
    YarnOffers offers;
    for (const Variable& variable : game.variables) {
        if (const YarnType type = yarnTypeOf(variable.initial); type != YarnType::Any)
            offers[variable.name] = std::string("The game's variable: ") + describe(type);
    }
    for (const DialogueVariable& variable : dialoguesOf(game).variables) {
        if (!variable.ofGame && variable.type != YarnType::Any)
            offers[variable.name] = std::string("Of the dialogues: ") + describe(variable.type);
    }
    return offers;
}

YarnOffers yarnNodesOf(const Game& game)
{
    YarnOffers offers;
    for (const DialogueNode& node : dialoguesOf(game).nodes)
        offers[node.name] = "A node of " + pathText(pathFromText(node.members.front().file).filename());
    return offers;
}

YarnOffers yarnSpeakersOf(const Game& game)
{
    YarnOffers offers;
    for (const Asset& portrait : game.portraits)
        offers[portrait.name] = "A speaker with a portrait.";
    for (const DialogueNode& titled : dialoguesOf(game).nodes) {
        for (const YarnNode& node : titled.members) {
            for (const YarnStep& step : node.steps)
                offers.emplace(step.text.speaker, "A speaker.");
        }
    }
    offers.erase("");
    return offers;
}

/// `lead` is the line up to the word that is being typed.
YarnOffers yarnOffersAfter(std::string_view lead, const Game& game)
{
    const auto isOpen = [lead](std::string_view open, std::string_view close) {
        return lead.rfind(open) != std::string_view::npos &&
               lead.find(close, lead.rfind(open)) == std::string_view::npos;
    };
    const std::string_view trimmed = withoutSpaces(lead);
    if (lead.ends_with('$'))
        return yarnVariablesOf(game);
    if (trimmed.ends_with("<<"))
        return yarnCommandsOf(game);
    for (const char* start : {"<<jump", "<<detour", "visited(\"", "visited_count(\"", "has_any_content(\""}) {
        if (trimmed.ends_with(start))
            return yarnNodesOf(game);
    }
    if (isOpen("{", "}") || isOpen("<<", ">>") || trimmed.starts_with("when:"))
        return yarnFunctionsOf(game);
    return trimmed.empty() || trimmed == "=>" || lead.ends_with("#portrait:") ? yarnSpeakersOf(game)
                                                                              : YarnOffers();
}

} // namespace

std::vector<std::pair<std::string, std::string>> completeYarn(const std::string& before, const Game& game)
{
    const std::string_view line = std::string_view(before).substr(before.rfind('\n') + 1);
    const auto start =
        static_cast<std::size_t>(line.rend() - std::find_if_not(line.rbegin(), line.rend(), isNameLetter));
    std::vector<std::pair<std::string, std::string>> fitting;
    for (const auto& offer : yarnOffersAfter(line.substr(0, start), game)) {
        if (lowerCase(offer.first).starts_with(lowerCase(line.substr(start))))
            fitting.emplace_back(offer);
    }
    return fitting;
}

} // namespace lapidary
