#include "facets/game/Recipes.h"

#include "facets/game/InventorySlots.h"
#include "gameplay/survival/Crafting.h"

namespace lapidary {

namespace {

std::vector<ItemId> stationsOf(const FacetInput& in)
{
    return stationsNear(in.snapshot->playerAt(in.player).position, *in.snapshot->columns, *in.snapshot->game);
}

} // namespace

std::uint64_t Recipes::version(const FacetInput& in)
{
    return Hasher::of(InventorySlots::version(in), stationsOf(in));
}

std::vector<Recipes::Values> Recipes::list(const FacetInput& in)
{
    const Game& game = *in.snapshot->game;
    const Inventory* inventory = inventoryOf(in);
    if (!inventory)
        return {};
    const std::vector stations = stationsOf(in);
    std::vector<Values> rows(game.recipes.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Recipe& recipe = game.recipes[index];
        QVariantList needs;
        for (const Recipe::Need& need : recipe.needs) {
            // Of several that would do, it shows one that the player has.
            const auto carried = std::ranges::find_if(
                inventory->stacks, [&](const Stack& stack) { return need.accepts(stack.item); });
            const GameNames::Item& item =
                in.names->item(carried == inventory->stacks.end() ? need.item : carried->item);
            needs.append(QVariantMap{{QStringLiteral("label"), item.label},
                                     {QStringLiteral("icon"), item.icon},
                                     {QStringLiteral("count"), need.count},
                                     {QStringLiteral("have"), countFor(need, *inventory)}});
        }
        Inventory after = *inventory;
        const bool enough = takeNeeds(recipe, after);

        Writer out{rows[index]};
        out.key(static_cast<int>(index));
        writeStack(in, {recipe.item, recipe.count}, out);
        out.needs(needs);
        out.station(in.names->item(recipe.at).label);
        out.atStation(isAtStation(recipe, stations));
        out.fits(after.add({recipe.item, recipe.count}, game.items).count == 0);
        out.possible(enough && out.values.atStation && out.values.fits);
    }
    return rows;
}

} // namespace lapidary
