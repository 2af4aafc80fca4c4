#include "sim/history/TimeMachine.h"

#include "core/Zones.h"
#include "sim/rules/Rules.h"

namespace lapidary {
namespace {

/// Takes the simulation back to its keyframe if it lies after one. The ticks since are that keyframe's
/// sequel.
Chapter firstChapterOf(Simulation& simulation)
{
    Chapter chapter{simulation.keyframe(), {}};
    if (chapter.start.sequel.ticks > 0)
        simulation.restore(chapter.start);
    chapter.prints = {Fingerprint::of(simulation.world())};
    return chapter;
}

/// The releases of the game's own buttons, and the ends of the shell's phases, that lie ahead with no
/// beginning.
std::vector<Action> releasesIn(const Script& future)
{
    std::vector<Action> releases;
    std::set<std::pair<ActionKind, std::string>> seen;
    for (const Action& action : future.actions) {
        if ((action.kind == actions::named || action.kind == actions::shell) &&
            seen.emplace(action.kind, action.name).second && action.x == 0)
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
    : m_simulation(&simulation), m_history(firstChapterOf(simulation), budget), m_branch(m_history.find(1)),
      m_lived(m_branch), m_print(m_branch->open.prints.front()), m_rules(simulation.rules().replacement())
{
    simulation.setWitness([this](const Event* event, std::span<const std::size_t> rules) {
        if (m_recording && event && event->kind != events::tick)
            mark(*event, rules.size());
    });
    const Sequel sequel = std::exchange(m_branch->open.start.sequel, {});
    std::vector effects = simulation.takeEffects();
    simulation.setLive(false);
    for (std::uint64_t done = 0; done < sequel.ticks; ++done)
        record(std::ranges::equal_range(sequel.actions, tick(), {}, &Action::tick));
    simulation.setLive(true);
    simulation.world().effects = std::move(effects);
}

TimeMachine::~TimeMachine()
{
    m_simulation->setWitness({});
}

void TimeMachine::follow(std::shared_ptr<const Script> script)
{
    m_lived = nullptr;
    m_simulation->setLive(false);
    m_branch->script = std::move(script);
    if (!m_branch->script->prints.empty())
        check(m_branch->script->prints.front());
}

void TimeMachine::setSink(ChapterSink* sink)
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
        before != nullptr && (index > 0 || ((*before)[0].first() == m_lived->first() &&
                                            (*before)[0].prints[0].hash == (*m_lived)[0].prints[0].hash));
    for (bool begins = !joins; index < m_lived->size(); ++index)
        m_sink->keep((*m_lived)[index], std::exchange(begins, false));
}

std::shared_ptr<const Snapshot> TimeMachine::snapshot()
{
    if (isPresent())
        return m_simulation->snapshot(m_print.hash, m_simulation->tracker().ledger());
    return m_simulation->snapshot(
        m_print.hash, m_simulation->tracker().asPast(m_branch->chapterAt(tick()).ledgerAt(tick())));
}

void TimeMachine::mark(const Event& event, std::size_t rules)
{
    constexpr std::ptrdiff_t searched = 32;
    Chapter& chapter = m_branch->open;
    std::vector<std::string>& subjects = chapter.subjects;
    auto subject =
        std::find(subjects.end() - std::min(searched, std::ssize(subjects)), subjects.end(), event.subject);
    if (subject == subjects.end())
        subject = subjects.insert(subject, event.subject);
    chapter.events.push_back({static_cast<std::uint32_t>(subject - subjects.begin()),
                              static_cast<std::uint16_t>(std::min<std::size_t>(rules, 0xFFFF)),
                              static_cast<std::uint8_t>(chapter.prints.size() - 1),
                              static_cast<std::uint8_t>(event.kind.index())});
}

void TimeMachine::record(std::span<const Action> actions)
{
    World& world = m_simulation->world();
    Chapter& chapter = m_branch->open;
    for (const Action& action : actions) {
        if (std::isfinite(action.x) && std::isfinite(action.y))
            chapter.actions.emplace_back(action).tick = world.tick;
    }
    const std::uint64_t edition = m_simulation->tracker().edition();
    m_recording = true;
    m_simulation->step(actions);
    m_recording = false;
    m_print = Fingerprint::of(world);

    chapter.prints.push_back(m_print);
    if (edition != m_simulation->tracker().edition())
        chapter.ledgers.emplace_back(world.tick, m_simulation->tracker().ledger());
    if (world.tick % ticksBetweenKeyframes != 0 && world.terrain.source() == chapter.start.source)
        return;
    const Zone zone("history");
    Keyframe next = m_simulation->keyframe();
    if (m_branch != m_lived)
        next.ledger = chapter.ledgerAt(world.tick);
    else if (m_sink)
        m_sink->keep(chapter, false);
    m_history.turnPage(*m_branch, std::move(next), m_lived);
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

void TimeMachine::check(const Fingerprint& expected)
{
    if (expected.hash != m_print.hash && (!m_divergence || tick() < m_divergence->tick))
        m_divergence = {tick(), m_print.differenceFrom(expected)};
}

bool TimeMachine::stepOn()
{
    if (tick() < m_branch->computed()) {
        const Chapter& chapter = m_branch->chapterAt(tick());
        m_simulation->step(chapter.actionsAt(tick()));
        m_print = Fingerprint::of(m_simulation->world());
        check(chapter.prints[tick() - chapter.first()]);
        m_simulation->setLive(isPresent());
        return true;
    }
    const std::shared_ptr script = m_branch->script;
    if (!script || tick() >= script->last)
        return false;
    record(script->actionsAt(tick()));
    if (!script->prints.empty())
        check(script->prints[tick() - script->first]);
    return true;
}

void TimeMachine::jumpTo(const Branch& branch, std::uint64_t tick, bool isOnIt)
{
    const Zone zone("seek");
    tick = std::clamp(tick, branch.first(), branch.computed());
    World& world = m_simulation->world();
    const Chapter& chapter = branch.chapterAt(tick);
    std::vector effects = m_simulation->takeEffects();
    m_simulation->setLive(false);
    if (!isOnIt || world.tick > tick || world.tick < chapter.first())
        m_simulation->restore(chapter.start);
    while (world.tick < tick)
        m_simulation->step(chapter.actionsAt(world.tick));
    world.effects = std::move(effects);
    m_print = Fingerprint::of(world);
    check(chapter.prints[tick - chapter.first()]);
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
        if (type.form == ActionType::Form::Stick || type.form == ActionType::Form::Button)
            actions.push_back({.kind = type});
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

void TimeMachine::forkWith(Script script, std::string cause)
{
    m_branch = &m_history.fork(*m_branch, tick(), std::move(cause), m_lived);
    m_branch->script = std::make_shared<Script>(std::move(script));
    m_divergence.reset();
    m_simulation->setLive(false);
}

void TimeMachine::switchAction(std::uint64_t tick, std::size_t index)
{
    if (tick < m_branch->first() || index >= m_branch->chapterAt(tick).actionsAt(tick).size())
        return;
    seek(tick);
    Script script = m_branch->scriptFrom(tick);
    const bool off = script.actions[index].off = !script.actions[index].off;
    forkWith(std::move(script), off ? "Action off" : "Action on");
}

void TimeMachine::setRules(Value files)
{
    if (std::exchange(m_rules, files) == files || isPresent())
        return;
    Script script = m_branch->scriptFrom(tick());
    for (Action& action : script.actions)
        action.off = action.off || action.kind == actions::rules;
    script.actions.insert(script.actions.begin(),
                          {.kind = actions::rules, .tick = tick(), .value = std::move(files)});
    if (script.last > script.first)
        forkWith(std::move(script), "Rules edited");
}

} // namespace lapidary
