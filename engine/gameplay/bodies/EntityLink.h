#pragma once

#include "content/ValueType.h"
#include "core/Field.h"

namespace lapidary {

class Entities;

/// Another entity. A file gives its name, which the engine replaces with the entity when it first needs that.
struct EntityLink {
    Value value;

    [[nodiscard]] Entity entity() const { return value.entity(); }
    [[nodiscard]] bool isSet() const { return entity() != Entity{} || !value.text().empty(); }
    /// The entity, or the one of that name that is nearest to `owner`. Any other comes before `owner` itself.
    [[nodiscard]] Entity resolve(const Entities& entities, Entity owner) const;

    [[nodiscard]] static ValueType valueType();
    static constexpr auto fields() { return fieldList(Field{"value", &EntityLink::value}); }
};

} // namespace lapidary
