#include "content/Catalog.h"

#include "content/Game.h"

namespace lapidary {

std::uint32_t numberIn(Catalog catalog, std::string_view name, const Game& game)
{
    if (name.empty())
        return 0;
    const auto numberAmong = [&](const auto& list) {
        return static_cast<std::uint32_t>(list.require(name, nounOf(catalog)) + 1);
    };
    if (catalog == Catalog::Prefab)
        return numberAmong(game.prefabs);
    return catalog == Catalog::Model ? numberAmong(game.models) : numberAmong(game.biomeNames);
}

std::string nameIn(Catalog catalog, std::uint32_t number, const Game& game)
{
    if (number == 0)
        return {};
    if (catalog == Catalog::Prefab)
        return game.prefabs[number - 1].name;
    return catalog == Catalog::Model ? game.models[number - 1].name : game.biomeNames[number - 1].name;
}

const char* nounOf(Catalog catalog)
{
    return std::array{"", "prefab", "model", "biome"}[static_cast<std::size_t>(catalog)];
}

} // namespace lapidary
