#include "authoring/BoundValues.h"

#include "content/Game.h"
#include "core/Error.h"
#include "sim/World.h"
#include "sim/rules/Rules.h"

namespace lapidary {

struct BoundValues::Stage {
    Stage(const std::shared_ptr<const Game>& game, WorkerPool& workers)
        : world(game, Ground{game->seed, false}, workers), rules(game)
    {
        world.player = spawn(world, game->prefabs[game->player], Vec3(0));
    }

    World world;
    Rules rules;
};

BoundValues::BoundValues(std::shared_ptr<const Game> game, WorkerPool& workers)
    : m_game(std::move(game)), m_workers(&workers)
{
}

BoundValues::~BoundValues() = default;

ComponentValues BoundValues::of(const Prefab& prefab, const ComponentValues& components, const Vec3& position)
{
    if (prefab.bindings.empty())
        return components;
    try {
        if (!std::exchange(m_hasTried, true))
            m_stage = std::make_unique<Stage>(m_game, *m_workers);
    } catch (const Error&) {
        return components; // Problems lists the rules' faults
    }
    if (!m_stage)
        return components;
    World& world = m_stage->world;
    const Entity entity = spawn(world, Identity{prefab.name}, position, components);
    ++world.tick;
    m_stage->rules.applyBindings(world);
    ComponentValues bound = components;
    for (const Prefab::Binding& binding : prefab.bindings) {
        if (bound.contains(binding.component))
            bound[binding.component] = readComponent(world.entities, entity, binding.component, *m_game);
    }
    world.entities.destroy(entity);
    world.effects.clear();
    return bound;
}

} // namespace lapidary
