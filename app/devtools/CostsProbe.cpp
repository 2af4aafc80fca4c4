#include "devtools/CostsProbe.h"

#include "core/Zones.h"
#include "scene/SceneLayers.h"

namespace lapidary {
namespace {

constexpr std::size_t costRounds = 2;
/// The share of the progress that the systems take.
constexpr double shareOfSystems = 0.2;

double medianOf(std::vector<double> samples)
{
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

} // namespace

void CostsProbe::measure()
{
    if (isMeasuring() || !m_context->seen || !m_context->scene)
        return;
    m_wasHeld = m_context->status.isHeld;
    m_context->post([](Playhead& playhead) { playhead.hold(true); });
    m_rows.clear();
    m_chart.show({});
    m_trials = {{}};
    for (const SceneLayer& layer : layersOf(*m_context->scene, *m_context->snapshot->game,
                                            static_cast<float>(m_context->camera.aspect))) {
        if (!layer.isSampled || !m_context->scene->isOn(layer.key))
            continue;
        const std::string group = layer.depth == 0 ? "" : layer.key.section(u'/', 0, 0).toStdString() + ": ";
        // Each measurement lies between two with all layers on, which cancels any drift in the machine's
        // speed.
        m_trials.insert(m_trials.end(), {{layer.key, group + layer.label}, {}});
    }
    m_turn = 0;
    m_frames = 0;
    m_progress = 0;
    m_sampling.start([this, seen = m_context->seen](ReplayAnalyzer& analyzer, Task& task) {
        const auto [whole, found] = analyzer.sampleSystemCosts(seen->branch, seen->state.globals.tick, task);
        std::vector<std::pair<std::string, double>> costs;
        for (const SystemCost& cost : found)
            costs.emplace_back(cost.system, cost.ms);
        return [this, all = whole, costs] { chartCosts("Systems, of a tick of ", all, costs); };
    });
    Q_EMIT changed();
}

void CostsProbe::stop()
{
    if (!isMeasuring())
        return;
    m_sampling.cancel();
    m_progress = -1;
    m_context->post([held = m_wasHeld](Playhead& playhead) { playhead.hold(held); });
    Q_EMIT changed();
}

QString CostsProbe::off() const
{
    return isMeasuring() && !m_sampling.isOpen() ? m_trials[m_turn % m_trials.size()].key : QString();
}

void CostsProbe::follow()
{
    m_sampling.poll();
    if (!isMeasuring())
        return;
    const std::size_t turns = costRounds * m_trials.size();
    if (!m_sampling.isOpen())
        timeFrame();
    const double progress =
        m_sampling.isOpen()
            ? shareOfSystems * m_sampling.share()
            : glm::mix(shareOfSystems, 1.0, static_cast<double>(m_turn) / static_cast<double>(turns));
    if (std::exchange(m_progress, progress) != progress)
        Q_EMIT changed();
    if (m_turn < turns)
        return;
    std::vector<double> wholes;
    std::vector<std::pair<std::string, double>> costs;
    for (std::size_t index = 1; index < m_trials.size(); index += 2) {
        wholes.push_back((medianOf(m_trials[index - 1].frameMs) + medianOf(m_trials[index + 1].frameMs)) / 2);
        costs.emplace_back(m_trials[index].label, wholes.back() - medianOf(m_trials[index].frameMs));
    }
    if (!wholes.empty())
        chartCosts("Layers, of a frame of ", medianOf(wholes), std::move(costs));
    stop();
}

void CostsProbe::timeFrame()
{
    // The first frames of a turn still pay for the switch.
    constexpr int unsettled = 2;
    constexpr int fewest = 3;
    constexpr std::int64_t shortest = 120'000'000;
    const double ms = m_context->cpuMs - std::exchange(m_cpuMs, m_context->cpuMs);
    if (m_frames++ <= unsettled) {
        m_turnSince = zoneClock();
        return;
    }
    m_trials[m_turn % m_trials.size()].frameMs.push_back(ms);
    if (m_frames > unsettled + fewest && zoneClock() > m_turnSince + shortest) {
        ++m_turn;
        m_frames = 0;
    }
}

void CostsProbe::chartCosts(const std::string& heading, double whole,
                            std::vector<std::pair<std::string, double>> costs)
{
    const int decimals = whole < 1 ? 4 : 2;
    std::ranges::stable_sort(costs, std::greater(), &std::pair<std::string, double>::second);
    std::vector<ToolRow> rows{{.text = heading + decimalText(whole, decimals) + " ms",
                               .figures = {"ms", "share"},
                               .tone = ToolRow::Tone::Heading}};
    for (const auto& [name, ms] : costs) {
        const double share = whole > 0 ? std::clamp(ms / whole, 0.0, 1.0) : 0;
        rows.push_back(
            {.text = name,
             .figures = {decimalText(std::max(ms, 0.0), decimals), decimalText(100 * share, 0) + '%'},
             .dim = share < 0.005,
             .bar = share});
    }
    m_rows.insert(m_rows.begin(), rows.begin(), rows.end());
    m_chart.show(m_rows);
}

} // namespace lapidary
