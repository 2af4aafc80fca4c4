#include "content/PhasesSection.h"

#include "content/TypesSection.h"

namespace lapidary {
namespace {

constexpr std::size_t maxPhases = 256;

std::size_t readPlayedPhase(const ValueReader& value, const Game& game)
{
    const std::size_t phase = value.choice(game.phases.names(), "phase").value_or(Phase::playing);
    if (phase >= Phase::playing)
        return phase;
    value.fault("only the player or a rule can lead to " + inQuotes(game.phases[phase].name) +
                ", since no world runs there");
    return Phase::playing;
}

void readPhase(ObjectReader& object, std::size_t index, Game& game)
{
    Phase& phase = game.phases[index];
    if (const ValueReader screens = object["screens"]; screens.exists()) {
        phase.screens.clear();
        for (const ValueReader& screen : screens.elements())
            phase.screens.push_back({screen.text(), {screen.file(), screen.line()}});
    }
    phase.music = object["music"].choice(game.sounds.names(), "sound");
    if (index < Phase::playing)
        return;
    phase.timeline = object["timeline"].choice(game.timelines.names(), "timeline");
    phase.runs = object["runs"].flag();
    phase.steers = object["steers"].flag();
    for (const ValueReader& next : object["next"].elements()) {
        next.object([&](ObjectReader& way) {
            const std::size_t to = readPlayedPhase(way["to"], game);
            phase.next.push_back({to, readExpression(way["when"], game)});
        });
    }
}

Value runsByDefault(const JsonValue& phase)
{
    return !isAmong(normalName(phase.key), " title paused gameover ");
}

} // namespace

void readPhases(const ValueReader& section, const ValueReader& first, Game& game)
{
    game.phases.add({"title", {{"Title"}}, false, false});
    game.phases.add({"paused", {{"Pause"}}, false, false});
    game.phases.add({"playing", {{"Hud"}}});
    game.phases.add({"gameOver", {{"GameOver"}}, false, false});
    const std::vector declared = section.members();
    for (const ValueReader& value : declared) {
        if (!game.phases.find(value.key()) && value.checkIdentifier())
            game.phases.add({value.spelling(), {{"Hud"}}});
    }
    for (const ValueReader& value : declared) {
        if (const auto index = game.phases.indexOf(value.key()))
            value.object([&](ObjectReader& object) { readPhase(object, *index, game); });
    }
    game.firstPhase = readPlayedPhase(first, game);
}

Schema phasesSchema()
{
    using namespace schema;
    const Schema transition = object(
        {key("to", text("phase"), "The phase to change to.").needed(),
         key("when", expression(), "The condition, in which variables go by their bare names.").needed()});
    return map(object({
                   key("screens", list(text("screen"), 8), "The screens that it shows, from the bottom up.")
                       .derived("`Title`, `Pause` or `GameOver` for those phases, and else `Hud`"),
                   key("music", text("sound"), "A sound to loop."),
                   key("timeline", text("timeline"), "A timeline that plays when the phase begins."),
                   key("runs", flag(),
                       "Whether the world runs: its systems, timers and tick rules. Actions and conditions "
                       "always do.")
                       .derived("true, but false for `gameOver`", runsByDefault),
                   key("steers", flag(),
                       "Whether the controls move the player. If not, they move the focus in the screens.")
                       .defaultingTo("runs"),
                   key("next", list(transition, maxPhases),
                       "Transitions to other phases. The first whose condition holds is taken."),
               }),
               maxPhases);
}

} // namespace lapidary
