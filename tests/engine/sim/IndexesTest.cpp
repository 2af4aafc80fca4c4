#include "engine/sim/RulesFixture.h"
#include "gameplay/character/Character.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Figure.h"
#include "gameplay/character/Walker.h"
#include "sim/rules/Rules.h"

/// What is kept up as the world changes must equal what a look at every entity gives.

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Indexes : public RulesFixture {
protected:
    /// Each tick spawns, moves, reshapes and removes a few entities, near the player and far off.
    void startChurning(const std::string& more)
    {
        declare(
            R"("variables": {"level1": "integer", "mood": "integer"}, "components": {"mark": {"n": "integer", "mate": "entity"}})");
        write("prefabs/sheep.json",
              R"({"components": {"walker": {}, "health": {}, "controls": {"forward": 1}, "model": {},
            "gait": {"walk": "w", "idle": "i", "die": "d"}, "target": {}, "respawn": {"delay": 3}}})");
        write("prefabs/sign.json", R"j({"components": {"mark": {}}, "bind": {
            "figure.size": "mood % 3 == 0 and 1 or self.mark and self.mark.n % 4 or 2",
            "health.most": "1 + (self.mark and game.exists(self.mark.mate) and self.mark.mate.transform.position.x // 1 % 9 or 0)",
            "health.points": "#game.query{with = 'trigger'} + self.figure.size // 1",
            "transform.yaw": "mood % 5 == 0 and math.random(9) or mood // 2 + (game.block{0, 12, 0} == 'air' and 0 or 9)"}})j");
        start(R"(function anywhere()
                return vec(math.random() * 9 + ({0, 43, 300})[math.random(3)], 10, math.random() * 9)
            end
            on('tick', function()
                for _ = 1, math.random(0, 3) do
                    local all = game.query()
                    local one, choice = all[math.random(#all)], math.random(14)
                    if choice <= 4 then
                        game.spawn(({'sheep', 'sign', 'crate', 'zone'})[choice], anywhere(), {name = 'n' .. math.random(3)})
                    elseif choice == 5 and one ~= game.player() then game.remove(one)
                    elseif choice <= 7 then one.transform = {position = anywhere(), yaw = math.random(360)}
                    elseif choice == 8 then one.hitbox = math.random(2) == 1 and {size = {math.random(9), 1, 2}} or nil
                    elseif choice == 9 then one.trigger = math.random(2) == 1 and {size = {math.random(400), 3, 4}} or nil
                    elseif choice == 10 then one.mark = math.random(4) > 1 and {n = math.random(9), mate = all[math.random(#all)]} or nil
                    elseif choice == 11 then vars.mood = math.random(20)
                    elseif choice == 12 then game.damage(one, 15) one.target = {safe = 4}
                    elseif choice == 13 then game.setBlock({0, 12, 0}, math.random(2) == 1 and 'air' or 'rock')
                    elseif one.figure then one.figure.size = 7
                    end
                end
            end)
            )" +
              more);
    }

    void restart(Random& random)
    {
        simulation = std::make_unique<Simulation>(
            world().game, StartOptions{.seed = random.next(), .viewRadius = 2}, workers);
    }
};

TEST_F(Indexes, ATickGivesWhatOneWithNothingRememberedGives)
{
    startChurning("");
    checkProperty(8, 250, [&](Random& random, int ticks) -> std::string {
        restart(random);
        for (int tick = 0; tick < ticks; ++tick) {
            const Keyframe before = simulation->keyframe();
            if (const Lines faults = run(1); !faults.empty())
                return faults.front();
            if (tick % 3 != 0)
                continue;
            Simulation fresh(before, workers);
            fresh.step();
            if (fresh.hash() != simulation->hash())
                return "they differ in " +
                       Fingerprint::of(fresh.world()).differenceFrom(Fingerprint::of(world()));
        }
        return "";
    });
}

TEST_F(Indexes, QueriesAndTheAwakeEqualALookAtEveryEntity)
{
    startChurning(R"(on('start', function() for _ = 1, 80 do game.spawn('crate', anywhere()) end end)
        on('tick', function()
            local centre, reach, found, first = anywhere(), math.random() ^ 3 * 60, {}, nil
            local prefab, part = ({'crate', 'sheep'})[math.random(3)], ({'mark', 'hitbox'})[math.random(3)]
            for _, one in ipairs(game.query()) do
                first = first or one.name == 'n2' and one or nil
                if (not prefab or one.prefab == prefab) and (not part or one[part]) and one.transform.position:distance(centre) <= reach then
                    found[#found + 1] = one
                end
            end
            table.sort(found, function(a, b) return a.transform.position:distance(centre) < b.transform.position:distance(centre) end)
            local given = game.query{prefab = prefab, with = part, near = centre, within = reach}
            assert(#given == #found and game.find('N2') == first)
            for place, one in ipairs(found) do assert(given[place] == one) end
        end))");
    checkProperty(4, 200, [&](Random& random, int ticks) -> std::string {
        restart(random);
        for (int tick = 0; tick < ticks; ++tick) {
            if (const Lines faults = run(1); !faults.empty())
                return faults.front();
            std::vector awake = world().entities.with<Transform>();
            std::erase_if(awake, [&](Entity entity) { return !world().isAwake(entity); });
            if (awake != world().awake<Transform>())
                return "others are awake";
        }
        return "";
    });
}

TEST_F(Indexes, WhatSleepsStillMeetsWhatARulePutsThere)
{
    start(
        R"(on('start', function() game.spawn('zone', {500, 10, 0}) game.spawn('crate', {505, 10, 0}, {name = 'box'}) end)
        on('tick', function()
            if game.tick() == 5 then game.find('box').transform.position = {x = 500} end
            if game.tick() == 9 then game.remove(game.find('box')) end
        end)
        on('triggerEnter', function() print('in', game.tick()) end)
        on('triggerLeave', function() print('out', game.tick()) end))");
    EXPECT_THAT(run(20), ElementsAre("in 6", "out 10"));
}

TEST_F(Indexes, ABindingIsEvaluatedOnlyWhereItsInputsHaveChanged)
{
    declare(R"("variables": {"mood": "integer", "other": "integer"}, "actions": {"mood": {}, "shift": {}})");
    write("prefabs/sign.json", R"({"bind": {"figure.size": "mood + 1",
        "health.most": "self.transform.position.x + player.health.points"}})");
    start(
        R"(on('start', function() for x = 1, 100 do game.spawn('sign', {x, 10, 0}, {name = 's' .. x}) end end)
        on('tick', function() vars.other = vars.other + 1 game.find('s1').transform.yaw = vars.other game.find('s2').figure.size = 9 end)
        on('action', 'mood', function() vars.mood = 2 end)
        on('action', 'shift', function() game.find('s3').transform.position = {x = 50} end))");
    const auto evaluationsOf = [&](std::initializer_list<Action> actions) {
        const std::uint64_t before = simulation->rules().bindingEvaluations();
        EXPECT_THAT(run(5, actions), IsEmpty());
        return simulation->rules().bindingEvaluations() - before;
    };
    EXPECT_GE(evaluationsOf({}), 101);
    EXPECT_EQ(evaluationsOf({{actions::move, 0, 1}}), 0);
    EXPECT_EQ(evaluationsOf({{.kind = actions::named, .x = 1, .name = "mood"}}), 1);
    EXPECT_EQ(evaluationsOf({{.kind = actions::named, .x = 1, .name = "shift"}}), 1);
    for (const Entity sign : world().entities.with<Figure>())
        EXPECT_EQ(world().entities.get<Figure>(sign).size, 3);
}

TEST_F(Indexes, ABindingPastItsBudgetRestsWhetherOrNotItWasSparedEvaluations)
{
    write("prefabs/sign.json", R"j({"bind": {"figure.size": "slow(self)"}})j");
    start(R"(function slow() for _ = 1, 300000 do end return 2 end
        on('tick', function() game.spawn('sign', {0, 10, 0}) end))");
    for (int tick = 0; tick < 10; ++tick) {
        Simulation fresh(simulation->keyframe(), workers);
        fresh.step();
        simulation->step();
        ASSERT_EQ(fresh.hash(), simulation->hash()) << tick;
    }
    EXPECT_THAT(run(1), ElementsAre(HasSubstr("budget of steps")));
}

} // namespace
} // namespace lapidary::test
