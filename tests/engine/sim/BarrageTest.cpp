#include "engine/storage/Saved.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Character.h"
#include "gameplay/combat/Health.h"
#include "support/ScriptedPlay.h"

#include <hwy/targets.h>

namespace lapidary::test {

namespace {

class Barrage : public Saved {
protected:
    void begin(const char* level = "terrace")
    {
        simulation = std::make_unique<Simulation>(
            barrage(), StartOptions{.seed = 3, .level = barrage()->levels.indexOf(level), .viewRadius = 2},
            workers);
    }
    World& world() { return simulation->world(); }
    const Value& variable(const char* name)
    {
        return world().variables[barrage()->variables.require(name, "variable")];
    }
    void step(const std::vector<Action>& actions = {})
    {
        simulation->step(actions);
        for (const Effect& effect : simulation->takeEffects())
            EXPECT_NE(effect.kind, Effect::Kind::Fault) << effect.text;
    }

    std::vector<Action> fight() { return battleActions(*simulation); }

    WorkerPool workers{0};
    std::unique_ptr<Simulation> simulation;
};

/// Its pilot dodges by the bullets' places, which the game's own tests cannot see.
TEST_F(Barrage, ACarefulPlayerWinsItWithActionsAlone)
{
    begin();
    std::vector<std::string> phases;
    std::set<std::string> levels;
    std::set<std::int64_t> stages;
    while (world().phase != "victory" && world().phase != "gameOver" && world().tick < 60'000) {
        if (phases.empty() || phases.back() != world().phase)
            phases.push_back(world().phase);
        levels.insert(world().level);
        stages.insert(variable("bossStage").integer());
        step(fight());
    }
    EXPECT_EQ(world().phase, "victory") << "in wave " << variable("wave").integer();
    EXPECT_EQ(std::ranges::count(phases, "intro"), 9);
    EXPECT_EQ(std::ranges::count(phases, "upgrade"), 8);
    EXPECT_THAT(levels, testing::ElementsAre("furnace", "quarry", "terrace"));
    EXPECT_THAT(stages, testing::ElementsAre(0, 1, 2, 3));
    ASSERT_EQ(variable("highScores").list().size(), 1);
    EXPECT_EQ(variable("highScores").list()[0]["score"], variable("score"));
    EXPECT_TRUE(variable("highScores").list()[0]["won"].flag());
}

TEST_F(Barrage, TheHeroWalksOneWayAndAimsAnother)
{
    begin();
    const auto place = [&] { return world().entities.get<Transform>(world().player); };
    step({{actions::aim, 200, 0}, {actions::move, 1, 0}});
    const Vec3 start = place().position;
    for (const double yaw : {10, 130, 270})
        step({{actions::aim, yaw, 0}});
    EXPECT_EQ(place().yaw, 270);
    EXPECT_GT(place().position.x, start.x);
    EXPECT_EQ(place().position.z, start.z);
    step({{actions::aim, 0, -1}});
    EXPECT_NEAR(place().yaw, 90, 1e-6);
}

TEST_F(Barrage, GoldenHashHoldsInStressForEveryVectorWidth)
{
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        begin("stress");
        while (world().tick < 30)
            step();
        EXPECT_EQ(hashText(simulation->hash()), "e0b1521c499a2da8") << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
    EXPECT_GE(bulletsOf(world()).count(), 10'000);
    const std::vector monsters = world().entities.with<Swarm, Health>();
    EXPECT_EQ(std::ranges::count_if(
                  monsters, [&](Entity monster) { return world().entities.get<Health>(monster).points > 0; }),
              1000);
}

TEST_F(Barrage, ABattleGoesOnTheSameHoweverOftenItIsSavedAndOpenedAgain)
{
    auto game = std::make_shared<Game>(*barrage());
    game->firstLevel = game->levels.indexOf("quarry");
    game->rules.push_back(
        {{"sturdy.lua"}, "on('start', function() game.player().health = {most = 99, points = 99} end)"});
    Session unbroken({}, game);
    Random random(1);
    std::size_t most = 0;
    for (std::uint64_t tick = 300; tick < 1500; tick += random.between(1, 200)) {
        Session session(file, game);
        ASSERT_EQ(session.open.simulation->hash(), unbroken.open.simulation->hash()) << tick;
        unbroken.playTo(tick);
        session.playTo(tick);
        ASSERT_EQ(session.save(), "");
        most = std::max(most, bulletsOf(session.world()).count());
    }
    EXPECT_GT(most, 10);
}

} // namespace

} // namespace lapidary::test
