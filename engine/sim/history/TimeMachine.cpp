#include "sim/history/TimeMachine.h"

#include "core/Zones.h"
#include "sim/rules/Rules.h"

namespace lapidary {
namespace {

/// Takes the simulation back to its keyframe if it lies after one. The ticks since are that keyframe's
/// input tail.
HistorySegment firstSegmentOf(Simulation& simulation)
{
    HistorySegment segment{simulation.keyframe(), {}};
    if (segment.start.inputTail.ticks > 0)
        simulation.restore(segment.start);
    segment.fingerprints = {Fingerprint::of(simulation.world())};
    return segment;
}

/// The releases of the game's own buttons, and the ends of the shell's phases, that lie ahead with no
/// beginning.
std::vector<Action> releasesIn(const InputScript& future)
{
    std::vector<Action> releases;
    std::set<std::tuple<ActionKind, std::string, int>> seen;
    for (const Action& action : future.actions) {
        if ((action.kind == actions::named || action.kind == actions::shell) &&
            seen.emplace(action.kind, action.name, action.player).second && action.x == 0)
            releases.push_back(action);
    }
    return releases;
}

} // namespace

std::string Divergence::describe() const
{
    return "diverges at tick " + std::to_string(tick) + (parts.empty() ? "" : ", in " + parts);
}

TimeMachine::TimeMachine(Simulation& simulation, std::size_t budget)
    : m_simulation(&simulation), m_history(firstSegmentOf(simulation), budget), m_branch(m_history.find(1)),
      m_lived(m_branch), m_fingerprint(m_branch->open.fingerprints.front()),
      m_rules(simulation.rules().replacement())
{
    simulation.setEventObserver([this](const Event* event, std::span<const std::size_t> rules) {
        if (m_recording && event && event->isLogged())
            mark(*event, rules.size());
    });
    const InputTail inputTail = std::exchange(m_branch->open.start.inputTail, {});
    std::vector effects = simulation.takeEffects();
    simulation.setLive(false);
    for (std::uint64_t done = 0; done < inputTail.ticks; ++done)
        record(std::ranges::equal_range(inputTail.actions, tick(), {}, &Action::tick));
    simulation.setLive(true);
    simulation.world().effects = std::move(effects);
}

TimeMachine::~TimeMachine()
{
    m_simulation->setEventObserver({});
}

void TimeMachine::follow(std::shared_ptr<const InputScript> script)
{
    m_lived = nullptr;
    m_simulation->setLive(false);
    m_branch->script = std::move(script);
    if (!m_branch->script->fingerprints.empty())
        check(m_branch->script->fingerprints.front(), m_branch->script->knownParts);
}

void TimeMachine::setSink(SegmentSink* sink)
{
    m_sink = sink;
    tellSink(nullptr);
}

void TimeMachine::flush()
{
    if (m_sink && m_lived)
        m_sink->keep(m_lived->open, false);
}

void TimeMachine::tellSink(const Branch* before)
{
    if (!m_sink || !m_lived)
        return;
    std::size_t index = 0;
    while (before && index < std::min(before->closed.size(), m_lived->closed.size()) &&
           before->closed[index] == m_lived->closed[index])
        ++index;
    const bool joins =
        before != nullptr &&
        (index > 0 || ((*before)[0].first() == m_lived->first() &&
                       (*before)[0].fingerprints[0].hash == (*m_lived)[0].fingerprints[0].hash));
    for (bool begins = !joins; index < m_lived->size(); ++index)
        m_sink->keep((*m_lived)[index], std::exchange(begins, false));
}

std::shared_ptr<const Snapshot> TimeMachine::snapshot()
{
    if (isPresent())
        return m_simulation->snapshot(m_fingerprint.hash, m_simulation->tracker().achievementProgress());
    return m_simulation->snapshot(
        m_fingerprint.hash,
        m_simulation->tracker().asPast(m_branch->segmentAt(tick()).achievementsAt(tick())));
}

void TimeMachine::mark(const Event& event, std::size_t rules)
{
    constexpr std::ptrdiff_t searched = 32;
    HistorySegment& segment = m_branch->open;
    std::vector<std::string>& subjects = segment.subjects;
    auto subject =
        std::find(subjects.end() - std::min(searched, std::ssize(subjects)), subjects.end(), event.subject);
    if (subject == subjects.end())
        subject = subjects.insert(subject, event.subject);
    segment.events.push_back({static_cast<std::uint32_t>(subject - subjects.begin()),
                              static_cast<std::uint16_t>(segment.fingerprints.size() - 1),
                              static_cast<std::uint8_t>(std::min<std::size_t>(rules, 0xFF)),
                              static_cast<std::uint8_t>(event.kind.index())});
}

void TimeMachine::record(std::span<const Action> actions)
{
    World& world = m_simulation->world();
    HistorySegment& segment = m_branch->open;
    for (const Action& action : actions) {
        if (std::isfinite(action.x) && std::isfinite(action.y))
            segment.actions.emplace_back(action).tick = world.tick;
    }
    const std::uint64_t edition = m_simulation->tracker().edition();
    m_recording = true;
    m_simulation->step(actions);
    m_recording = false;
    m_fingerprint = Fingerprint::of(world);

    segment.fingerprints.push_back(m_fingerprint);
    if (edition != m_simulation->tracker().edition())
        segment.achievementProgress.emplace_back(world.tick, m_simulation->tracker().achievementProgress());
    if (world.tick % ticksBetweenKeyframes != 0 &&
        world.terrain.source()->isOfSameVisit(*segment.start.source))
        return;
    const Zone zone("history");
    Keyframe next = m_simulation->keyframe();
    if (m_branch != m_lived)
        next.achievementProgress = segment.achievementsAt(world.tick);
    else if (m_sink)
        m_sink->keep(segment, false);
    m_history.beginSegment(*m_branch, std::move(next), m_lived);
}

void TimeMachine::advance(std::span<const Action> actions)
{
    if (!isPresent())
        throw std::logic_error("only the present can go on");
    if (m_rules == m_simulation->rules().replacement())
        return record(actions);
    std::vector<Action> all{{.kind = actions::rules, .value = m_rules}};
    all.insert(all.end(), actions.begin(), actions.end());
    record(all);
    m_rules = m_simulation->rules().replacement(); // those that do not load are not tried again
}

void TimeMachine::check(const Fingerprint& expected, const Fingerprint::PartSet& knownParts)
{
    if (!m_fingerprint.matches(expected, knownParts) && (!m_divergence || tick() < m_divergence->tick))
        m_divergence = {tick(), m_fingerprint.differenceFrom(expected, knownParts)};
}

bool TimeMachine::stepOn()
{
    if (tick() < m_branch->computed()) {
        const HistorySegment& segment = m_branch->segmentAt(tick());
        m_simulation->step(segment.actionsAt(tick()));
        m_fingerprint = Fingerprint::of(m_simulation->world());
        check(segment.fingerprints[tick() - segment.first()]);
        m_simulation->setLive(isPresent());
        return true;
    }
    const std::shared_ptr script = m_branch->script;
    if (!script || tick() >= script->last)
        return false;
    record(script->actionsAt(tick()));
    if (!script->fingerprints.empty())
        check(script->fingerprints[tick() - script->first], script->knownParts);
    return true;
}

void TimeMachine::jumpTo(const Branch& branch, std::uint64_t tick, bool isOnIt)
{
    const Zone zone("seek");
    tick = std::clamp(tick, branch.first(), branch.computed());
    World& world = m_simulation->world();
    const HistorySegment& segment = branch.segmentAt(tick);
    std::vector effects = m_simulation->takeEffects();
    m_simulation->setLive(false);
    if (!isOnIt || world.tick > tick || world.tick < segment.first())
        m_simulation->restore(segment.start);
    while (world.tick < tick)
        m_simulation->step(segment.actionsAt(world.tick));
    world.effects = std::move(effects);
    m_fingerprint = Fingerprint::of(world);
    check(segment.fingerprints[tick - segment.first()]);
    m_simulation->setLive(isPresent());
}

void TimeMachine::seek(std::uint64_t tick)
{
    jumpTo(*m_branch, tick, true);
}

void TimeMachine::visit(int branch)
{
    Branch* found = m_history.find(branch);
    if (!found || found == m_branch)
        return;
    m_branch = found;
    m_divergence.reset();
    jumpTo(*found, tick(), false);
}

void TimeMachine::returnToPresent()
{
    if (!m_lived)
        return;
    const bool isOnIt = std::exchange(m_branch, m_lived) == m_lived;
    if (!isOnIt)
        m_divergence.reset();
    jumpTo(*m_lived, m_lived->computed(), isOnIt);
}

void TimeMachine::resume()
{
    if (isPresent())
        return;
    std::vector actions = releasesIn(m_branch->scriptFrom(tick()));
    for (const ActionType& type : actionTypes()) {
        if (type.form != ActionType::Form::Stick && type.form != ActionType::Form::Button)
            continue;
        for (const Entity player : m_simulation->world().players())
            actions.push_back({.kind = type, .player = m_simulation->world().numberOf(player)});
    }
    actions.push_back({.kind = actions::tamper, .name = "resumed"});
    if (tick() < m_branch->last())
        m_branch = &m_history.fork(*m_branch, tick(), "Resumed", m_lived);
    m_branch->script.reset();
    m_divergence.reset();
    tellSink(std::exchange(m_lived, m_branch));
    m_simulation->setLive(true);
    advance(actions);
}

void TimeMachine::forkWith(InputScript script, std::string cause)
{
    m_branch = &m_history.fork(*m_branch, tick(), std::move(cause), m_lived);
    m_branch->script = std::make_shared<InputScript>(std::move(script));
    m_divergence.reset();
    m_simulation->setLive(false);
}

void TimeMachine::switchAction(std::uint64_t tick, std::size_t index)
{
    if (tick < m_branch->first() || index >= m_branch->segmentAt(tick).actionsAt(tick).size())
        return;
    seek(tick);
    InputScript script = m_branch->scriptFrom(tick);
    const bool off = script.actions[index].off = !script.actions[index].off;
    forkWith(std::move(script), off ? "Action off" : "Action on");
}

void TimeMachine::setRules(Value files)
{
    if (std::exchange(m_rules, files) == files || isPresent())
        return;
    InputScript script = m_branch->scriptFrom(tick());
    for (Action& action : script.actions)
        action.off = action.off || action.kind == actions::rules;
    script.actions.insert(script.actions.begin(),
                          {.kind = actions::rules, .tick = tick(), .value = std::move(files)});
    if (script.last > script.first)
        forkWith(std::move(script), "Rules edited");
}

} // namespace lapidary
