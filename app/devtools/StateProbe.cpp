#include "devtools/StateProbe.h"

namespace lapidary {
namespace {

constexpr std::size_t maxListedUnderOne = 300;

} // namespace

void StateProbe::follow(bool isDue)
{
    m_searching.poll();
    const Inspection& seen = *m_context->seen;
    const std::tuple now(QString::fromStdString(seen.watchNote), seen.watchFailed,
                         m_searching.isOpen() ? m_searching.share() : -1.0);
    if (now != std::tie(m_watchNote, m_watchFailed, m_progress)) {
        const bool isNews = m_watchNote != std::get<0>(now);
        std::tie(m_watchNote, m_watchFailed, m_progress) = now;
        Q_EMIT changed();
        if (isNews && m_context->status.isHeld && !m_watchFailed && !m_watchNote.isEmpty()) {
            m_context->tell(m_watched.toStdString() + ": " + seen.watchNote, false);
            Q_EMIT caught();
        }
    }
    if (isDue && m_seen != m_context->seen)
        list();
}

void StateProbe::list()
{
    m_seen = m_context->seen;
    if (!m_seen)
        return;
    const Keyframe& state = m_seen->state;
    if (std::exchange(m_tick, state.globals.tick) != state.globals.tick)
        m_textsBefore = std::exchange(m_texts, {});
    std::vector<ToolRow> rows;
    if (m_words.empty()) {
        StatePath path;
        for (const StateEntry& entry : entriesAt(state, {}))
            add(path, entry, 0, rows);
        return m_rows.show(std::move(rows));
    }
    std::vector found = searchState(state, m_words, maxListedUnderOne);
    for (StatePath& path : found) {
        const Value value =
            path.size() == 2 && path[0] == "blocks" ? Value::Record{{}} : valueAt(state, path);
        const bool opens = !value.record().empty() || !value.list().empty();
        const StateEntry entry{path.back(), pathLabel(state, path),
                               opens && path.size() == 2 ? "" : valueText(value), opens};
        path.pop_back();
        add(path, entry, 0, rows);
    }
    if (found.size() == maxListedUnderOne)
        rows.push_back({.text = "There may be more. Another word narrows it.", .dim = true});
    m_rows.show(std::move(rows));
}

void StateProbe::add(StatePath& path, const StateEntry& entry, int depth, std::vector<ToolRow>& rows)
{
    path.push_back(entry.key);
    const bool isOpen = entry.opens && m_opened.contains(path);
    const auto before = m_textsBefore.find(path);
    m_texts[path] = entry.text;
    ToolRow row{.text = entry.label,
                .detail = entry.text,
                .depth = depth,
                .tone = before != m_textsBefore.end() && before->second != entry.text ? ToolRow::Tone::Changed
                                                                                      : ToolRow::Tone::Plain,
                .twist = !entry.opens ? ToolRow::Expander::None
                         : isOpen     ? ToolRow::Expander::Open
                                      : ToolRow::Expander::Closed};
    if (entry.opens) {
        row.pick = [this, path] {
            if (m_opened.erase(path) == 0)
                m_opened.insert(path);
            list();
        };
    }
    if (path.size() > 1)
        row.buttons.push_back(
            {"lastChange", "Jump to where this last changed", [this, path] { findChange(path); }});
    const bool isPinned = m_pins->has(path);
    row.buttons.push_back({isPinned ? "pinned" : "pin",
                           isPinned ? "Take its panel away" : "Pin to a panel in the world",
                           [this, path] {
                               m_pins->toggle(path);
                               list();
                           },
                           isPinned});
    rows.push_back(std::move(row));

    const std::vector entries = isOpen ? entriesAt(m_seen->state, path) : std::vector<StateEntry>();
    for (const StateEntry& inner : std::span(entries).first(std::min(entries.size(), maxListedUnderOne)))
        add(path, inner, depth + 1, rows);
    if (entries.size() > maxListedUnderOne)
        rows.push_back({.text = "and " + std::to_string(entries.size() - maxListedUnderOne) + " more",
                        .depth = depth + 1,
                        .dim = true});
    path.pop_back();
}

void StateProbe::findChange(const StatePath& path)
{
    m_context->post([](Playhead& playhead) { playhead.hold(true); });
    m_searching.start([context = m_context, seen = m_seen, path](ReplayAnalyzer& analyzer, Task& task) {
        // If this tick changed the value, the search starts at the tick before.
        const std::uint64_t now = seen->state.globals.tick;
        const std::optional tick = now > seen->branch.first()
                                       ? analyzer.lastChange(seen->branch, now - 1, path, task)
                                       : std::nullopt;
        const bool hasJust = !tick && analyzer.lastChange(seen->branch, now, path, task).has_value();
        return [=, label = pathLabel(seen->state, path)] {
            if (tick)
                context->post([tick](Playhead& playhead) { playhead.goTo(*tick); });
            context->tell(tick ? label + " changed at tick " + std::to_string(*tick)
                          : hasJust
                              ? label + " changed in this tick, and not before"
                              : label + " has not changed since tick " + std::to_string(seen->branch.first()),
                          false);
        };
    });
}

void StateProbe::search(const QString& words)
{
    m_words = words.trimmed().toStdString();
    list();
}

void StateProbe::watch(const QString& expression)
{
    m_watched = expression.trimmed();
    m_context->post([text = m_watched.toStdString()](Playhead& playhead) { playhead.watch(text); });
    Q_EMIT changed();
}

} // namespace lapidary
