#include "devtools/LogProbe.h"

#include "devtools/RulesProbe.h"

namespace lapidary {

void LogProbe::follow(bool isDue)
{
    m_explaining.poll();
    if (isDue && (m_seen != m_context->seen || !m_listedOf))
        list();
    const Inspection& seen = *m_context->seen;
    const Playhead::Status& status = m_context->status;
    const std::optional now =
        status.isHeld ? std::optional(std::pair(seen.branch.id, seen.state.globals.tick)) : std::nullopt;
    if (status.isBusy || std::exchange(m_explained, now) == now)
        return;
    if (m_chosen &&
        (!now || m_chosen->tick + 1 != now->second || !m_listedOf || m_listedOf->first != now->first))
        m_chosen.reset();
    list();
    explain();
}

void LogProbe::list()
{
    constexpr std::size_t eachWay = 300;
    m_seen = m_context->seen;
    const std::uint64_t tick = m_seen->state.globals.tick;
    const std::pair source(m_seen->branch.id, m_seen->branch.computed());
    // Keep the listed range for as long as possible, so that rows stay under the pointer.
    const bool isOutside =
        m_listed.size() >= eachWay && (tick <= m_listed.front().tick + 1 || tick > m_listed.back().tick);
    if (std::exchange(m_listedOf, source) != source || isOutside)
        m_listed = readJournal(m_seen->branch, m_filter, tick, eachWay);

    std::vector<ToolRow> rows;
    int current = -1;
    for (const JournalEntry& entry : m_listed) {
        const bool isChosen = entry == m_chosen;
        current = isChosen || (entry.tick < tick && !m_chosen) ? static_cast<int>(rows.size()) : current;
        rows.push_back({.text = entry.name,
                        .detail = entry.detail,
                        .lead = std::to_string(entry.tick + 1),
                        .figures = {entry.rules == 0 ? ""
                                                     : std::to_string(entry.rules) +
                                                           (entry.rules == 1 ? " rule" : " rules")},
                        .tone = static_cast<ToolRow::Tone>(entry.kind),
                        .selected = isChosen,
                        .dim = entry.tick >= tick,
                        .struck = entry.off,
                        .pick = [this, entry] { choose(entry); }});
    }
    m_entries.show(std::move(rows));
    if (std::exchange(m_current, current) != current)
        Q_EMIT currentChanged();
}

void LogProbe::choose(const JournalEntry& entry)
{
    m_chosen = m_chosen == entry ? std::nullopt : std::optional(entry);
    m_context->post([tick = entry.tick + 1](Playhead& playhead) { playhead.goTo(tick); });
    // Else it is explained once the world has got there.
    const bool isThere = m_explained && m_explained->second == entry.tick + 1;
    list();
    if (isThere)
        explain();
}

void LogProbe::explain()
{
    const std::uint64_t tick = m_seen->state.globals.tick;
    m_explaining.cancel();
    m_title = QString::fromStdString(m_chosen      ? m_chosen->name + ' ' + m_chosen->detail
                                     : m_explained ? "All of tick " + std::to_string(tick)
                                                   : "");
    m_switching = !m_chosen || !m_chosen->isAction() ? QString()
                  : m_chosen->off                    ? QStringLiteral("Switch on")
                                                     : QStringLiteral("Switch off");
    Q_EMIT changed();
    if (!m_explained || tick == m_seen->branch.first())
        return m_details.show({});
    m_explaining.start([this, seen = m_seen, entry = m_chosen, tick](ReplayAnalyzer& analyzer, Task&) {
        const Explanation found = !entry ? analyzer.explainTick(seen->branch, tick - 1)
                                  : entry->isAction()
                                      ? analyzer.explainAction(seen->branch, entry->tick, entry->index)
                                      : analyzer.explainEvent(seen->branch, entry->tick, entry->index);
        return [=, this] {
            show(found, entry && !entry->isAction() ? "No rule answers it" : "It fired no rule");
        };
    });
}

void LogProbe::show(const Explanation& explanation, const char* ifNoRule)
{
    std::vector<ToolRow> rows;
    for (const auto& [name, value] : explanation.fields.record()) {
        const StatePath path{"entities", std::to_string(value.entity().id())};
        rows.push_back({name, value.as<Entity>() ? pathLabel(m_seen->state, path) : valueText(value)});
    }
    rows.push_back({.text = explanation.rules.empty() ? ifNoRule : "Rules", .tone = ToolRow::Tone::Heading});
    for (const Place& place : explanation.rules) {
        rows.push_back({.text = RulesProbe::shortName(place.file) + ':' + std::to_string(place.line),
                        .pick = [this, place] {
                            Q_EMIT ruleRequested(QString::fromStdString(place.file), place.line);
                        }});
    }
    rows.push_back({.text = explanation.differences.empty() ? "It made no difference" : "Difference",
                    .tone = ToolRow::Tone::Heading});
    for (const Difference& difference : explanation.differences)
        rows.push_back(
            {difference.what, difference.after.empty() ? "" : difference.before + " → " + difference.after});
    m_details.show(std::move(rows));
}

void LogProbe::setWords(const QString& words)
{
    m_filter.words = words.toStdString();
    m_listedOf.reset();
}

void LogProbe::setKind(int kind, bool listed)
{
    m_filter.kinds.at(kind) = listed;
    m_listedOf.reset();
}

void LogProbe::switchChosen()
{
    if (const std::optional entry = std::exchange(m_chosen, std::nullopt); entry && entry->isAction())
        m_context->post([entry](Playhead& playhead) { playhead.switchAction(entry->tick, entry->index); });
}

} // namespace lapidary
