#include "sim/ComponentType.h"

#include "content/CoreComponents.h"
#include "sim/ComponentTypeOf.h"
#include "sim/Feature.h"
#include "sim/Waking.h"

namespace lapidary {

std::span<const ComponentType> componentTypes()
{
    static const std::vector all =
        sortedById(collect(&Feature::components,
                           {componentType<Transform>(), componentType<Identity>(), componentType<Awake>()}));
    return all;
}

const std::vector<ValueType>& engineComponentTypes()
{
    static const std::vector<ValueType> all = [] {
        std::vector<ValueType> types;
        for (const ComponentType& type : componentTypes()) {
            if (type.valueType)
                types.push_back(type.valueType());
        }
        return types;
    }();
    return all;
}

} // namespace lapidary
