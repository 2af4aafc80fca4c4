#include "content/Reading.h"
#include "core/TypedNames.h"
#include "gameplay/achievements/Tracker.h"
#include "sim/rules/LuaText.h"
#include "sim/rules/NameCheck.h"

namespace lapidary {
namespace {

/// Looks at `event.NAME`. The event is null where there is none.
void checkFields(std::optional<std::size_t> expression, const EventType* event, const Game& game,
                 Faults& faults)
{
    if (!expression)
        return;
    const LuaSource& source = game.expressions[*expression];
    const std::vector names = namesOfTyped(event ? event->fields : "");
    const std::vector tokens = luaTokens(source.text);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        if (tokens[at].is("event") && tokens[at + 1].is(".") && (at == 0 || !tokens[at - 1].is(".")) &&
            std::ranges::find(names, tokens[at + 2].text) == names.end()) {
            faults.add(source.place.file, source.place.line,
                       event ? noSuch(std::string("field of a ") + event->name + " event called",
                                      tokens[at + 2].text, names)
                             : R"(there is no event here, since the criterion has no "on")");
        }
    }
}

void checkOccasion(const EventFilter& filter, const Criterion* measured, const Game& game, Faults& faults)
{
    try {
        const EventType& event = *eventKindNamed(filter.event);
        checkFields(filter.condition, &event, game, faults);
        if (measured)
            checkFields(measured->measure, &event, game, faults);
        if (!filter.subject.empty())
            checkSubject(event, filter.subject, game);
        if (!measured || measured->measure || measured->members.empty())
            return;
        if (!filter.subject.empty())
            throw Error(R"(a set with "of" needs a "member" to tell its members apart)");
        for (const std::string& member : measured->members)
            checkSubject(event, member, game);
    } catch (const Error& error) {
        faults.add(filter.place.file, filter.place.line, error);
    }
}

} // namespace

void checkCriteria(const Game& game, Faults& faults)
{
    for (const Achievement& achievement : achievementsOf(game).all) {
        for (const Criterion& criterion : achievement.criteria) {
            if (criterion.filter)
                checkOccasion(*criterion.filter, &criterion, game, faults);
            else
                checkFields(criterion.measure, nullptr, game, faults);
            if (criterion.start)
                checkOccasion(*criterion.start, nullptr, game, faults);
        }
    }
}

} // namespace lapidary
