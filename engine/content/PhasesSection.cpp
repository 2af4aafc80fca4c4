#include "content/PhasesSection.h"

#include "content/TypesSection.h"

namespace lapidary {
namespace {

constexpr std::size_t mostPhases = 256;
constexpr std::size_t mostScreens = 8;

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
    if (const ValueReader screens = object.optional("screens"); screens.exists()) {
        phase.screens.clear();
        for (const ValueReader& screen : screens.elements(mostScreens))
            phase.screens.push_back({screen.text(), {screen.file(), screen.line()}});
    }
    phase.music = object.optional("music").choice(game.sounds.names(), "sound");
    if (index < Phase::playing)
        return;
    phase.timeline = object.optional("timeline").choice(game.timelines.names(), "timeline");
    phase.runs = object.optional("runs").flag(phase.runs);
    phase.steers = object.optional("steers").flag(phase.runs);
    for (const ValueReader& next : object.optional("next").elements(mostPhases)) {
        next.object([&](ObjectReader& way) {
            const std::size_t to = readPlayedPhase(way.required("to"), game);
            phase.next.push_back({to, readExpression(way.required("when"), game)});
        });
    }
}

} // namespace

void readPhases(const ValueReader& section, const ValueReader& first, Game& game)
{
    game.phases.add({"title", {{"Title"}}, false, false});
    game.phases.add({"paused", {{"Pause"}}, false, false});
    game.phases.add({"playing", {{"Hud"}}});
    game.phases.add({"gameOver", {{"GameOver"}}, false, false});
    const std::vector declared = section.members(mostPhases);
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

} // namespace lapidary
