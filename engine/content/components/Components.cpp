#include "content/components/Components.h"

#include "content/Reflect.h"

namespace lapidary {

const std::vector<ValueType>& engineComponentTypes()
{
    static const std::vector<ValueType> types = [] {
        std::vector<ValueType> all;
        forEachComponent([&]<typename Component>(const Component& initial) {
            if constexpr (SeenByGames<Component>) {
                ValueType& type = all.emplace_back(typeOf(initial));
                type.name = Component::name;
                type.description = Component::description;
            }
        });
        return all;
    }();
    return types;
}

} // namespace lapidary
