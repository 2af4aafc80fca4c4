#include "storage/updates/UsedBlocks.h"

#include "content/Reflect.h"
#include "gameplay/survival/BlockOwned.h"
#include "storage/PackedRows.h"
#include "storage/StateReader.h"

#include <ranges>

namespace lapidary {

namespace {

std::map<ColumnPos, std::vector<BlockPos>> cellsWithEntities(const Value& level, const Game& game)
{
    std::map<ColumnPos, std::vector<BlockPos>> cells;
    KnownNames names(game);
    forEachRow(level["entities"], [&](const Value& row) {
        BlockOwned owned;
        const Value& fields = row["components"][BlockOwned::name];
        fromValue(fields, owned, names);
        if (!fields.isNothing() && owned.pos.inWorld() &&
            std::max(std::abs(1.0 * owned.pos.x), std::abs(1.0 * owned.pos.z)) <= coordinateLimit)
            cells[owned.pos.column()].push_back(owned.pos);
    });
    return cells;
}

} // namespace

bool keepUsedBlocks(StoredWorld& stored, const std::shared_ptr<const ColumnSource>& source,
                    const UpdateContext& context)
{
    const Game& game = context.game;
    const Value& level = currentLevelOf(stored.state);
    if (source->map() || stored.state["format"] == 1 || stored.state["progress"]["level"] == "" ||
        !level["ground"]["map"].text().empty() || toValue(source->ground(), game) == level["ground"])
        return false;
    // The old ground's placeholders are of no concern to the world.
    const auto scratch = std::make_shared<Game>(game);
    Placeholders oldNames(*scratch, context.names);
    const ColumnSource earlier(scratch, readGround(level["ground"], oldNames));

    bool hasKept = false;
    for (const auto& [pos, cells] : cellsWithEntities(level, game)) {
        auto edits = std::ranges::find(stored.columns, pos, &StoredColumn::pos);
        const Column was(earlier.blocks(pos));
        const Column ground(source->blocks(pos));
        Column now(edits == stored.columns.end()
                       ? ground.sections()
                       : unpackLevelColumn(*edits, context.placeholders, source, nullptr).column.blocks());
        const auto isReplaced = [&](BlockPos cell) {
            const BlockState old = was.block(cell);
            const BlockState is = now.block(cell);
            return is == ground.block(cell) && old != BlockState::Air &&
                   static_cast<std::size_t>(old) < game.blocks.stateCount() &&
                   scratch->blocks.type(old).name == game.blocks.type(old).name &&
                   game.blocks[old].block != game.blocks[is].block && game.blocks.type(is).slots == 0;
        };
        if (std::ranges::none_of(cells, isReplaced))
            continue;
        for (const BlockPos cell : cells | std::views::filter(isReplaced))
            now.editSection(cell.y >> 4, freshEpoch()).set(cell.cell(), was.block(cell), game.blocks);
        (edits == stored.columns.end() ? stored.columns.emplace_back() : *edits) =
            packColumn(pos, {0, [&now] { return now.sections(); }}, *source, true);
        hasKept = true;
    }
    return hasKept;
}

} // namespace lapidary
