#include "sim/Simulation.h"

#include "core/Zones.h"
#include "sim/Commands.h"
#include "sim/Feature.h"
#include "sim/Levels.h"
#include "sim/System.h"
#include "sim/Waking.h"
#include "sim/rules/Rules.h"

namespace lapidary {
namespace {

const Level* levelOf(const Game& game, const StartOptions& options)
{
    const auto index = options.level ? options.level : game.firstLevel;
    return index ? &game.level(*index) : nullptr;
}

} // namespace

Simulation::Simulation(const std::shared_ptr<const Game>& game, Ground ground, int viewRadius,
                       WorkerPool& workers)
    : m_workers(&workers), m_viewRadius(viewRadius), m_world(game, std::move(ground), workers),
      m_rules(std::make_unique<Rules>(game)), m_tracker(makeProfileTracker(game, *m_rules))
{
    m_world.hears = std::bind_front(&Simulation::hears, this);
    m_world.answerEvents = std::bind_front(&Simulation::answerEvents, this);
    m_world.callGlobal = std::bind_front(&Rules::callGlobal, m_rules.get(), std::ref(m_world));
}

Simulation::Simulation(const std::shared_ptr<const Game>& game, const StartOptions& options,
                       WorkerPool& workers)
    : Simulation(game, groundOf(levelOf(*game, options), options.seed), options.viewRadius, workers)
{
    beginWorld(m_world, levelOf(*m_world.game, options), options.seed);
    auto& transform = m_world.entities.edit<Transform>(m_world.player);
    transform = {options.position.value_or(transform.position), options.yaw.value_or(transform.yaw),
                 options.pitch};
    transform.sanitize();

    m_world.startDays = options.hour ? *options.hour / 24 : m_world.startDays;
    m_world.cheated = options.position || options.flying || options.hour ||
                      (options.level && options.level != m_world.game->firstLevel);
    notify(&Hooks::worldStarted, m_world, options);
    loadSurroundings();
    m_snapshots.beginTick(m_world);
}

Simulation::Simulation(SavedWorld saved, int viewRadius, WorkerPool& workers)
    : Simulation(saved.game, {.generated = false}, viewRadius, workers)
{
    m_world.terrain = Terrain(saved.source, workers);
    m_world.kept = saved.kept;
    m_world.unseen = saved.unseen;
    m_rules->replace(saved.rules);
    m_world.states = std::move(saved.states);
    static_cast<WorldGlobals&>(m_world) = std::move(saved.globals);
    m_world.entities = std::move(saved.entities);
    notify(&Hooks::restored, m_world);
    m_world.terrain.restore(saved.columns);
    // A lost map has no ground here to keep. The save has kept the level as it was.
    m_world.isForgotten = m_world.isForgotten || saved.hasLostLevel;
    const bool isInKeptLevel =
        saved.hasLostLevel && changeLevel(m_world, levelOf(*m_world.game, {}), workers);
    for (std::size_t index = 0; index < saved.variables.size(); ++index) {
        if (!isInKeptLevel || m_world.game->variables[index].scope != Variable::Scope::Level)
            m_world.variables.set(index, saved.variables[index]);
    }
    loadSurroundings();
    replay(std::move(saved.inputTail));
    m_snapshots.beginTick(m_world);
}

Simulation::Simulation(const Keyframe& keyframe, WorkerPool& workers)
    : Simulation(keyframe.game, {.generated = false}, minViewRadius, workers)
{
    restore(keyframe);
}

Simulation::~Simulation() = default;

void Simulation::restore(const Keyframe& keyframe)
{
    m_rules->replace(keyframe.rules);
    m_rules->restart();

    m_base.reset();
    static_cast<WorldGlobals&>(m_world) = keyframe.globals;
    m_world.entities.restore(keyframe.entities, keyframe.slots);

    m_world.variables.restore(keyframe.variables);
    m_world.kept = keyframe.kept;
    m_world.unseen = keyframe.unseen;
    m_world.transition = Transition::None;
    for (std::size_t index = 0; index < keyframe.states.size(); ++index)
        m_world.states[index]->assign(*keyframe.states[index]);
    notify(&Hooks::restored, m_world);
    if (m_world.terrain.source() != keyframe.source) {
        const Zone zone("columns");
        m_world.terrain = Terrain(keyframe.source, *m_workers);
    } else {
        stream(); // what is far from there need not be mended
    }
    m_world.terrain.restore(keyframe.edited);
    loadSurroundings();
    m_snapshots.beginTick(m_world);
}

void Simulation::replay(InputTail inputTail)
{
    for (Action& action : inputTail.actions)
        action.off = action.off || action.kind == actions::rules;
    for (std::uint64_t tick = 0; tick < inputTail.ticks; ++tick) {
        const auto due = std::ranges::equal_range(inputTail.actions, m_world.tick, {}, &Action::tick);
        step(due);
    }
    // Keep only the faults. All other effects were presented when these ticks first ran.
    std::erase_if(m_world.effects, [](const Effect& effect) { return effect.kind != Effect::Kind::Fault; });
}

void Simulation::track(const AchievementProgress& achievementProgress)
{
    m_tracker->begin(achievementProgress);
}

bool Simulation::hears(EventKind kind, const std::string& subject) const
{
    return m_rules->hears(kind, subject) || m_tracker->hears(kind, subject);
}

void Simulation::setViewRadius(int radius)
{
    m_viewRadius = radius;
}

void Simulation::stream()
{
    m_world.renewAwakeArea();
    const std::optional eye = m_eye ? m_eye : firstAnswer(&Hooks::camera, m_world);
    m_world.terrain.stream(blockAt(eye.value_or(m_world.positionOf(m_world.player))).column(), m_viewRadius,
                           &m_world.awakeArea());
}

void Simulation::loadSurroundings()
{
    stream();
    m_world.terrain.require(m_world.awakeArea().simulated());
}

void Simulation::step(std::span<const Action> actions)
{
    const Zone zone("tick");
    m_snapshots.beginTick(m_world);
    updateAwakeArea(m_world);
    if (!m_base && firstAnswer(&Hooks::needsSolver, m_world)) {
        m_base = state();
        notify(&Hooks::startSolver, m_world);
    }
    takeIn(actions);
    runSystems();

    endTick();
}

void Simulation::replaceRules(const Value& files)
{
    try {
        m_rules->replace(files);
        m_world.suspensions.clear();
    } catch (const Error& error) {
        m_world.effects.push_back({Effect::Kind::Fault, error.what()});
    }
}

void Simulation::takeIn(std::span<const Action> actions)
{
    for (const Action& action : actions) {
        if (action.kind == actions::rules && !action.off)
            replaceRules(action.value);
        if (action.kind == actions::changes && !action.off)
            m_rules->applyChanges(m_world, action.value);
    }
    // What a level holds is made first, so that the input of its first tick does not decide the entities'
    // ids.
    if (m_world.entering || !m_world.arrival.empty())
        populateLevel(m_world);
    if (!m_world.arriving.empty())
        placeArrivals(m_world);
    for (Action action : actions) {
        action.tick = m_world.tick;
        if (!std::isfinite(action.x) || !std::isfinite(action.y) || action.player < 1 ||
            action.player > maxPlayers)
            continue;
        if (m_base)
            m_base->inputTail.actions.push_back(action);
        action.kind = action.off ? actions::nothing : action.kind;
        m_world.entities.add(m_world.entities.create(), std::move(action));
    }
    if (m_base)
        ++m_base->inputTail.ticks;
}

void Simulation::endTick()
{
    const bool hasEarned = m_live && m_tracker->endTick(m_world);
    Entities& entities = m_world.entities;
    for (const Entity entity : entities.with<Action>())
        entities.destroy(entity);
    for (const Entity entity : m_world.removed)
        entities.destroy(entity);
    m_world.removed.clear();
    m_world.stoppedSequences.clear();
    std::erase_if(m_world.sounds, [&](const SoundLoop& loop) {
        return loop.follows != Entity{} && !entities.isAlive(loop.follows);
    });
    ++m_world.tick;
    const bool changesLevel = m_world.nextLevel.has_value();
    if (changesLevel)
        changeLevel(m_world, &m_world.game->level(m_world.nextLevel->level), *m_workers);
    m_world.nextLevel.reset();
    m_world.terrain.settle();
    loadSurroundings();

    // Take no checkpoint once the game is over.
    m_world.wantsCheckpoint =
        m_world.wantsCheckpoint && &m_world.currentPhase() != &m_world.game->phases[Phase::gameOver];
    if (changesLevel || m_world.wantsCheckpoint || m_world.tick % ticksBetweenKeyframes == 0) {
        notify(&Hooks::stopSolver, m_world);
        m_base.reset();
    }
    notify(&Hooks::tickEnded, m_world);
    if (hasEarned || m_world.wantsCheckpoint || m_world.tick % ticksBetweenSaves == 0)
        save();
    m_world.wantsCheckpoint = false;
}

void Simulation::runSystems()
{
    bool (*asked)(const World&) = nullptr;
    bool isDue = true;
    for (const System& system : systems()) {
        if (std::exchange(asked, system.when) != system.when)
            isDue = !system.when || system.when(m_world);
        if (!isDue)
            continue;
        if (system.step) {
            (this->*system.step)();
        } else if (!system.name) {
            system.run(m_world);
        } else if (isOn(m_world, system.name)) {
            const Zone zone(system.name);
            system.run(m_world);
        }
    }
}

void Simulation::noteLook()
{
    m_snapshots.noteSteering(m_world);
}

void Simulation::answerEvents()
{
    m_rules->answerEvents(m_world, [this](const Event& event, std::span<const std::size_t> rules) {
        if (m_live)
            m_tracker->observe(m_world, event);
        if (m_observer)
            m_observer(&event, rules);
    });
    if (m_observer)
        m_observer(nullptr, {});
}

void Simulation::applyBindings()
{
    if (!isOn(m_world, bindingsSystem))
        return;
    const Zone zone(bindingsSystem);
    m_rules->applyBindings(m_world);
}

void Simulation::followPhase()
{
    for (const Phase::Transition& next : m_world.currentPhase().next) {
        if (m_rules->holds(m_world, next.condition)) {
            changePhase(m_world, next.to);
            answerEvents();
            break;
        }
    }
}

Keyframe Simulation::state()
{
    Keyframe state = keyframeOf(m_world);
    state.rules = m_rules->replacement();
    return state;
}

Keyframe Simulation::keyframe()
{
    Keyframe keyframe = m_base ? *m_base : state();
    keyframe.achievementProgress = m_tracker->achievementProgress();
    return keyframe;
}

void Simulation::save()
{
    if (!m_sink || !m_live)
        return;
    Keyframe saved = keyframe();
    if (saved.inputTail.ticks > 0) {
        saved.present = std::make_shared<Keyframe>(state());
        saved.presentHash = hash();
    }
    m_sink->keep(std::move(saved));
}

bool Simulation::hearsOf(std::size_t shellPhase) const
{
    const std::string& name = m_world.game->phases[shellPhase].name;
    return hears(events::phaseEnter, name) || hears(events::phaseLeave, name);
}

std::shared_ptr<const Snapshot> Simulation::snapshot()
{
    return snapshot(hash(), m_tracker->achievementProgress());
}

std::shared_ptr<const Snapshot>
Simulation::snapshot(std::uint64_t hash, std::shared_ptr<const AchievementProgress> achievementProgress)
{
    const Zone zone("snapshot");
    return m_snapshots.make(m_world, hash, std::move(achievementProgress));
}

} // namespace lapidary
