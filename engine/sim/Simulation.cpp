#include "sim/Simulation.h"

#include "sim/Commands.h"
#include "sim/Levels.h"
#include "sim/Switches.h"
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

void indexBlockEntities(World& world)
{
    world.blockEntities.clear();
    world.entities.forEach<BlockOwned>(
        [&](Entity entity, const BlockOwned& owned) { world.blockEntities[owned.pos] = entity; });
}

} // namespace

Simulation::Simulation(const std::shared_ptr<const Game>& game, Ground ground, int viewRadius,
                       WorkerPool& workers)
    : m_workers(&workers), m_viewRadius(viewRadius), m_world(game, std::move(ground), workers),
      m_rules(std::make_unique<Rules>(game)), m_tracker(std::make_unique<Tracker>(game, *m_rules)),
      m_battle(std::make_unique<Battle>()), m_director(std::make_unique<Director>())
{
    m_world.hears = std::bind_front(&Simulation::hears, this);
}

Simulation::Simulation(const std::shared_ptr<const Game>& game, const StartOptions& options,
                       WorkerPool& workers)
    : Simulation(game, groundOf(levelOf(*game, options), options.seed), options.viewRadius, workers)
{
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
    : Simulation(saved.game, std::move(saved.ground), viewRadius, workers)
{
    m_rules->replace(saved.rules);
    saved.bullets.flocks.resize(m_world.bullets.flocks.size());
    m_world.bullets = std::move(saved.bullets);
    static_cast<Progress&>(m_world) = std::move(saved.progress);
    m_world.entities = std::move(saved.entities);
    indexBlockEntities(m_world);
    for (std::size_t index = 0; index < saved.variables.size(); ++index)
        m_world.variables.set(index, saved.variables[index]);
    m_world.terrain.restore(saved.columns);
    loadSurroundings();
    replay(std::move(saved.sequel));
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
    m_rules->renewBudgets();
    m_bodies = {};
    m_base.reset();
    static_cast<Progress&>(m_world) = keyframe.progress;
    m_world.entities.restore(keyframe.entities, keyframe.slots);
    indexBlockEntities(m_world);
    m_world.variables.restore(keyframe.variables);
    m_world.bullets = *keyframe.bullets;
    m_world.flashes = keyframe.flashes;
    std::ranges::fill(m_world.soundsFreeAt, 0);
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

void Simulation::replay(Sequel sequel)
{
    for (Action& action : sequel.actions)
        action.off = action.off || action.kind == ActionKind::Rules;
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

void Simulation::stream()
{
    const ColumnPos centre = m_world.awakeArea().centre;
    const std::optional eye = m_eye ? m_eye : m_director->eye(m_world);
    m_world.terrain.stream(eye ? blockAt(*eye).column() : centre, m_viewRadius, centre);
}

void Simulation::loadSurroundings()
{
    stream();
    m_world.terrain.require(m_world.awakeArea().centre, simulatedDistance);
}

void Simulation::step(std::span<const Action> actions)
{
    const Zone zone("tick");
    m_snapshots.beginTick(m_world);
    if (!m_bodies.hasWorld() && Bodies::areAnyAwake(m_world)) {
        m_base = state();
        m_bodies.makeWorld(m_world);
    }
    takeIn(actions);
    runSystems();
    runRules();
    if (m_world.currentPhase().runs)
        runSystem(m_world, System::Animation, [this] { animateModels(m_world); });
    runSystem(m_world, System::Timelines, [this] { m_director->pose(m_world); });
    endTick();
}

void Simulation::replaceRules(const Value& files)
{
    try {
        m_rules->replace(files);
        m_world.bans.clear();
    } catch (const Error& error) {
        m_world.effects.push_back({Effect::Kind::Fault, error.what()});
    }
}

void Simulation::takeIn(std::span<const Action> actions)
{
    for (const Action& action : actions) {
        if (action.kind == ActionKind::Rules && !action.off)
            replaceRules(action.value);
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
        action.kind = action.off ? ActionKind::Nothing : action.kind;
        m_world.entities.add(m_world.entities.create(), std::move(action));
    }
    if (m_base)
        ++m_base->sequel.ticks;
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
    ++m_world.tick;
    const auto level = std::exchange(m_world.nextLevel, std::nullopt);
    if (level)
        changeLevel(m_world, m_world.game->levels[*level], *m_workers);
    m_world.terrain.settle();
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
    const auto run = [this](System system, void (*work)(World&)) {
        runSystem(m_world, system, [&] { work(m_world); });
    };
    obeyCommands(m_world);
    announceActions(m_world);
    giveRewards(m_world);
    steerPlayer(m_world);
    m_snapshots.noteSteering(m_world);
    handleStacks(m_world);
    runSystem(m_world, System::Timelines, [this] { m_director->advance(m_world); });
    if (!m_world.currentPhase().runs)
        return;
    if (isHeld(m_world))
        return holdClocks(m_world);

    m_battle->begin(m_world);
    run(System::Behaviour, runMinds);
    run(System::Walking, moveWalkers);
    // The player may have stepped into another column.
    m_world.terrain.require(m_world.awakeArea().centre, simulatedDistance);
    run(System::Building, runBuilders);
    releaseButtons(m_world);
    run(System::Attacks, runAttackers);
    run(System::Projectiles, flyProjectiles);
    run(System::Fuses, burnFuses);
    runSystem(m_world, System::Physics, [this] { m_bodies.step(m_world); });
    m_battle->step(m_world);
    run(System::Settling, settleBlocks);
    run(System::Tidying, tidyUp);
    run(System::Spawning, runSpawners);
    run(System::Vitals, updateVitals);
    run(System::Collisions, noteContacts);
    runClocks(m_world);
}

void Simulation::runRules()
{
    const auto answerEvents = [this] {
        m_rules->answerEvents(m_world, [this](const Event& event, std::span<const std::size_t> rules) {
            if (m_live)
                m_tracker->witness(m_world, event);
            if (m_witness)
                m_witness(&event, rules);
        });
        if (m_witness)
            m_witness(nullptr, {});
    };
    answerEvents();
    runSystem(m_world, System::Bindings, [this] { m_rules->applyBindings(m_world); });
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
    return {.game = m_world.game,
            .source = m_world.terrain.source(),
            .progress = static_cast<const Progress&>(m_world),
            .entities = m_world.entities.freeze(),
            .slots = m_world.entities.slots(),
            .variables = m_world.variables.values(),
            .edited = m_world.terrain.edited(),
            .isCheckpoint = m_world.wantsCheckpoint,
            .bullets = std::make_shared<Bullets>(m_world.bullets),
            .rules = m_rules->replacement(),
            .flashes = m_world.flashes};
}

Keyframe Simulation::keyframe()
{
    Keyframe keyframe = m_base ? *m_base : state();
    keyframe.latestVariables = m_world.variables.values();
    keyframe.ledger = m_tracker->ledger();
    return keyframe;
}

void Simulation::save()
{
    if (m_sink && m_live)
        m_sink->keep(keyframe());
}

bool Simulation::hearsOf(std::size_t shellPhase) const
{
    const std::string& name = m_world.game->phases[shellPhase].name;
    return hears(EventKind::PhaseEnter, name) || hears(EventKind::PhaseLeave, name);
}

std::shared_ptr<const Snapshot> Simulation::snapshot()
{
    return snapshot(hash(), m_tracker->ledger());
}

std::shared_ptr<const Snapshot> Simulation::snapshot(std::uint64_t hash, std::shared_ptr<const Ledger> ledger)
{
    const Zone zone("snapshot");
    return m_snapshots.make(m_world, hash, m_director->showing(m_world), std::move(ledger));
}

} // namespace lapidary
