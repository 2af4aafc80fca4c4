#pragma once

#include "engine/sim/Player.h"
#include "gameplay/bodies/Body.h"
#include "gameplay/survival/DropComponents.h"
#include "gameplay/survival/Drops.h"

namespace lapidary::test {

/// A player of Wildlands, with its rules, on a plain where nothing spawns.
class WildlandsFixture : public Player {
protected:
    WildlandsFixture() : Player(flatWildlands()) {}

    Entity add(const char* prefab, const Vec3& at)
    {
        const Prefab& made = *world().game->prefabs.find(prefab);
        return spawn(world(), {made.name}, at, made.components);
    }

    /// Adds an entity with nothing but a body.
    Entity add(const Body& body, const Vec3& at)
    {
        const Entity entity = spawn(world(), {"test"}, at, {});
        world().entities.add(entity, body).sanitize();
        return entity;
    }

    template <typename Component>
    Component& of(Entity entity)
    {
        return world().entities.edit<Component>(entity);
    }
    Vec3 placeOf(Entity entity) { return world().entities.get<Transform>(entity).position; }
    bool exists(Entity entity) { return world().entities.isAlive(entity); }

    std::vector<Entity> all(std::string_view prefab)
    {
        std::vector<Entity> found = world().entities.with<Identity>();
        std::erase_if(found,
                      [&](Entity entity) { return world().entities.get<Identity>(entity).prefab != prefab; });
        return found;
    }

    /// How many of an item lie about as pickups.
    int lying(std::string_view item)
    {
        int count = 0;
        for (const Entity entity : world().entities.with<Pickup>())
            count += of<Pickup>(entity).item == itemOf(item) ? of<Pickup>(entity).count : 0;
        return count;
    }

    /// Returns after how many ticks it held, or more than `most`.
    int runUntil(const std::function<bool()>& condition, int most = 20 * ticksPerSecond)
    {
        int ticks = 0;
        for (; ticks <= most && !condition(); ++ticks)
            run(1);
        return ticks;
    }

    void TearDown() override
    {
        for (const Effect& effect : simulation.takeEffects())
            EXPECT_NE(effect.kind, Effect::Kind::Fault) << effect.text;
    }
};

} // namespace lapidary::test
