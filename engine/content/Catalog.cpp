#include "content/Catalog.h"

#include "content/Game.h"
#include "content/achievements/Achievements.h"
#include "content/dialogues/Dialogues.h"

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
    case Catalog::Level:
        return visit(game.levels);
    case Catalog::Item:
        return visit(game.items);
    case Catalog::Variable:
        return visit(game.variables);
    case Catalog::Component:
        return visit(game.components);
    case Catalog::Phase:
        return visit(game.phases);
    case Catalog::Timeline:
        return visit(game.timelines);
    case Catalog::Achievement:
        return visit(achievementsOf(game).all);
    case Catalog::Node:
        return visit(dialoguesOf(game).nodes);
    case Catalog::Structure:
        return visit(game.structures);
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

std::span<const std::string> namesIn(Catalog catalog, const Game& game)
{
    return withList(catalog, game, [](const auto& list) { return list.names(); });
}

const std::string* findIn(Catalog catalog, std::string_view name, const Game& game)
{
    return withList(catalog, game, [name](const auto& list) -> const std::string* {
        const auto* entry = list.find(name);
        return entry ? &entry->name : nullptr;
    });
}

const char* nounOf(Catalog catalog)
{
    return std::array{"",         "prefab",      "model", "biome",    "sprite",    "pattern",
                      "sound",    "level",       "item",  "variable", "component", "phase",
                      "timeline", "achievement", "node",  "structure"}[static_cast<std::size_t>(catalog)];
}

} // namespace lapidary
