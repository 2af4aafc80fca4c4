#include "sim/rules/InputWatch.h"

namespace lapidary {
namespace {

Watcher watcher()
{
    static const Watcher ofInputs = Watcher::make();
    return ofInputs;
}

template <typename... Parts>
Value stampOf(const Parts&... parts)
{
    return static_cast<std::int64_t>(Hasher::of(parts...));
}

/// A value that differs whenever reading the input would give something else, or cost other steps.
Value valueOf(const Input& input, const World& world)
{
    const Entities& entities = world.entities;
    switch (input.kind) {
    case Input::Kind::Unknown:
        return stampOf(world.tick);
    case Input::Kind::Variable:
        return world.variables[input.index];
    case Input::Kind::Phase:
        return world.phase;
    case Input::Kind::Level:
        return stampOf(world.level, world.player, world.guests);
    case Input::Kind::Clock:
        return stampOf(world.played);
    case Input::Kind::Blocks:
        return stampOf(world.level, world.terrain.editHash(), world.awakeArea().hash(),
                       originOf(blockAt(world.positionOf(world.player)).column()));
    case Input::Kind::Population: {
        std::uint64_t turnover = entities.turnoverOf(Identity::id);
        for (std::size_t component = 0; component < world.game->components.size(); ++component)
            turnover += entities.turnoverOf(poolOf(component));
        return stampOf(turnover, world.removed.size());
    }
    case Input::Kind::Existence:
        return stampOf(entities.find<Identity>(input.entity) != nullptr,
                       world.removed.contains(input.entity));
    case Input::Kind::Presence:
        return hasComponent(entities, input.entity, input.index);
    case Input::Kind::Component:
        return readComponent(entities, input.entity, input.index, *world.game);
    case Input::Kind::Field:
        return readField(entities, input.entity, input.index, input.field, *world.game);
    }
    return {};
}

} // namespace

InputWatch::Key InputWatch::keyOf(const Input& input)
{
    if (!input.isOfEntity())
        return {noPool, 0, input};
    return {input.kind == Input::Kind::Existence ? Identity::id : poolOf(input.index), input.entity.index,
            input};
}

void InputWatch::subscribe(Reader reader, std::span<const Input> before, std::span<const Input> now,
                           const World& world)
{
    for (const Input& input : before) {
        if (std::ranges::binary_search(now, input))
            continue;
        const auto watched = m_inputs.find(keyOf(input));
        watched->second.readers.erase(reader);
        if (watched->second.readers.empty())
            m_inputs.erase(watched);
    }
    for (const Input& input : now) {
        if (std::ranges::binary_search(before, input))
            continue;
        const Key key = keyOf(input);
        const auto [watched, isNew] = m_inputs.try_emplace(key);
        if (isNew)
            watched->second.seen = valueOf(input, world);
        watched->second.readers.insert(reader);
        // The pool's log must begin now, or it could miss a component that is removed before the next poll.
        if (const std::size_t pool = std::get<0>(key); pool != noPool && m_pools.insert(pool).second) {
            world.entities.collectChanges(watcher(), pool, m_changed);
            m_changed.clear();
        }
    }
}

void InputWatch::check(const World& world, std::size_t pool, std::uint32_t index,
                       const std::function<void(Reader)>& stale)
{
    for (auto entry = m_inputs.lower_bound({pool, index, {}});
         entry != m_inputs.end() && std::get<0>(entry->first) == pool && std::get<1>(entry->first) == index;
         ++entry) {
        Watched& watched = entry->second;
        if (const Value now = valueOf(std::get<2>(entry->first), world);
            std::exchange(watched.seen, now) != now)
            std::ranges::for_each(watched.readers, stale);
    }
}

void InputWatch::poll(const World& world, const std::function<void(Reader)>& stale,
                      const std::function<void(std::size_t, std::uint32_t)>& written)
{
    check(world, noPool, 0, stale);
    for (const Entity entity : world.removed)
        check(world, Identity::id, entity.index, stale);
    for (const std::size_t pool : m_pools) {
        world.entities.collectChanges(watcher(), pool, m_changed);
        m_changed.forEach([&](std::uint32_t index) {
            check(world, pool, index, stale);
            written(pool, index);
        });
        m_changed.clear();
    }
}

} // namespace lapidary
