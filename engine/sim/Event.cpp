#include "sim/Event.h"

#include "core/Text.h"
#include "sim/Feature.h"

namespace lapidary {

std::span<const EventKind> eventKinds()
{
    static const std::vector all = collect(
        &Feature::events, {events::start, events::tick, events::timer, events::sequenceStep, events::action,
                           events::release, events::message, events::phaseEnter, events::phaseLeave,
                           events::spawn, events::playerJoined, events::playerLeft});
    return all;
}

std::size_t EventKind::index() const
{
    const std::span all = eventKinds();
    const auto found = std::ranges::find(all, *this);
    if (found == all.end())
        throw std::logic_error(std::string("no feature lists the event ") + m_type->name);
    return static_cast<std::size_t>(found - all.begin());
}

const char* EventType::noun() const
{
    static constexpr std::array nouns{"",       "",      "level", "action",   "phase",
                                      "prefab", "block", "item",  "timeline", "achievement"};
    static_assert(nouns.size() == static_cast<std::size_t>(EventSubject::Achievement) + 1);
    return nouns[static_cast<std::size_t>(subject)];
}

const EventType* findEventType(std::string_view name)
{
    const auto found =
        std::ranges::find_if(eventKinds(), [&](EventKind kind) { return sameName(kind->name, name); });
    return found == eventKinds().end() ? nullptr : &**found;
}

EventKind eventKindNamed(std::string_view name)
{
    if (const EventType* type = findEventType(name))
        return *type;
    std::vector<std::string> names;
    for (const EventKind kind : eventKinds())
        names.emplace_back(kind->name);
    throw Error(noSuch("event", name, names));
}

} // namespace lapidary
