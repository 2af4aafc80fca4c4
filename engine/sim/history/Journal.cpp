#include "sim/history/Journal.h"

#include "sim/history/StateTree.h"

namespace lapidary {
namespace {

using EntryKind = JournalEntry::Kind;

EntryKind kindOf(const Action& action)
{
    using Form = ActionType::Form;
    const ActionType* type = actionTypeOf(action.kind);
    // Each pause lets go of every button, whether or not it was held.
    const bool steers = type && (type->form == Form::Stick || type->form == Form::Direction ||
                                 (type->form == Form::Button && action.x == 0));
    return steers ? EntryKind::Steering : EntryKind::Action;
}

EntryKind kindOf(const EventMark& event)
{
    const EventKind kind = eventKinds()[event.kind];
    return kind == events::phaseEnter || kind == events::phaseLeave ? EntryKind::Phase : EntryKind::Event;
}

/// What the log shows beside an action's name.
std::string detailOf(const Action& action)
{
    const std::string value = action.value.isNothing() ? "" : valueText(action.value);
    const ActionType* type = actionTypeOf(action.kind);
    if (action.kind == actions::named || (type && type->form == ActionType::Form::Button))
        return !value.empty() ? value : action.x != 0 ? "down" : "up";
    if (action.kind == actions::profile)
        return action.name + ' ' + value;
    if (action.kind == actions::shell)
        return action.name + (action.x != 0 ? " begins" : " ends");
    if (action.kind == actions::rules)
        return "edited";
    if (type && type->form == ActionType::Form::Internal)
        return action.name;
    const bool hasTwo = action.y != 0 || kindOf(action) == EntryKind::Steering;
    return !value.empty() ? value : valueText(action.x) + (hasTwo ? ", " + valueText(action.y) : "");
}

class JournalReader {
public:
    explicit JournalReader(const JournalFilter& filter)
        : m_kinds(filter.kinds), m_words(splitWords(foldCase(filter.words)))
    {
    }

    [[nodiscard]] std::vector<JournalEntry> read(const HistorySegment& segment) const
    {
        std::vector<JournalEntry> entries;
        for (std::size_t at = 0, index = 0; at < segment.actions.size(); ++at) {
            const Action& action = segment.actions[at];
            index = at > 0 && segment.actions[at - 1].tick == action.tick ? index + 1 : 0;
            if (!wants(kindOf(action)))
                continue;
            auto [name, detail] = std::pair(nameOfAction(action), detailOf(action));
            if (action.player > 1)
                detail += (detail.empty() ? "player " : ", player ") + std::to_string(action.player);
            if (matches(name, detail))
                entries.push_back(
                    {kindOf(action), action.tick, index, std::move(name), std::move(detail), 0, action.off});
        }
        const auto actions = std::ssize(entries);
        // There may be a million, of a few kinds.
        std::map<std::pair<std::uint8_t, std::uint32_t>, bool> verdicts;
        for (std::size_t at = 0, index = 0; at < segment.events.size(); ++at) {
            const EventMark& event = segment.events[at];
            index = at > 0 && segment.events[at - 1].offset == event.offset ? index + 1 : 0;
            const char* name = eventKinds()[event.kind]->name;
            const auto [verdict, isNew] = verdicts.try_emplace({event.kind, event.subject});
            if (isNew)
                verdict->second = wants(kindOf(event)) && matches(name, segment.subjects[event.subject]);
            if (verdict->second)
                entries.push_back({kindOf(event), segment.first() + event.offset, index, name,
                                   segment.subjects[event.subject], event.rules});
        }
        std::ranges::inplace_merge(entries, entries.begin() + actions, {}, &JournalEntry::tick);
        return entries;
    }

private:
    [[nodiscard]] bool wants(EntryKind kind) const { return m_kinds[static_cast<std::size_t>(kind)]; }

    [[nodiscard]] bool matches(const std::string& name, const std::string& detail) const
    {
        const std::string text = m_words.empty() ? "" : foldCase(name + ' ' + detail);
        return std::ranges::all_of(m_words, [&](std::string_view word) {
            const bool isBarred = word.size() > 1 && word.starts_with('-');
            return (text.find(word.substr(isBarred ? 1 : 0)) == std::string::npos) == isBarred;
        });
    }

    std::array<bool, 4> m_kinds;
    std::vector<std::string> m_words;
};

} // namespace

std::vector<JournalEntry> readJournal(const Branch& branch, const JournalFilter& filter, std::uint64_t around,
                                      std::size_t most)
{
    const JournalReader reader(filter);
    std::vector<JournalEntry> entries;
    for (std::size_t index = branch.indexAt(around) + 1; index-- > 0 && entries.size() < most;) {
        std::vector found = reader.read(branch[index]);
        for (auto entry = found.rbegin(); entry != found.rend() && entries.size() < most; ++entry) {
            if (entry->tick < around)
                entries.push_back(std::move(*entry));
        }
    }
    std::ranges::reverse(entries);
    const std::size_t full = entries.size() + most;
    for (std::size_t index = branch.indexAt(around); index < branch.size() && entries.size() < full;
         ++index) {
        for (JournalEntry& entry : reader.read(branch[index])) {
            if (entry.tick >= around && entries.size() < full)
                entries.push_back(std::move(entry));
        }
    }
    return entries;
}

std::vector<std::uint8_t> journalMarks(const Branch& branch, std::size_t parts)
{
    std::vector<std::uint8_t> marks(parts);
    const std::uint64_t first = branch.first();
    const double scale =
        static_cast<double>(parts) / static_cast<double>(std::max<std::uint64_t>(1, branch.last() - first));
    const auto mark = [&](std::uint64_t tick, EntryKind kind) {
        marks[std::min(parts - 1, static_cast<std::size_t>(static_cast<double>(tick + 1 - first) * scale))] |=
            1U << static_cast<unsigned>(kind);
    };
    for (std::size_t index = 0; parts > 0 && index < branch.size(); ++index) {
        const HistorySegment& segment = branch[index];
        for (const Action& action : segment.actions)
            mark(action.tick, kindOf(action));
        for (const EventMark& event : segment.events)
            mark(segment.first() + event.offset, kindOf(event));
    }
    for (const Action& action :
         branch.script&& parts > 0 ? branch.script->actions : std::span<const Action>()) {
        if (action.tick >= branch.computed())
            mark(action.tick, kindOf(action));
    }
    return marks;
}

} // namespace lapidary
