#include "content/Catalog.h"

#include "content/Game.h"

namespace lapidary {

namespace {

template <typename Visit>
auto withList(Catalog catalog, const Game& game, Visit visit)
{
    switch (catalog) {
    case Catalog::Prefab:
        return visit(game.prefabs);
    case Catalog::Model:
        return visit(game.models);
    case Catalog::Sprite:
        return visit(game.sprites);
    case Catalog::Pattern:
        return visit(game.patterns);
    case Catalog::Sound:
        return visit(game.sounds);
    default:
        return visit(game.biomeNames);
    }
}

} // namespace

std::uint32_t numberIn(Catalog catalog, std::string_view name, const Game& game)
{
    if (name.empty())
        return 0;
    return withList(catalog, game, [&](const auto& list) {
        return static_cast<std::uint32_t>(list.require(name, nounOf(catalog)) + 1);
    });
}

std::string nameIn(Catalog catalog, std::uint32_t number, const Game& game)
{
    return number == 0
               ? ""
               : withList(catalog, game, [number](const auto& list) { return list[number - 1].name; });
}

const char* nounOf(Catalog catalog)
{
    return std::array{
        "", "prefab", "model", "biome", "sprite", "pattern", "sound"}[static_cast<std::size_t>(catalog)];
}

} // namespace lapidary
