#pragma once

#include "core/Field.h"
#include "sim/Event.h"

namespace lapidary {

struct ApiFunction;
struct Feature;

/// Whether the `block` of an event is still at its `position`.
[[nodiscard]] bool isBlockStillThere(World& world, const Event& event);

namespace events {

inline constexpr EventType blockTick{
    "blockTick",
    EventSubject::Block,
    "block:string position:Vector",
    "A block with `ticksEvery` gets a [random tick](growing.md#random-ticks).",
    false,
    isBlockStillThere};
inline constexpr EventType blockTimer{"blockTimer",
                                      EventSubject::Block,
                                      "block:string position:Vector",
                                      "The timer that `game.startBlockTimer` gave a block is due.",
                                      false,
                                      isBlockStillThere};

} // namespace events

/// On the entity of a block.
struct BlockTimer {
    static constexpr int id = 51;
    static constexpr auto name = "#blockTimer";

    /// As `World::clock` counts.
    std::int64_t due = 0;

    static constexpr auto fields() { return fieldList(Field{"due", &BlockTimer::due}); }
};

/// What rules do with blocks: setting and stamping them, and their random ticks, timers and entities.
[[nodiscard]] Feature blockRulesFeature();
[[nodiscard]] std::vector<ApiFunction> blockFunctions();

void raiseBlockEvent(World& world, EventKind kind, BlockPos pos);

/// Raises the random ticks of the awake blocks, and those that they have missed while asleep.
void tickBlocks(World& world);
/// Raises the events of the awake blocks whose timers are due.
void fireBlockTimers(World& world);
/// Takes a block's timer away, and with it an entity that was there for nothing else.
void stopBlockTimer(World& world, Entity owned);

} // namespace lapidary
