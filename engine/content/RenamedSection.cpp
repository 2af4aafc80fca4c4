#include "content/RenamedSection.h"

#include "content/CoreComponents.h"
#include "content/RenameTable.h"

namespace lapidary {
namespace {

bool isEngineName(const Rename& rename, const Game& game)
{
    if (rename.catalog == Catalog::Component)
        return std::ranges::count(yieldingComponents, rename.from) == 0 &&
               game.components.indexOf(rename.from).value_or(game.components.size()) <
                   engineComponentTypes().size();
    if (rename.catalog == Catalog::Phase)
        return game.phases.indexOf(rename.from).value_or(game.phases.size()) <= Phase::gameOver;
    return rename.catalog == Catalog::Item && sameName(rename.from, "air");
}

} // namespace

std::span<const RenamedKind> renamedKinds()
{
    static constexpr auto kinds = std::to_array<RenamedKind>({{"prefabs", Catalog::Prefab},
                                                              {"levels", Catalog::Level},
                                                              {"variables", Catalog::Variable},
                                                              {"components", Catalog::Component},
                                                              {"items", Catalog::Item},
                                                              {"blocks", Catalog::Item},
                                                              {"phases", Catalog::Phase},
                                                              {"models", Catalog::Model},
                                                              {"sprites", Catalog::Sprite},
                                                              {"sounds", Catalog::Sound},
                                                              {"patterns", Catalog::Pattern},
                                                              {"biomes", Catalog::Biome},
                                                              {"timelines", Catalog::Timeline},
                                                              {"achievements", Catalog::Achievement},
                                                              {"nodes", Catalog::Node}});
    return kinds;
}

void readRenamed(const ValueReader& section, Game& game)
{
    section.object([&](ObjectReader& object) {
        for (const RenamedKind& kind : renamedKinds()) {
            for (const ValueReader& value : object[kind.key].members()) {
                const Rename rename{kind.catalog, value.key(), value.name(), {value.file(), value.line()}};
                if (isEngineName(rename, game))
                    value.fault(inQuotes(rename.from) + " is the engine's, and keeps its name");
                else if (value.is(JsonValue::Kind::String))
                    game.renamed.push_back(rename);
            }
        }
    });
    const RenameTable table(game.renamed);
    for (const Rename& rename : game.renamed) {
        if (table.follow(rename.catalog, rename.from, game))
            continue;
        const std::string cause =
            inQuotes(rename.from) + " is renamed to a name that leads nowhere: " +
            (table.next(rename.catalog, rename.to)
                 ? std::string("no ") + nounOf(rename.catalog) + " is reached within the limit of " +
                       std::to_string(RenameTable::longestChain) + " renames"
                 : noSuch(nounOf(rename.catalog), rename.to, namesIn(rename.catalog, game)));
        game.warnings.push_back(rename.place.error(cause).asWarning());
    }
}

Schema renamedSchema()
{
    using namespace schema;
    constexpr std::size_t maxRenames = 4096;
    std::vector<Schema> keys;
    for (const RenamedKind& kind : renamedKinds())
        keys.push_back(key(kind.key, map(text(), maxRenames),
                           "The new name of each of the " + std::string(kind.key) + " that had another."));
    return object(std::move(keys));
}

} // namespace lapidary
