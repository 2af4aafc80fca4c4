#include "gameplay/survival/PlayerStatus.h"

#include "gameplay/combat/Health.h"
#include "gameplay/survival/Blocks.h"
#include "gameplay/survival/Builder.h"
#include "gameplay/survival/Needs.h"
#include "gameplay/survival/Survival.h"

namespace lapidary {

namespace {

void viewPossessions(const World& world, Entity player, PlayerStatus& view)
{
    const Entities& entities = world.entities;
    if (const auto* health = entities.find<Health>(player)) {
        view.health = health->points;
        view.maxHealth = health->most;
    }
    if (const auto* fullness = entities.find<Fullness>(player)) {
        view.fullness = fullness->points;
        view.maxFullness = fullness->most;
    }
    if (const auto* breath = entities.find<Breath>(player)) {
        view.air = breath->ticks;
        view.maxAir = breath->most;
    }
    if (const auto* inventory = entities.find<Inventory>(player)) {
        view.selected = inventory->selected;
        view.rows = inventory->rows();
    }
    view.aim = entities.find<Builder>(player) ? aimOf(world, player) : std::nullopt;
    if (view.aim && victimOf(world, player) != Entity{})
        view.aim.reset();
    if (view.aim) {
        const auto* inventory = entities.find<Inventory>(player);
        const auto* digging = entities.find<Digging>(player);
        view.canHarvest =
            canHarvest(*world.game, view.aim->state, inventory ? inventory->held().item : ItemId::None);
        view.dug = digging && digging->body == 0 && digging->pos == view.aim->pos ? digging->progress : 0;
        view.aimSlots = world.blocks().type(view.aim->state).slots;
        if (const auto* stored = entities.find<Inventory>(blockEntity(world, view.aim->pos)))
            view.aimSlotsUsed = stored->size - static_cast<int>(std::ranges::count(stored->stacks, Stack{}));
    }
}

/// The hotbar of the last snapshot, which the next shares its unchanged places with.
struct LastHotbar {
    /// By player.
    std::array<SharedList<SlotView>, maxPlayers> places;
};

const SharedList<SlotView>& viewHotbar(const World& world, Entity player)
{
    SharedList<SlotView>& hotbar = world.cache<LastHotbar>().places[world.numberOf(player) - 1];
    const auto* inventory = world.entities.find<Inventory>(player);
    const int first = inventory ? inventory->hotbarStart() : 0;
    const int places = inventory ? std::min(hotbarSize, inventory->size - first) : 0;
    if (std::ssize(hotbar) != places)
        hotbar = SharedList(std::vector<SlotView>(places));
    const Epoch epoch = freshEpoch();
    for (int place = 0; inventory && place < places; ++place) {
        const SlotView slot{place, inventory->stacks[first + place], first + place == inventory->selected};
        if (hotbar[place] != slot)
            hotbar.edit(place, epoch) = slot;
    }
    return hotbar;
}

} // namespace

void publishStatus(const World& world, Snapshot& snapshot)
{
    const auto view = [&](Entity player, PlayerStatus& status) {
        viewPossessions(world, player, status);
        status.hotbar = viewHotbar(world, player);
    };
    auto first = std::make_shared<PlayerStatus>();
    view(world.player, *first);
    snapshot.views.set<const PlayerStatus>(std::move(first));
    if (world.guests.empty())
        return;
    auto guests = std::make_shared<GuestStatuses>();
    for (std::size_t index = 0; index < world.guests.size(); ++index) {
        if (world.guests[index] != Entity{})
            view(world.guests[index], guests->at(index));
    }
    snapshot.views.set<const GuestStatuses>(std::move(guests));
}

} // namespace lapidary
