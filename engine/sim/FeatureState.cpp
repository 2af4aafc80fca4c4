#include "sim/FeatureState.h"

#include "sim/Feature.h"

namespace lapidary {

std::span<const FeatureStateType> featureStateTypes()
{
    static const std::vector all = collect(&Feature::states);
    return all;
}

std::size_t featureStateIndex(std::string_view name)
{
    const std::span types = featureStateTypes();
    return static_cast<std::size_t>(std::ranges::find(types, name, &FeatureStateType::name) - types.begin());
}

std::vector<std::unique_ptr<FeatureState>> makeFeatureStates(const Game& game)
{
    std::vector<std::unique_ptr<FeatureState>> states;
    for (const FeatureStateType& type : featureStateTypes())
        states.push_back(type.make(game));
    return states;
}

} // namespace lapidary
