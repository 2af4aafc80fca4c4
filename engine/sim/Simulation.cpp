#include "sim/Simulation.h"

#include "sim/Levels.h"
#include "sim/achievements/Tracker.h"
#include "sim/battle/Battle.h"
#include "sim/rules/Rules.h"
#include "sim/systems/Systems.h"
#include "sim/timelines/Director.h"

namespace lapidary {
namespace {

const Level* levelOf(const Game& game, const StartOptions& options)
{
    const auto index = options.level ? options.level : game.firstLevel;
    return index ? &game.levels[*index] : nullptr;
}

} // namespace

Simulation::Simulation(std::shared_ptr<const Game> game, const StartOptions& options, WorkerPool& workers)
    : m_workers(&workers), m_viewRadius(options.viewRadius),
      m_world(game, groundOf(levelOf(*game, options), options.seed), workers),
      m_rules(std::make_unique<Rules>(std::move(game))),
      m_tracker(std::make_unique<Tracker>(m_world.game, *m_rules)), m_battle(std::make_unique<Battle>()),
      m_director(std::make_unique<Director>())
{
    m_world.hears = std::bind_front(&Simulation::hears, this);
    beginWorld(m_world, levelOf(*m_world.game, options), options.seed);
    auto& transform = m_world.entities.edit<Transform>(m_world.player);
    transform = {options.position.value_or(transform.position), options.yaw.value_or(transform.yaw),
                 options.pitch};
    transform.mend();
    auto& walker = m_world.entities.edit<Walker>(m_world.player);
    walker.flying = walker.flying || options.flying;
    walker.fallFrom = transform.position.y;
    m_world.startDays = options.hour ? *options.hour / 24 : m_world.startDays;
    m_world.cheated = options.position || options.flying || options.hour ||
                      (options.level && options.level != m_world.game->firstLevel);
    if (options.timeline)
        startTimeline(m_world, *options.timeline);
    loadSurroundings();
    m_snapshots.beginTick(m_world);
}

Simulation::Simulation(SavedWorld saved, int viewRadius, WorkerPool& workers)
    : m_workers(&workers), m_viewRadius(viewRadius), m_world(saved.game, std::move(saved.ground), workers),
      m_rules(std::make_unique<Rules>(saved.game)),
      m_tracker(std::make_unique<Tracker>(m_world.game, *m_rules)), m_battle(std::make_unique<Battle>()),
      m_director(std::make_unique<Director>())
{
    m_world.hears = std::bind_front(&Simulation::hears, this);
    saved.bullets.flocks.resize(m_world.bullets.flocks.size());
    m_world.bullets = std::move(saved.bullets);
    static_cast<Progress&>(m_world) = std::move(saved.progress);
    m_world.entities = std::move(saved.entities);
    for (const Entity entity : m_world.entities.with<BlockOwned>())
        m_world.blockEntities[m_world.entities.get<BlockOwned>(entity).pos] = entity;
    for (std::size_t index = 0; index < saved.variables.size(); ++index)
        m_world.variables.set(index, saved.variables[index]);
    m_world.terrain.restore(saved.columns);
    loadSurroundings();
    replay(saved.sequel);
    m_snapshots.beginTick(m_world);
}

Simulation::~Simulation() = default;

void Simulation::replay(const Sequel& sequel)
{
    for (std::uint64_t tick = 0; tick < sequel.ticks; ++tick) {
        const auto due = std::ranges::equal_range(sequel.actions, m_world.tick, {}, &Action::tick);
        step(due);
    }
    // All else was seen and heard when these ticks first ran.
    std::erase_if(m_world.effects, [](const Effect& effect) { return effect.kind != Effect::Kind::Fault; });
}

void Simulation::track(const Ledger& ledger)
{
    m_tracker->begin(ledger);
}

bool Simulation::hears(EventKind kind, const std::string& subject) const
{
    return m_rules->hears(kind, subject) || m_tracker->hears(kind, subject);
}

void Simulation::setViewRadius(int radius)
{
    m_viewRadius = radius;
}

void Simulation::loadSurroundings()
{
    const ColumnPos centre = blockAt(m_world.entities.get<Transform>(m_world.player).position).column();
    const std::optional eye = m_director->eye(m_world);
    m_world.terrain.stream(eye ? blockAt(*eye).column() : centre, m_viewRadius, centre);
    m_world.terrain.require(centre, simulatedDistance);
}

void Simulation::step(std::span<const Action> actions)
{
    Entities& entities = m_world.entities;
    m_snapshots.beginTick(m_world);
    if (!m_bodies.hasWorld() && Bodies::areAnyAwake(m_world)) {
        m_base = keyframeWith(m_world.terrain.peekEdits());
        m_bodies.makeWorld(m_world);
    }
    // What a level holds is made first, so that the input of its first tick does not decide the entities'
    // ids.
    if (m_world.entering)
        populateLevel(m_world);
    for (Action action : actions) {
        action.tick = m_world.tick;
        if (!std::isfinite(action.x) || !std::isfinite(action.y))
            continue;
        if (m_base)
            m_base->sequel.actions.push_back(action);
        entities.add(entities.create(), std::move(action));
    }
    if (m_base)
        ++m_base->sequel.ticks;

    runSystems();
    runRules();
    if (m_world.currentPhase().runs)
        animateModels(m_world);
    m_director->pose(m_world);
    endTick();
}

void Simulation::endTick()
{
    const bool hasEarned = m_tracker->endTick(m_world);
    Entities& entities = m_world.entities;
    for (const Entity entity : entities.with<Action>())
        entities.destroy(entity);
    for (const Entity entity : m_world.removed)
        entities.destroy(entity);
    m_world.removed.clear();
    ++m_world.tick;
    const auto level = std::exchange(m_world.nextLevel, std::nullopt);
    if (level)
        changeLevel(m_world, m_world.game->levels[*level], *m_workers);
    m_world.terrain.relight();
    loadSurroundings();

    // Nobody wants to come back to the end of the game.
    m_world.wantsCheckpoint =
        m_world.wantsCheckpoint && &m_world.currentPhase() != &m_world.game->phases[Phase::gameOver];
    if (level || m_world.wantsCheckpoint || m_world.tick % ticksBetweenKeyframes == 0) {
        m_bodies.dropWorld(m_world);
        m_base.reset();
    }
    wakeDisturbed(m_world);
    if (hasEarned || m_world.wantsCheckpoint || m_world.tick % ticksBetweenSaves == 0)
        save();
    m_world.wantsCheckpoint = false;
}

void Simulation::runSystems()
{
    announceActions(m_world);
    giveRewards(m_world);
    steerPlayer(m_world);
    m_snapshots.noteSteering(m_world);
    handleStacks(m_world);
    m_director->advance(m_world);
    if (!m_world.currentPhase().runs)
        return;
    if (isHeld(m_world))
        return holdClocks(m_world);

    m_battle->begin(m_world);
    runMinds(m_world);
    moveWalkers(m_world);
    // The player may have stepped into another column.
    m_world.terrain.require(m_world.awakeArea().centre, simulatedDistance);
    for (const auto system : {runBuilders, releaseButtons, runAttackers, flyProjectiles, burnFuses})
        system(m_world);
    m_bodies.step(m_world);
    m_battle->step(m_world);
    for (const auto system : {settleBlocks, tidyUp, runSpawners, updateVitals, noteContacts, runClocks})
        system(m_world);
}

void Simulation::runRules()
{
    const auto witness = [this](const Event& event) { m_tracker->witness(m_world, event); };
    m_rules->answerEvents(m_world, witness);
    m_rules->applyBindings(m_world);
    for (const Phase::Transition& next : m_world.currentPhase().next) {
        if (m_rules->holds(m_world, next.condition)) {
            changePhase(m_world, next.to);
            m_rules->answerEvents(m_world, witness);
            break;
        }
    }
}

Keyframe Simulation::keyframeWith(TerrainEdits edits)
{
    return {m_world.game,
            m_world.terrain.source(),
            static_cast<const Progress&>(m_world),
            m_world.entities.freeze(),
            m_world.entities.slots(),
            m_world.variables.values(),
            std::move(edits),
            m_world.wantsCheckpoint,
            std::make_shared<Bullets>(m_world.bullets)};
}

void Simulation::save()
{
    if (!m_sink)
        return;
    if (!m_base) {
        Keyframe keyframe = keyframeWith(m_world.terrain.takeEdits());
        keyframe.ledger = m_tracker->ledger();
        return m_sink->keep(std::move(keyframe));
    }
    m_base->ledger = m_tracker->ledger();
    m_base->latestVariables = m_world.variables.values();
    m_sink->keep(*m_base);
    m_world.terrain.noteTaken(std::exchange(m_base->edits, {}));
}

bool Simulation::hearsOf(std::size_t shellPhase) const
{
    const std::string& name = m_world.game->phases[shellPhase].name;
    return hears(EventKind::PhaseEnter, name) || hears(EventKind::PhaseLeave, name);
}

std::uint64_t Simulation::hash()
{
    return Hasher::of(static_cast<const Progress&>(m_world), m_world.terrain.editHash(),
                      m_world.entities.hash(), m_world.variables.hash(), m_world.bullets);
}

std::shared_ptr<const Snapshot> Simulation::snapshot()
{
    return m_snapshots.make(m_world, hash(), m_director->showing(m_world), m_tracker->ledger());
}

} // namespace lapidary
