#include "engine/Property.h"
#include "engine/storage/Saved.h"
#include "gameplay/bodies/Body.h"

namespace lapidary::test {

namespace {

/// Wildlands at night, where crates, barrels, sand, water and bombs keep coming down round the player.
std::shared_ptr<const Game> stormland()
{
    auto game = std::make_shared<Game>(*wildlands());
    game->sky.startHour = 22;
    game->rules.push_back({{"storm.lua"}, R"(
        on("tick", function()
            local at = game.player().transform.position
            local above = { at.x + math.random(-6, 6), at.y + 5, at.z + math.random(-6, 6) }
            local turn = game.tick() % 200
            if turn % 10 == 3 then
                game.push(game.spawn(turn < 100 and "crate" or "barrel", above), { math.random(-5, 5), 0, 3 })
            elseif turn == 15 then
                game.spawn("bomb", above)
            elseif turn == 27 then
                game.setBlock(above, math.random(4) == 1 and "water" or "sand")
            elseif turn == 111 then
                game.checkpoint()
            end
        end))"});
    return game;
}

TEST_F(Saved, GoldenHashesHoldWhileBodiesMoveHoweverOftenTheWorldIsSavedAndOpenedAgain)
{
    constexpr std::uint64_t last = 1000;
    const auto game = stormland();
    std::vector<std::uint64_t> hashes;
    {
        Session unbroken({}, game);
        for (std::uint64_t tick = 0; tick <= last; ++tick) {
            unbroken.playTo(tick);
            hashes.push_back(unbroken.open.simulation->hash());
        }
        EXPECT_GT(unbroken.world().entities.with<Body>().size(), 30);
        EXPECT_EQ(hashText(hashes.back()), "0aab51466d533b1a");
    }

    Random random(2);
    for (std::uint64_t tick = 0; tick < last;) {
        Session session(file, game);
        EXPECT_THAT(session.open.notices, testing::IsEmpty());
        EXPECT_THAT(session.open.simulation->takeEffects(), testing::IsEmpty()) << "nothing is heard twice";
        ASSERT_EQ(session.world().tick, tick);
        ASSERT_EQ(session.open.simulation->hash(), hashes[tick]) << tick;
        for (int save = random.between(1, 3); save > 0; --save) {
            tick = std::min<std::uint64_t>(last, tick + random.between(1, 90));
            session.playTo(tick);
            ASSERT_EQ(session.save(), "");
            ASSERT_EQ(session.open.simulation->hash(), hashes[tick]) << tick;
        }
    }
}

} // namespace

} // namespace lapidary::test
