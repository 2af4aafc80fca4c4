#include "sim/history/ReplayAnalyzer.h"

#include "core/Zones.h"
#include "sim/System.h"
#include "sim/rules/Rules.h"

#include <numeric>

namespace lapidary {
namespace {

auto isPlace(const Place& place)
{
    return [&](const Place& other) { return other.line == place.line && other.file == place.file; };
}

std::vector<Place> eachOnce(const std::vector<Place>& places)
{
    std::vector<Place> once;
    std::ranges::copy_if(places, std::back_inserter(once),
                         [&](const Place& place) { return std::ranges::none_of(once, isPlace(place)); });
    return once;
}

} // namespace

Simulation& ReplayAnalyzer::goTo(const HistorySegment& segment, std::uint64_t tick)
{
    if (m_simulation && m_simulation->world().game == segment.start.game)
        m_simulation->restore(segment.start);
    else
        m_simulation = std::make_unique<Simulation>(segment.start, m_workers);
    for (const World& world = m_simulation->world(); world.tick < tick;)
        m_simulation->step(segment.actionsAt(world.tick));
    static_cast<void>(m_simulation->takeEffects());
    return *m_simulation;
}

std::vector<Place> ReplayAnalyzer::run(std::span<const Action> actions)
{
    std::vector<Place> places;
    m_simulation->setEventObserver([&](const Event*, std::span<const std::size_t> rules) {
        for (const std::size_t rule : rules)
            places.push_back(m_simulation->rules().placeOf(rule));
    });
    m_simulation->step(actions);
    m_simulation->setEventObserver({});
    return places;
}

Explanation ReplayAnalyzer::explainTick(const Branch& branch, std::uint64_t tick)
{
    const HistorySegment& segment = branch.segmentAt(tick);
    const Keyframe before = goTo(segment, tick).state();
    const std::vector rules = run(segment.actionsAt(tick));
    return {{}, eachOnce(rules), differencesBetween(before, m_simulation->state())};
}

Explanation ReplayAnalyzer::explainAction(const Branch& branch, std::uint64_t tick, std::size_t index)
{
    const HistorySegment& segment = branch.segmentAt(tick);
    std::vector actions(segment.actionsAt(tick).begin(), segment.actionsAt(tick).end());
    const auto outcome = [&](bool off) {
        actions.at(index).off = off;
        goTo(segment, tick);
        std::vector rules = run(actions);
        return std::pair(std::move(rules), m_simulation->state());
    };
    const auto [rulesWithout, without] = outcome(true);
    auto [rules, with] = outcome(false);
    for (const Place& place : rulesWithout) {
        if (const auto found = std::ranges::find_if(rules, isPlace(place)); found != rules.end())
            rules.erase(found);
    }
    return {{}, eachOnce(rules), differencesBetween(without, with)};
}

Explanation ReplayAnalyzer::explainEvent(const Branch& branch, std::uint64_t tick, std::size_t index)
{
    const HistorySegment& segment = branch.segmentAt(tick);
    Simulation& simulation = goTo(segment, tick);
    Explanation explanation;
    std::optional<Keyframe> before;
    std::size_t seen = 0;
    simulation.setEventObserver([&](const Event* event, std::span<const std::size_t> rules) {
        if (const std::optional earlier = std::exchange(before, std::nullopt))
            explanation.differences = differencesBetween(*earlier, simulation.state());
        if (!event || !event->isLogged() || seen++ != index)
            return;
        before = simulation.state();
        explanation.fields = event->fields;
        for (const std::size_t rule : rules)
            explanation.rules.push_back(simulation.rules().placeOf(rule));
    });
    simulation.step(segment.actionsAt(tick));
    simulation.setEventObserver({});
    return explanation;
}

std::optional<std::uint64_t> ReplayAnalyzer::lastChangeIn(const HistorySegment& segment, std::uint64_t tick,
                                                          const StatePath& path)
{
    Simulation& simulation = goTo(segment, segment.first());
    std::optional<std::uint64_t> found;
    Value value = valueAt(segment.start, path);
    for (const World& world = simulation.world(); world.tick < tick;) {
        simulation.step(segment.actionsAt(world.tick));
        if (const Value next = valueAt(simulation.state(), path); std::exchange(value, next) != next)
            found = world.tick;
    }
    return found;
}

std::optional<std::uint64_t> ReplayAnalyzer::lastChange(const Branch& branch, std::uint64_t tick,
                                                        const StatePath& path, Task& task)
{
    const std::optional part = partCovering(path);
    const std::size_t latest = branch.indexAt(tick);
    for (std::size_t index = latest + 1; index-- > 0;) {
        task.report(static_cast<double>(latest - index) / static_cast<double>(latest + 1));
        const HistorySegment& segment = branch[index];
        // A part's hash is too short to be sure by, so the ends are compared as well.
        const bool isStill =
            index < latest && part &&
            std::ranges::all_of(segment.fingerprints,
                                [&](const Fingerprint& print) {
                                    return print.parts[*part] == segment.fingerprints[0].parts[*part];
                                }) &&
            valueAt(segment.start, path) == valueAt(branch[index + 1].start, path);
        if (const auto found =
                isStill ? std::nullopt : lastChangeIn(segment, std::min(tick, segment.last()), path))
            return found;
    }
    return std::nullopt;
}

std::pair<double, std::vector<SystemCost>> ReplayAnalyzer::sampleSystemCosts(const Branch& branch,
                                                                             std::uint64_t tick, Task& task)
{
    constexpr int rounds = 5;
    const HistorySegment& segment = branch[std::max<std::size_t>(branch.indexAt(tick), 1) - 1];
    const std::size_t ticks = std::min(segment.last() - segment.first(), ticksBetweenKeyframes);
    if (ticks == 0)
        throw Error("no tick has run yet");
    // By system, and last with none off: the least time that each tick has taken, since other threads only
    // add to it.
    std::vector least(switchableSystems().size() + 1,
                      std::vector(ticks, std::numeric_limits<double>::infinity()));
    for (std::size_t run = 0; run < rounds * least.size(); ++run) {
        task.report(static_cast<double>(run) / static_cast<double>(rounds * least.size()));
        const std::size_t system = run % least.size();
        Simulation& simulation = goTo(segment, segment.first());
        if (system < switchableSystems().size())
            simulation.world().switchedOff.emplace_back(switchableSystems()[system].name);
        for (double& ms : least[system]) {
            const std::int64_t start = zoneClock();
            simulation.step(segment.actionsAt(simulation.world().tick));
            ms = std::min(ms, static_cast<double>(zoneClock() - start) / 1e6);
        }
    }
    const auto mean = [&](const std::vector<double>& times) {
        return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(ticks);
    };
    std::vector<SystemCost> costs;
    for (std::size_t index = 0; index < switchableSystems().size(); ++index) {
        if (const char* system = switchableSystems()[index].name; isOn(segment.start.globals, system))
            costs.push_back({system, mean(least.back()) - mean(least[index])});
    }
    return {mean(least.back()), costs};
}

} // namespace lapidary
