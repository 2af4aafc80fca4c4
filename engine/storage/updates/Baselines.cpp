#include "storage/updates/Baselines.h"

#include "content/Reflect.h"
#include "sim/ComponentType.h"

namespace lapidary {

Value visibleComponents(const Entities& entities, Entity entity, const Game& game)
{
    Value::Record components = ownComponentsOf(entities, entity, game);
    for (const ComponentType& type : componentTypes()) {
        if (const void* component = type.valueType ? type.find(entities, entity) : nullptr)
            components.emplace_back(type.name, type.toValue(component, game));
    }
    return components;
}

Value baselineOfPlacement(const Value& ofPrefab, const Value& placement)
{
    Value baseline = ofPrefab;
    for (const auto& [name, fields] : placement["components"].record())
        baseline = baseline.with(name, fields);
    return baseline.with(Transform::name, baseline[Transform::name].with("position", placement["at"]));
}

Value Baselines::of(const ComponentValues& components)
{
    const Entity entity = m_scratch.create();
    m_scratch.add(entity, Transform{});
    for (const auto& [component, value] : components)
        writeComponent(m_scratch, entity, component, value, *m_game);
    m_scratch.edit<Transform>(entity).position = {};
    Value baseline = visibleComponents(m_scratch, entity, *m_game);
    m_scratch.destroy(entity);
    return baseline;
}

Value Baselines::ofPrefab(const std::string& name)
{
    const auto [known, isNew] = m_prefabs.try_emplace(name);
    if (const Prefab* prefab = isNew ? m_game->prefabs.find(name) : nullptr)
        known->second = of(prefab->components);
    return known->second;
}

Value Baselines::describe(const Level::Placement& placement)
{
    const Prefab& prefab = m_game->prefabs[placement.prefab];
    Transform place{placement.position};
    place.sanitize();
    Value::Record row{{"prefab", prefab.name},
                      {"name", placement.name},
                      {"id", placement.objectId},
                      {"at", toValue(place.position, *m_game)}};
    if (placement.components != prefab.components) {
        const Value usual = ofPrefab(prefab.name);
        Value::Record own = of(placement.components).record();
        std::erase_if(own, [&](const auto& component) { return usual[component.first] == component.second; });
        row.emplace_back("components", std::move(own));
    }
    Value links;
    for (const Level::Link& link : placement.links) {
        const ValueType& type = m_game->components[link.component];
        links = links.with(type.name, links[type.name].with(type.parts[link.field].name,
                                                            static_cast<std::int64_t>(link.placement)));
    }
    return Value(std::move(row)).with("links", links);
}

} // namespace lapidary
