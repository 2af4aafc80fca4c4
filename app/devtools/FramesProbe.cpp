#include "devtools/FramesProbe.h"

#include "core/Files.h"
#include "scene/SceneLayers.h"

#include <numeric>

namespace lapidary {
namespace {

double lengthOf(const FramesProbe::Bar& bar)
{
    return std::accumulate(bar.begin(), bar.end(), 0.0);
}

} // namespace

void FramesProbe::follow(bool isDue)
{
    m_exporting.poll();
    const std::vector zones = Zone::take();
    const std::int64_t now = zoneClock();
    const std::int64_t before = std::exchange(m_lastFrame, m_frozen ? 0 : now);
    if (m_frozen || before == 0) {
        m_since = now;
        return;
    }
    m_trace.add(zones, now);
    count(now);
    Bar bar{};
    for (const TimedZone& zone : zones) {
        if (const auto* part = std::ranges::find(parts, zone.name); part != parts.end() && zone.depth == 0)
            bar[part - parts.begin()] += static_cast<double>(zone.end - zone.start) / 1e6;
    }
    bar.back() = std::max(0.0, static_cast<double>(now - before) / 1e6 - lengthOf(bar));
    m_bars.push_back(bar);
    if (m_bars.size() > maxBars)
        m_bars.pop_front();
    if (isDue)
        list(now);
}

void FramesProbe::count(std::int64_t now)
{
    const WorldScene::Load load = loadOf(layersOf(*m_context->scene, *m_context->snapshot->game,
                                                  static_cast<float>(m_context->camera.aspect)));
    m_counts = {{{"Triangles", load.triangles},
                 {"3D batches", load.batches},
                 {"Entities", static_cast<double>(m_context->snapshot->entityCount)},
                 {"Memory, MiB", std::round(m_context->memoryMiB)}}};
    for (const auto& [name, value] : m_counts)
        m_trace.count(name, value, now);
}

void FramesProbe::list(std::int64_t now)
{
    const std::int64_t since = std::max(m_since, now - 2'000'000'000);
    const double span = static_cast<double>(now - since) / 1e6;
    std::vector<ToolRow> rows;
    std::string thread;
    for (const Trace::Total& total : m_trace.totals(since)) {
        if (std::exchange(thread, total.thread) != total.thread)
            rows.push_back(
                {.text = thread, .figures = {"a second", "each", "longest"}, .tone = ToolRow::Tone::Heading});
        rows.push_back({.text = total.name,
                        .figures = {decimalText(total.ms / span * 1000, 1),
                                    decimalText(total.ms / total.calls, 3), decimalText(total.longestMs, 2)},
                        .depth = total.depth,
                        .bar = std::min(1.0, total.ms / span)});
    }
    m_zones.show(std::move(rows));

    std::vector<double> lengths;
    std::ranges::transform(m_bars, std::back_inserter(lengths), lengthOf);
    std::ranges::sort(lengths);
    // The scale ignores outliers, so that one long frame does not flatten the others.
    m_ceiling =
        20 * std::exp2(std::ceil(std::log2(std::max(1.0, lengths[lengths.size() * 9 / 10] * 1.15 / 20))));
    m_figures.clear();
    const auto add = [this](const char* name, const std::string& value) {
        m_figures << QVariantMap{{QStringLiteral("name"), QString::fromUtf8(name)},
                                 {QStringLiteral("value"), QString::fromStdString(value)}};
    };
    add("Median frame, ms", decimalText(lengths[lengths.size() / 2], 1));
    add("Longest, ms", decimalText(lengths.back(), 1));
    for (const auto& [name, value] : m_counts)
        add(name, decimalText(value, 0));
    Q_EMIT changed();
}

QStringList FramesProbe::partNames()
{
    QStringList names;
    for (const std::string_view part : parts)
        names << QString::fromUtf8(part);
    return names << QStringLiteral("other");
}

void FramesProbe::exportTrace()
{
    if (m_exporting.isOpen())
        return;
    m_exporting.start([context = m_context, trace = m_trace,
                       path = m_context->freshPath("traces", ".json")](ReplayAnalyzer&, Task&) {
        makeFolder(path.parent_path());
        writeFileAtomically(path, trace.toJson());
        return [=] { context->tell("Saved " + pathText(path), false); };
    });
}

} // namespace lapidary
