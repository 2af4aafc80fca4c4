#include "sim/history/Playhead.h"

#include "sim/history/StateTree.h"
#include "sim/rules/Rules.h"

namespace lapidary {

Inspection Playhead::inspect()
{
    const History& history = m_machine.history();
    Inspection seen{
        m_machine.simulation().state(), m_machine.branch(), {},           history.bytes(), history.budget(),
        m_machine.divergence(),         m_watchNote,        m_watchFailed};
    for (const Branch& branch : history.branches())
        seen.branches.push_back(
            {branch.id, branch.cause, branch.forkedAt, branch.last(), &branch == m_machine.lived()});
    return seen;
}

void Playhead::queue(Action action)
{
    // A mouse sends many directions, and only the last counts.
    const ActionType* type = actionTypeOf(action.kind);
    if (type && type->form == ActionType::Form::Direction && !m_queued.empty() &&
        m_queued.back().kind == action.kind && m_queued.back().player == action.player)
        m_queued.pop_back();
    m_queued.push_back(std::move(action));
}

void Playhead::queueAndStep(Action action)
{
    queue(std::move(action));
    if (m_held && m_machine.isPresent())
        m_steps = std::max(m_steps, 1);
}

void Playhead::advance()
{
    m_machine.advance(std::exchange(m_queued, {}));
    gather({});
}

void Playhead::gather(std::initializer_list<Effect::Kind> only)
{
    for (Effect& effect : m_machine.simulation().takeEffects()) {
        if (only.size() == 0 || std::ranges::count(only, effect.kind) > 0)
            m_effects.push_back(std::move(effect));
    }
}

std::vector<Effect> Playhead::takeEffects()
{
    gather({});
    return std::exchange(m_effects, {});
}

void Playhead::update(bool running)
{
    using namespace std::chrono_literals;
    const Clock::time_point deadline = Clock::now() + 12ms;
    const std::uint64_t before = m_machine.tick();
    gather({});
    if (m_goal) {
        seekTowardsGoal(deadline);
    } else if (m_steps > 0 && running && m_machine.isPresent()) {
        --m_steps;
        advance();
        askWatch();
    } else if (!m_held && running) {
        play(deadline);
    }
    if (m_machine.tick() == before)
        m_machine.simulation().loadSurroundings();
}

void Playhead::seekTowardsGoal(Clock::time_point deadline)
{
    const std::uint64_t goal =
        std::clamp(m_goal.value_or(0), m_machine.branch().first(), m_machine.branch().last());
    // An old keyframe may lie far before the goal, and the ticks from there are spread over several updates.
    const std::uint64_t keyframe = m_machine.branch().segmentAt(goal).first();
    if (m_machine.tick() < keyframe || m_machine.tick() > goal)
        m_machine.seek(std::min(goal, keyframe + ticksBetweenKeyframes));
    while (m_machine.tick() < goal && Clock::now() < deadline)
        m_machine.stepOn();
    gather({Effect::Kind::Fault});
    if (m_machine.tick() < goal)
        return;
    m_goal.reset();
    askWatch();
}

void Playhead::play(Clock::time_point deadline)
{
    using Kind = Effect::Kind;
    for (m_due += m_speed; m_due >= 1 && !m_held; m_due = Clock::now() < deadline ? m_due - 1 : 0) {
        if (m_machine.isPresent()) {
            advance();
        } else {
            m_machine.stepOn();
            gather({Kind::Sound, Kind::StopSound, Kind::Particles, Kind::Pickup, Kind::Toast, Kind::Fault});
            m_held = m_machine.tick() == m_machine.branch().last();
        }
        if (askWatch()) {
            m_held = true;
            m_watchNote = "It came true at tick " + std::to_string(m_machine.tick());
        }
    }
    m_due = std::min(m_due, 1.0);
}

void Playhead::hold(bool held)
{
    m_held = held;
    m_steps = 0;
    m_due = 0;
    m_goal.reset();
}

void Playhead::goTo(std::uint64_t tick)
{
    hold(true);
    m_goal = tick;
}

void Playhead::step(int ticks)
{
    if (ticks > 0 && m_machine.isPresent() && !m_goal) {
        m_held = true;
        m_steps += ticks;
        return;
    }
    const std::uint64_t from = std::min(m_goal.value_or(m_machine.tick()), m_machine.branch().last());
    goTo(static_cast<std::uint64_t>(std::max<std::int64_t>(0, static_cast<std::int64_t>(from) + ticks)));
}

void Playhead::returnToPresent()
{
    m_goal.reset();
    if (!m_machine.isPresent())
        m_machine.returnToPresent();
}

void Playhead::resume()
{
    hold(false);
    // The queued actions end a pause that did not happen in this past.
    if (!m_machine.isPresent())
        std::erase_if(m_queued, [](const Action& action) { return action.kind == actions::shell; });
    m_machine.resume();
}

void Playhead::switchAction(std::uint64_t tick, std::size_t index)
{
    m_machine.switchAction(tick, index);
    goTo(m_machine.branch().last());
}

void Playhead::setRules(Value files)
{
    const int before = m_machine.branch().id;
    m_machine.setRules(std::move(files));
    if (m_machine.branch().id != before)
        goTo(m_machine.branch().last());
}

void Playhead::watch(std::string expression)
{
    m_watched = std::move(expression);
    m_watchFailed = m_watchWasTrue = false;
    m_watchNote.clear();
    if (askWatch())
        m_watchNote = "It is true already, and must turn false first";
}

bool Playhead::askWatch()
{
    if (m_watched.empty())
        return false;
    bool isTrue = false;
    try {
        Simulation& simulation = m_machine.simulation();
        const Value value = simulation.rules().ask(simulation.world(), m_watched);
        isTrue = !value.isNothing() && value != Value(false);
        if (std::exchange(m_watchFailed, false))
            m_watchNote.clear();
    } catch (const Error& error) {
        m_watchFailed = true;
        m_watchNote = error.what();
    }
    return !std::exchange(m_watchWasTrue, isTrue) && isTrue;
}

void Playhead::print(const std::string& expression)
{
    Simulation& simulation = m_machine.simulation();
    try {
        m_effects.push_back(
            {Effect::Kind::Log, valueText(simulation.rules().ask(simulation.world(), expression))});
    } catch (const Error& error) {
        m_effects.push_back({Effect::Kind::Log, inQuotes(expression) + ": " + error.what()});
    }
}

} // namespace lapidary
