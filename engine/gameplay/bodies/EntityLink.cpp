#include "gameplay/bodies/EntityLink.h"

#include "content/CoreComponents.h"
#include "sim/Entities.h"

namespace lapidary {

Entity EntityLink::resolve(const Entities& entities, Entity owner) const
{
    if (value.text().empty())
        return entity();
    const Vec3& here = entities.get<Transform>(owner).position;
    std::optional<std::tuple<bool, double, Entity>> nearest;
    for (const std::uint32_t index : entities.names().called(value.text())) {
        const Entity other = entities.at(index);
        const std::tuple rank(other == owner, glm::distance(entities.get<Transform>(other).position, here),
                              other);
        nearest = std::min(nearest.value_or(rank), rank);
    }
    return nearest ? std::get<Entity>(*nearest) : Entity{};
}

ValueType EntityLink::valueType()
{
    ValueType type = ValueType::of(ValueType::Kind::Entity, 0, 0);
    type.orText = true;
    return type;
}

} // namespace lapidary
