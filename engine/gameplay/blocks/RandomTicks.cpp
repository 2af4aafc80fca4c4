#include "gameplay/blocks/BlockRules.h"
#include "gameplay/blocks/TickedColumns.h"
#include "sim/World.h"
#include "voxel/Structure.h"

namespace lapidary {

namespace {

/// A block catches up on at most so many of the ticks that it has missed.
constexpr double mostMissedTicks = 32;
/// Once a tick has raised so many, the other columns wait for the next.
constexpr std::size_t mostTicksAtOnce = 1024;

/// The cells of a column that get random ticks at one rate.
struct TickingCells {
    /// The mean, in ticks of the clock.
    double period = 0;
    std::vector<BlockPos> cells;
};

/// By ascending period.
std::vector<TickingCells> tickingCellsOf(const World& world, ColumnPos pos)
{
    const Game& game = *world.game;
    const Column& column = *world.terrain.columns().find(pos);
    std::map<double, std::vector<BlockPos>> byRate;
    for (int y = 0; y < sectionsPerColumn; ++y) {
        const Section& section = column.section(y);
        CellMask mask{};
        if (!section.select(mask, [&](BlockState state) { return game.traitsOf(state).ticksEvery > 0; }))
            continue;
        for (int layer = 0; layer < sectionSize; ++layer) {
            mask[layer].forEach([&](int inLayer) {
                const int cell = layer << 8 | inLayer;
                const BlockPos place = cellPlace(cell);
                byRate[game.traitsOf(section.at(cell)).ticksEvery].push_back(
                    originOf(SectionPos{pos.x, y, pos.z}).offset(place.x, place.y, place.z));
            });
        }
    }
    std::vector<TickingCells> kinds;
    for (auto& [seconds, cells] : byRate)
        kinds.push_back({seconds * ticksPerSecond, std::move(cells)});
    return kinds;
}

/// Gives a column the random ticks of a slice of its time, in which no block gets more than one, so that what
/// a rule makes of one counts for the next. Returns how many it has raised.
std::size_t tickColumn(World& world, TickedColumns::AwakeColumn& column, std::int64_t now)
{
    const std::vector kinds = tickingCellsOf(world, {column.x, column.z});
    const auto reachOf = [](const TickingCells& kind) { return std::llround(mostMissedTicks * kind.period); };
    const std::int64_t from =
        std::max<std::int64_t>(column.until, kinds.empty() ? now : now - reachOf(kinds.back()));
    std::int64_t to = now;
    for (const TickingCells& kind : kinds) {
        const std::int64_t first = now - reachOf(kind);
        to = std::min(to, first > from
                              ? first
                              : from + std::max<std::int64_t>(1, static_cast<std::int64_t>(kind.period)));
    }
    column.until = to;

    std::size_t raised = 0;
    for (const TickingCells& kind : kinds) {
        if (now - reachOf(kind) > from)
            continue;
        const double chance = static_cast<double>(to - from) / kind.period;
        Random random(deriveSeed(world.seed, column.x, column.z, to, std::llround(kind.period)));
        for (const BlockPos cell : kind.cells) {
            if (static_cast<double>(random.next() >> 11) * 0x1p-53 >= chance)
                continue;
            raiseBlockEvent(world, events::blockTick, cell);
            ++raised;
        }
    }
    return raised;
}

} // namespace

void tickBlocks(World& world)
{
    if (world.game->quickestTicks == 0)
        return;
    // Columns take their turns at most two seconds apart, and often enough for the quickest block.
    const auto round = static_cast<std::int64_t>(
        std::clamp(world.game->quickestTicks * ticksPerSecond / 8, 1.0, 2.0 * ticksPerSecond));
    const std::int64_t now = world.clock();
    auto& columns = world.state<TickedColumns>();
    columns.follow(world.awakeArea(), now);

    std::size_t raised = 0;
    for (std::size_t step = 0; step < columns.awake.size() && raised < mostTicksAtOnce; ++step) {
        TickedColumns::AwakeColumn& column = columns.awake[(step + world.played) % columns.awake.size()];
        column.until = std::min(column.until, now);
        const std::int64_t behind = now - column.until;
        if (behind > round ||
            (behind > 0 && (now + 7 * std::int64_t{column.x} + 37 * std::int64_t{column.z}) % round == 0))
            raised += tickColumn(world, column, now);
    }
}

} // namespace lapidary
