#include "sim/Waking.h"

#include "content/MapLevel.h"
#include "sim/Feature.h"
#include "sim/World.h"

namespace lapidary {
namespace {

struct WantedRanges {
    std::vector<ColumnRange> now;
    /// What the last area was made from.
    std::vector<ColumnRange> before;
    /// The level that `extent` was measured for.
    const Level* level = nullptr;
    std::optional<ColumnRange> extent;
};

/// The columns of all that a level's file holds, unless they are too many to keep awake.
std::optional<ColumnRange> extentOf(const Level& level)
{
    std::optional<Box> whole = level.map ? level.map->bounds() : std::nullopt;
    const auto include = [&](const Box& box) { whole = whole.value_or(box).around(box); };
    for (const Fill& fill : level.fills)
        include({cornerOf(fill.low), cornerOf(fill.high)});
    for (const VoxelPatch& patch : level.patches)
        include({cornerOf(patch.at), cornerOf(patch.at)});
    for (const Level::Placement& placement : level.entities)
        include({placement.position, placement.position});
    return whole && ColumnRange::covering(*whole).size() <= maxAwakeColumns / 2
               ? std::optional(ColumnRange::covering(*whole))
               : std::nullopt;
}

void wakeWholeLevel(const World& world, const Level& level, WantedRanges& wanted)
{
    if (std::exchange(wanted.level, &level) != &level)
        wanted.extent = extentOf(level);
    if (wanted.extent)
        wanted.now.push_back(*wanted.extent);
    const auto first = std::ssize(wanted.now);
    world.entities.forEach<Transform>([&](Entity, const Transform& place) {
        if (!wanted.extent || !wanted.extent->contains(blockAt(place.position).column()))
            wanted.now.push_back(ColumnRange::around(place.position, 1));
    });
    std::sort(wanted.now.begin() + first, wanted.now.end());
    wanted.now.erase(std::unique(wanted.now.begin() + first, wanted.now.end()), wanted.now.end());
}

} // namespace

std::shared_ptr<const AwakeArea> findAwakeArea(const World& world, std::shared_ptr<const AwakeArea> known)
{
    auto& wanted = world.cache<WantedRanges>();
    wanted.now.clear();
    for (const Entity player : world.players())
        wanted.now.push_back(ColumnRange::around(world.positionOf(player), awakeDistance));
    notify(&Hooks::keepAwake, world, wanted.now);
    world.entities.forEach<Awake>([&](Entity entity, const Awake& awake) {
        if (const auto* place = world.entities.find<Transform>(entity))
            wanted.now.push_back(
                ColumnRange::covering(Box{place->position, place->position}.grown(awake.radius)));
    });
    if (const Level* level = world.level.empty() ? nullptr : world.game->findLevel(world.level);
        level && level->isAllAwake)
        wakeWholeLevel(world, *level, wanted);

    if (known && wanted.now == wanted.before)
        return known;
    wanted.before = wanted.now;
    return std::make_shared<const AwakeArea>(wanted.now);
}

void updateAwakeArea(World& world)
{
    if (world.renewAwakeArea())
        world.terrain.require(world.awakeArea().simulated());
}

} // namespace lapidary
