#include "sim/history/Inquirer.h"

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

Simulation& Inquirer::goTo(const Chapter& chapter, std::uint64_t tick)
{
    if (m_simulation && m_simulation->world().game == chapter.start.game)
        m_simulation->restore(chapter.start);
    else
        m_simulation = std::make_unique<Simulation>(chapter.start, m_workers);
    for (const World& world = m_simulation->world(); world.tick < tick;)
        m_simulation->step(chapter.actionsAt(world.tick));
    static_cast<void>(m_simulation->takeEffects());
    return *m_simulation;
}

std::vector<Place> Inquirer::run(std::span<const Action> actions)
{
    std::vector<Place> places;
    m_simulation->setWitness([&](const Event*, std::span<const std::size_t> rules) {
        for (const std::size_t rule : rules)
            places.push_back(m_simulation->rules().placeOf(rule));
    });
    m_simulation->step(actions);
    m_simulation->setWitness({});
    return places;
}

Explanation Inquirer::explainTick(const Branch& branch, std::uint64_t tick)
{
    const Chapter& chapter = branch.chapterAt(tick);
    const Keyframe before = goTo(chapter, tick).state();
    const std::vector rules = run(chapter.actionsAt(tick));
    return {{}, eachOnce(rules), differencesBetween(before, m_simulation->state())};
}

Explanation Inquirer::explainAction(const Branch& branch, std::uint64_t tick, std::size_t index)
{
    const Chapter& chapter = branch.chapterAt(tick);
    std::vector actions(chapter.actionsAt(tick).begin(), chapter.actionsAt(tick).end());
    const auto outcome = [&](bool off) {
        actions.at(index).off = off;
        goTo(chapter, tick);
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

Explanation Inquirer::explainEvent(const Branch& branch, std::uint64_t tick, std::size_t index)
{
    const Chapter& chapter = branch.chapterAt(tick);
    Simulation& simulation = goTo(chapter, tick);
    Explanation explanation;
    std::optional<Keyframe> before;
    std::size_t seen = 0;
    simulation.setWitness([&](const Event* event, std::span<const std::size_t> rules) {
        if (const std::optional earlier = std::exchange(before, std::nullopt))
            explanation.differences = differencesBetween(*earlier, simulation.state());
        if (!event || event->kind == events::tick || seen++ != index)
            return;
        before = simulation.state();
        explanation.fields = event->fields;
        for (const std::size_t rule : rules)
            explanation.rules.push_back(simulation.rules().placeOf(rule));
    });
    simulation.step(chapter.actionsAt(tick));
    simulation.setWitness({});
    return explanation;
}

std::optional<std::uint64_t> Inquirer::lastChangeIn(const Chapter& chapter, std::uint64_t tick,
                                                    const StatePath& path)
{
    Simulation& simulation = goTo(chapter, chapter.first());
    std::optional<std::uint64_t> found;
    Value value = valueAt(chapter.start, path);
    for (const World& world = simulation.world(); world.tick < tick;) {
        simulation.step(chapter.actionsAt(world.tick));
        if (const Value next = valueAt(simulation.state(), path); std::exchange(value, next) != next)
            found = world.tick;
    }
    return found;
}

std::optional<std::uint64_t> Inquirer::lastChange(const Branch& branch, std::uint64_t tick,
                                                  const StatePath& path, Task& task)
{
    const std::optional part = partCovering(path);
    const std::size_t latest = branch.indexAt(tick);
    for (std::size_t index = latest + 1; index-- > 0;) {
        task.report(static_cast<double>(latest - index) / static_cast<double>(latest + 1));
        const Chapter& chapter = branch[index];
        // A part's hash is too short to be sure by, so the ends are compared as well.
        const bool isStill =
            index < latest && part &&
            std::ranges::all_of(chapter.prints,
                                [&](const Fingerprint& print) {
                                    return print.parts[*part] == chapter.prints[0].parts[*part];
                                }) &&
            valueAt(chapter.start, path) == valueAt(branch[index + 1].start, path);
        if (const auto found =
                isStill ? std::nullopt : lastChangeIn(chapter, std::min(tick, chapter.last()), path))
            return found;
    }
    return std::nullopt;
}

std::pair<double, std::vector<SystemCost>> Inquirer::weighSystems(const Branch& branch, std::uint64_t tick,
                                                                  Task& task)
{
    constexpr int rounds = 5;
    const Chapter& chapter = branch[std::max<std::size_t>(branch.indexAt(tick), 1) - 1];
    const std::size_t ticks = chapter.last() - chapter.first();
    if (ticks == 0)
        throw Error("no tick has run yet");
    // By system, and last with none off: the least time that each tick has taken, since other threads only
    // add to it.
    std::vector least(switchableSystems().size() + 1,
                      std::vector(ticks, std::numeric_limits<double>::infinity()));
    for (std::size_t run = 0; run < rounds * least.size(); ++run) {
        task.report(static_cast<double>(run) / static_cast<double>(rounds * least.size()));
        const std::size_t system = run % least.size();
        Simulation& simulation = goTo(chapter, chapter.first());
        if (system < switchableSystems().size())
            simulation.world().switchedOff.emplace_back(switchableSystems()[system].name);
        for (double& ms : least[system]) {
            const std::int64_t start = zoneClock();
            simulation.step(chapter.actionsAt(simulation.world().tick));
            ms = std::min(ms, static_cast<double>(zoneClock() - start) / 1e6);
        }
    }
    const auto mean = [&](const std::vector<double>& times) {
        return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(ticks);
    };
    std::vector<SystemCost> costs;
    for (std::size_t index = 0; index < switchableSystems().size(); ++index) {
        if (const char* system = switchableSystems()[index].name; isOn(chapter.start.progress, system))
            costs.push_back({system, mean(least.back()) - mean(least[index])});
    }
    return {mean(least.back()), costs};
}

} // namespace lapidary
