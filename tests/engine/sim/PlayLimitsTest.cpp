#include "engine/sim/RulesFixture.h"
#include "physics/BodyGeometry.h"

/// The rows of docs/reference/limits.md about a running game that the command line cannot reach.

namespace lapidary::test {
namespace {

using testing::ElementsAre;

class PlayLimits : public RulesFixture {};

TEST_F(PlayLimits, BlockTimersPastTheirLimitWaitForTheNextTick)
{
    declare(R"("variables": {"due": "integer"})");
    start(
        R"(on('start', function() for i = 0, 1024 do game.startBlockTimer({i % 33 - 16, 9, i // 33 - 16}, 0.1) end end)
        on('blockTimer', function() vars.due = vars.due + 1 end))");
    std::set<std::int64_t> counts;
    for (int tick = 0; tick < 12; ++tick) {
        ASSERT_THAT(run(1), testing::IsEmpty());
        counts.insert(variable("due").integer());
    }
    EXPECT_THAT(counts, ElementsAre(0, 1024, 1025));
}

TEST_F(PlayLimits, ConversationsPastTheirLimitWaitForTheNextTick)
{
    declare(R"("variables": {"ended": "integer"})");
    write("dialogues/a.yarn", "title: Start\n---\n<<set $seen to true>>\n===\n");
    start(R"(on('start', function() game.talk('Start') end)
        on('dialogueEnd', function() vars.ended = vars.ended + 1 game.talk('Start') end))");
    run(2);
    const std::int64_t before = variable("ended").integer();
    EXPECT_THAT(run(1), testing::IsEmpty());
    EXPECT_EQ(variable("ended").integer() - before, 64);
}

TEST_F(PlayLimits, APathThatTakesTooManyCellsToFindIsNotFound)
{
    // A corridor that winds through 65 rows, each so long.
    const auto findsWithRowsOf = [&](int length) {
        return printed("local far = " + std::to_string(length - 1) + R"(
            game.fill({-1, 9, -1}, {far + 1, 12, 129}, 'rock')
            for z = 0, 128, 2 do
                game.fill({0, 10, z}, {far, 11, z}, 'air')
                if z < 128 then local x = z % 4 == 0 and far or 0 game.fill({x, 10, z + 1}, {x, 11, z + 1}, 'air') end
            end
            print(game.path({0, 10, 0}, {far, 10, 128}) ~= nil))");
    };
    EXPECT_THAT(findsWithRowsOf(121), ElementsAre("true"));
    EXPECT_THAT(findsWithRowsOf(124), ElementsAre("false"));
}

TEST_F(PlayLimits, WarningsPastTheirLimitAreSaidToBeLeftOut)
{
    start("");
    for (int count = 0; count < 70; ++count)
        world().warnOnce(std::to_string(count));
    const std::vector effects = simulation->takeEffects();
    ASSERT_EQ(effects.size(), 65);
    EXPECT_EQ(effects.back().text, "there are more warnings, which are left out");
}

TEST_F(PlayLimits, AHullOfMorePointsIsSimplified)
{
    Random random(1);
    std::vector<Vec3> points(5000);
    for (Vec3& point : points)
        point = glm::normalize(
            Vec3(random.between(-99, 99) + 0.5, random.between(-99, 99), random.between(-99, 99)));
    const ConvexPart part = hullAround(points);
    EXPECT_EQ(part.hull->points.size(), 64);
    EXPECT_NEAR(part.half.x, 1, 0.01);
}

} // namespace
} // namespace lapidary::test
