#include "gameplay/achievements/Tracker.h"

#include "content/TypesSection.h"
#include "sim/rules/LuaText.h"
#include "sim/rules/Rules.h"

#include <chrono>

namespace lapidary {
namespace {

using CriterionKind = Criterion::Kind;

std::int64_t secondsSince1970()
{
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::max<std::int64_t>(1, std::chrono::duration_cast<std::chrono::seconds>(now).count());
}

/// A value as the name of a member of a collection.
std::string memberOf(const Value& value)
{
    return value.as<std::string>() ? lowerCase(value.text()) : value.describe();
}

void add(const Criterion& criterion, double amount, const std::string& member, CriterionProgress& tally)
{
    if (criterion.kind == CriterionKind::Collect) {
        const auto place = std::ranges::lower_bound(tally.members, member);
        if (place == tally.members.end() || *place != member)
            tally.members.insert(place, member);
        tally.value = static_cast<double>(tally.members.size());
    } else {
        tally.value =
            criterion.kind == CriterionKind::Reach ? std::max(tally.value, amount) : tally.value + amount;
    }
    tally.met = tally.value >= criterion.goal;
}

} // namespace

Tracker::Tracker(std::shared_ptr<const Game> game, Rules& rules)
    : m_game(std::move(game)), m_achievements(&achievementsOf(*m_game)), m_rules(&rules),
      m_watchers(m_game->variables.size())
{
    for (std::size_t achievement = 0; achievement < m_achievements->all.size(); ++achievement) {
        const std::vector<Criterion>& criteria = m_achievements->all[achievement].criteria;
        for (std::size_t index = 0; index < criteria.size(); ++index) {
            const Criterion& criterion = criteria[index];
            if (criterion.filter)
                enlist({achievement, index}, *criterion.filter,
                       criterion.measure ? std::span<const std::string>() : criterion.members);
            else if (criterion.measure)
                watch({achievement, index}, m_game->expressions[*criterion.measure].text);
            // The start listens after the criterion, so that an event which ends one attempt can start the
            // next.
            if (criterion.start)
                enlist({achievement, index, true}, *criterion.start, {});
        }
    }
}

void Tracker::enlist(Listener listener, const EventFilter& filter, std::span<const std::string> subjects)
{
    Subscribers& subscribers = m_subscribers[eventKindNamed(filter.event).index()];
    if (!filter.subject.empty())
        return subscribers.ofOne[foldCase(filter.subject)].push_back(listener);
    if (subjects.empty())
        subscribers.ofAll.push_back(listener);
    for (const std::string& subject : subjects)
        subscribers.ofOne[foldCase(subject)].push_back(listener);
}

void Tracker::watch(Listener listener, const std::string& expression)
{
    static const std::vector harmless = splitWords("and or not true false nil math");
    const std::vector tokens = luaTokens(expression);
    std::set<std::size_t> variables;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].kind != LuaToken::Kind::Name || (at > 0 && tokens[at - 1].is(".")) ||
            std::ranges::find(harmless, tokens[at].text) != harmless.end())
            continue;
        const auto variable = m_game->variables.indexOf(tokens[at].text);
        // What an entity holds can change while the variable stays the same.
        if (!variable || holdsEntity(m_game->variables[*variable]))
            return m_polled.push_back(listener);
        variables.insert(*variable);
    }
    if (variables.empty())
        m_polled.push_back(listener);
    for (const std::size_t variable : variables)
        m_watchers[variable].push_back(listener);
}

void Tracker::begin(const AchievementProgress& achievementProgress)
{
    m_progress = achievementProgress;
    m_progress->latest = -1;
    m_epoch = freshEpoch();
    m_variables.reset();
    m_attempts.clear();
}

bool Tracker::hears(EventKind kind, const std::string& subject) const
{
    const Subscribers& subscribers = m_subscribers[kind.index()];
    return !subscribers.ofAll.empty() ||
           (!subscribers.ofOne.empty() && subscribers.ofOne.contains(foldCase(subject)));
}

std::shared_ptr<const AchievementProgress> Tracker::achievementProgress() const
{
    m_epoch = freshEpoch();
    return m_progress ? std::make_shared<AchievementProgress>(*m_progress) : nullptr;
}

std::shared_ptr<const AchievementProgress>
Tracker::asPast(const std::shared_ptr<const AchievementProgress>& achievementProgress) const
{
    if (!achievementProgress)
        return nullptr;
    auto past = std::make_shared<AchievementProgress>(*achievementProgress);
    past->bar = AchievementProgress::Bar::Past;
    return past;
}

const Criterion& Tracker::criterionOf(Listener listener) const
{
    return m_achievements->all[listener.achievement].criteria[listener.criterion];
}

bool Tracker::isCounting(const World& world) const
{
    return m_progress && (!world.cheated || m_progress->bar == AchievementProgress::Bar::Playtest);
}

bool Tracker::isOpen(Listener listener) const
{
    const AchievementRecord& record = m_progress->records()[listener.achievement];
    return record.earnedAt == 0 && !record[listener.criterion].met;
}

void Tracker::observe(World& world, const Event& event)
{
    if (!isCounting(world))
        return;
    const Subscribers& subscribers = m_subscribers[event.kind.index()];
    const auto found =
        subscribers.ofOne.empty() ? subscribers.ofOne.end() : subscribers.ofOne.find(foldCase(event.subject));
    for (const bool starts : {false, true}) {
        for (const Listeners* listeners :
             {&subscribers.ofAll, found == subscribers.ofOne.end() ? nullptr : &found->second}) {
            for (const Listener listener : listeners ? *listeners : std::span<const Listener>()) {
                if (listener.starts == starts && isOpen(listener))
                    hear(world, listener, event);
            }
        }
    }
}

void Tracker::hear(World& world, Listener listener, const Event& event)
{
    const Criterion& criterion = criterionOf(listener);
    if (const auto condition = (listener.starts ? criterion.start : criterion.filter)->condition) {
        const Value result = m_rules->observe(world, *condition, &event);
        if (result.isNothing() || result == Value(false))
            return;
    }
    if (!std::exchange(listener.starts, false))
        return measure(world, listener, &event);
    m_attempts[listener] = {world.played +
                            static_cast<std::uint64_t>(std::llround(criterion.within * ticksPerSecond))};
    put(world, listener, {});
    if (!criterion.filter)
        measure(world, listener, nullptr);
}

void Tracker::measure(World& world, Listener listener, const Event* event)
{
    const Criterion& criterion = criterionOf(listener);
    const auto attempt = m_attempts.find(listener);
    if (!isOpen(listener) ||
        (criterion.start && (attempt == m_attempts.end() || attempt->second.until < world.played)))
        return;
    Step step;
    const Value measured = criterion.measure ? m_rules->observe(world, *criterion.measure, event) : Value(1);
    if (criterion.kind == CriterionKind::Collect)
        step.member = criterion.measure ? memberOf(measured) : lowerCase(event->subject);
    else
        step.amount = std::min(measured.number(), maxSafeInteger);
    const bool belongs = criterion.kind != CriterionKind::Collect ||
                         std::ranges::any_of(criterion.members, [&](const std::string& member) {
                             return sameName(member, step.member);
                         });
    if (!belongs || !(step.amount > 0))
        return;

    CriterionProgress tally = m_progress->records()[listener.achievement][listener.criterion];
    add(criterion, step.amount, step.member, tally);
    if (criterion.within > 0 && !criterion.start) {
        step.until =
            world.played + static_cast<std::uint64_t>(std::llround(criterion.within * ticksPerSecond));
        m_attempts[listener].steps.push_back(std::move(step));
    }
    put(world, listener, tally);
}

void Tracker::put(World& world, Listener listener, const CriterionProgress& tally)
{
    if (tally == m_progress->records()[listener.achievement][listener.criterion])
        return;
    AchievementRecord record = m_progress->records()[listener.achievement];
    if (tally.value > record[listener.criterion].value)
        m_progress->latest = static_cast<int>(listener.achievement);
    record.tallies.resize(m_achievements->all[listener.achievement].criteria.size());
    record.tallies[listener.criterion] = tally;
    settle(world, listener.achievement, std::move(record));
}

void Tracker::settle(World& world, std::size_t achievement, AchievementRecord record)
{
    const Achievement& defined = m_achievements->all[achievement];
    if (shareOf(defined, record) == 1) {
        record.earnedAt = secondsSince1970();
        world.effects.push_back({Effect::Kind::Achievement, defined.name});
        m_hasEarned = true;
    }
    m_progress->set(achievement, std::move(record), m_epoch);
}

void Tracker::runClocks(World& world)
{
    // Expire now what would be too old in the next tick.
    const std::uint64_t next = world.played + (world.currentPhase().runs ? 1 : 0);
    std::erase_if(m_attempts, [this](const auto& entry) { return !isOpen(entry.first); });
    for (auto entry = m_attempts.begin(); entry != m_attempts.end();) {
        const Criterion& criterion = criterionOf(entry->first);
        std::deque<Step>& steps = entry->second.steps;
        const std::size_t before = steps.size();
        while (!steps.empty() && steps.front().until < next)
            steps.pop_front();
        const bool isOver = criterion.start ? entry->second.until < next : steps.empty();
        if (isOver || steps.size() != before) {
            CriterionProgress tally;
            for (const Step& step : steps)
                add(criterion, step.amount, step.member, tally);
            put(world, entry->first, tally);
        }
        entry = isOver ? m_attempts.erase(entry) : std::next(entry);
    }
}

bool Tracker::endTick(World& world)
{
    if (!m_progress)
        return false;
    m_progress->ticksPlayed += world.currentPhase().runs ? 1 : 0;
    if (!isCounting(world)) {
        m_progress->bar = AchievementProgress::Bar::Cheats;
        return false;
    }
    const auto measureAll = [&](const Listeners& listeners) {
        for (const Listener listener : listeners)
            measure(world, listener, nullptr);
    };
    if (m_variables) {
        world.variables.values().forEachChange(
            *m_variables,
            [&](std::size_t variable, const Value&, const Value&) { measureAll(m_watchers[variable]); });
    } else {
        std::ranges::for_each(m_watchers, measureAll);
        // The game may ask for less now than it did when the progress was made.
        for (std::size_t index = 0; index < m_progress->records().size(); ++index) {
            if (const AchievementRecord& record = m_progress->records()[index];
                record.earnedAt == 0 && !record.tallies.empty())
                settle(world, index, record);
        }
    }
    m_variables = world.variables.values();
    std::erase_if(m_polled, [this](Listener listener) { return !isOpen(listener); });
    measureAll(m_polled);
    runClocks(world);
    return std::exchange(m_hasEarned, false);
}

} // namespace lapidary
