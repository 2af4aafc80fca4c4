#include "worldgen/Structures.h"
#include "physics/NavigationQuery.h"
#include "sim/Survey.h"
#include "support/Games.h"

#include <gmock/gmock.h>

#include <set>

namespace lapidary::test {

namespace {

/// What a square's columns say of their structures, in the world's coordinates.
std::vector<std::pair<ColumnPos, Piece>> piecesIn(const Landscape& landscape, ColumnPos corner)
{
    std::vector<std::pair<ColumnPos, Piece>> all;
    for (int index = 0; index < 100; ++index) {
        const ColumnPos pos = corner.offset(index % 10 - 1, index / 10 - 1);
        for (const Piece& piece : findStructures(landscape, wildlands()->blocks, pos))
            all.emplace_back(pos, Piece{piece.low.offset(originOf(pos).x, 0, originOf(pos).z),
                                        piece.high.offset(originOf(pos).x, 0, originOf(pos).z), piece.block});
    }
    return all;
}

TEST(Structures, EveryColumnThatAPieceCrossesKnowsIt)
{
    int crossings = 0;
    for (int seed = 1; seed <= 6; ++seed) {
        const auto all = piecesIn(Landscape(wildlands()->world, seed), {-8, 0});
        std::set<std::tuple<ColumnPos, BlockPos, BlockPos, BlockState>> known;
        for (const auto& [pos, piece] : all)
            known.emplace(pos, piece.low, piece.high, piece.block);
        for (const auto& [pos, piece] : all) {
            if (pos.x < -8 || pos.x > -1 || pos.z < 0 || pos.z > 7)
                continue;
            for (const ColumnPos end : {piece.low.column(), piece.high.column()}) {
                EXPECT_TRUE(known.contains({end, piece.low, piece.high, piece.block}));
                crossings += end != pos ? 1 : 0;
            }
        }
    }
    EXPECT_GT(crossings, 500);
}

TEST(Structures, AWalkerGetsFromTheOpenAirThroughAMineToItsRailsChestsAndNest)
{
    WorkerPool workers(1);
    int entered = 0;
    int nests = 0;
    for (int seed = 1; seed <= 8; ++seed) {
        const Survey survey =
            surveyWorld(std::make_shared<ColumnSource>(wildlands(), seed), {4, 4}, 4, workers);
        const CellRange square{{0, 1, 0}, {mineSquare - 1, 140, mineSquare - 1}};
        std::map<BlockId, std::vector<BlockPos>> places;
        square.forEach([&](BlockPos pos) {
            if (const BlockId block = wildlands()->blocks[survey.columns.block(pos)].block;
                block >= idOf("lamp"))
                places[block].push_back(pos);
        });
        const std::vector<BlockPos>& lamps = places[idOf("lamp")];
        if (lamps.empty() || survey.columns.light(LightChannel::Sky, lamps.back().next(Face::Up)) < 10)
            continue;

        // From under the topmost frame, and only where it could climb back.
        const NavigationQuery footing(survey.columns, wildlands()->blocks, 2, square);
        std::vector<BlockPos> open{lamps.back().offset(0, -4, 0)};
        std::set<BlockPos> reached(open.begin(), open.end());
        for (std::size_t next = 0; next < open.size() * 4; ++next) {
            const BlockPos from = open[next / 4];
            const auto to =
                footing.step(from, stepAlong(sideFaces[next % 4], 0), stepAlong(sideFaces[next % 4], 2));
            if (to && to->y >= from.y - 1 && reached.insert(*to).second)
                open.push_back(*to);
        }
        const auto isReached = [&](BlockPos pos) {
            return std::ranges::any_of(sideFaces,
                                       [&](Face side) { return reached.contains(pos.next(side)); });
        };
        EXPECT_GT(places[idOf("rail")].size(), 20) << seed;
        EXPECT_TRUE(std::ranges::all_of(places[idOf("rail")], isReached)) << seed;
        ++entered;
        for (const char* nest : {"lurcher_nest", "slinger_nest"})
            nests += std::ranges::any_of(places[idOf(nest)], isReached) &&
                             std::ranges::any_of(places[idOf("old_chest")], isReached)
                         ? 1
                         : 0;
    }
    EXPECT_GE(entered, 3);
    EXPECT_GE(nests, 2);
}

} // namespace

} // namespace lapidary::test
