#include "engine/sim/RulesFixture.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "gameplay/character/Contact.h"
#include "gameplay/combat/Health.h"
#include "gameplay/survival/Inventory.h"
#include "sim/Commands.h"
#include "sim/history/Journal.h"
#include "sim/history/Playhead.h"
#include "sim/history/ReplayAnalyzer.h"
#include "sim/rules/Rules.h"
#include "support/ScriptedPlay.h"

namespace lapidary::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

/// Plays, and then seeks at random, with a few ticks forwards after each.
void expectEverySeekToMatch(Simulation& simulation, int ticks,
                            const std::function<std::vector<Action>()>& actions, int seeks)
{
    TimeMachine machine(simulation);
    std::vector hashes{simulation.hash()};
    for (int tick = 0; tick < ticks; ++tick) {
        machine.advance(actions());
        hashes.push_back(simulation.hash());
    }
    Random random(4);
    for (int seek = 0; seek < seeks; ++seek) {
        const int near = std::clamp(static_cast<int>(machine.tick()) + random.between(-90, 90), 0, ticks);
        machine.seek(seek % 3 == 0 ? random.below(ticks + 1) : near);
        for (int step = random.below(3); step > 0 && machine.stepOn();)
            --step;
        ASSERT_EQ(simulation.hash(), hashes[machine.tick()]) << machine.tick();
    }
    EXPECT_FALSE(machine.divergence());
    machine.returnToPresent();
    EXPECT_EQ(simulation.hash(), hashes.back());
}

TEST(History, EverySeekInWildlandsGivesTheHashOfTheLiveRun)
{
    WorkerPool workers(1);
    Simulation simulation(wildlands(), {.seed = 3, .viewRadius = 2}, workers);
    TravellingBot traveller;
    expectEverySeekToMatch(
        simulation, 1500, [&] { return traveller.actions(simulation); }, 40);
    EXPECT_NE(simulation.world().terrain.editHash(), 0);
}

TEST(History, EverySeekInBarrageGivesTheHashOfTheLiveRunAcrossLevels)
{
    WorkerPool workers(0);
    Simulation simulation(barrage(), {.seed = 3, .viewRadius = 2}, workers);
    const auto actions = [&] {
        return simulation.world().tick == 1000 ? std::vector{commandAction(*barrage(), "level quarry")}
                                               : battleActions(simulation);
    };
    expectEverySeekToMatch(simulation, 2000, actions, 60);
    EXPECT_EQ(simulation.world().level, "quarry");
}

TEST(History, BlocksAndLightAreThoseOfTheTickHoweverItIsReached)
{
    WorkerPool workers(0);
    Simulation simulation(flatland(), {.viewRadius = 2}, workers);
    TimeMachine machine(simulation);
    Random random(9);
    std::vector seen{simulation.snapshot()->columns};
    for (int tick = 0; tick < 400; ++tick) {
        const std::string verb =
            std::array{"block torch", "block stone", "block stone", "explode 3"}[random.below(4)];
        const std::string line = verb + " ~" + std::to_string(random.between(-9, 9)) + ' ' +
                                 std::to_string(flatGround + random.between(-3, 2)) + " ~" +
                                 std::to_string(random.between(4, 9));
        machine.advance(tick % 5 == 0 ? std::vector{commandAction(*flatland(), line)}
                                      : std::vector<Action>());
        seen.push_back(simulation.snapshot()->columns);
    }
    for (int seek = 0; seek < 12; ++seek) {
        machine.seek(random.below(401));
        const std::shared_ptr now = simulation.snapshot()->columns;
        const ColumnMap& then = *seen[machine.tick()];
        const BlockPos middle = blockAt(simulation.snapshot()->player.position);
        int wrong = 0;
        CellRange{middle.offset(-16, -8, -16), middle.offset(16, 8, 16)}.forEach([&](BlockPos cell) {
            wrong += now->block(cell) != then.block(cell) ? 1 : 0;
            for (const LightChannel channel : {LightChannel::Sky, LightChannel::Block})
                wrong += now->light(channel, cell) != then.light(channel, cell) ? 1 : 0;
        });
        ASSERT_EQ(wrong, 0) << machine.tick();
    }
}

/// The action `bump` adds one to the score, and sends a message at three.
class Rewinding : public RulesFixture {
protected:
    static constexpr auto bumping = "on('action', 'bump', function() vars.score = vars.score + 1\n"
                                    "  if vars.score == 3 then game.send('three') end end)\n"
                                    "on('message', 'three', function() vars.said = 'three' end)";

    void SetUp() override
    {
        declare(R"("actions": {"bump": {}}, "variables": {"score": "integer", "said": "text"})");
        write("achievements.json",
              R"({"achievements": [{"id": "a", "criteria": [{"on": "action", "of": "bump", "count": 5}]}]})");
        start(bumping);
        simulation->track(AchievementProgress(world().game));
        playhead.emplace(*simulation);
    }

    static Action bump() { return {.kind = actions::named, .x = 1, .name = "bump"}; }
    TimeMachine& machine() { return playhead->machine(); }
    std::int64_t score() { return variable("score").integer(); }

    /// With a bump from each tick that ends in 50.
    void playTo(std::uint64_t tick)
    {
        while (machine().tick() < tick)
            machine().advance(machine().tick() % 100 == 50 ? std::vector{bump()} : std::vector<Action>());
    }
    void settle()
    {
        while (playhead->status().isBusy)
            playhead->update(true);
    }
    std::string command(const std::string& line)
    {
        std::string said;
        try {
            machine().advance(std::vector{commandAction(*world().game, line)});
        } catch (const Error& error) {
            said = error.what();
        }
        for (const Effect& effect : simulation->takeEffects())
            said += effect.kind == Effect::Kind::Fault ? effect.text : "";
        return said;
    }

    std::optional<Playhead> playhead;
};

TEST_F(Rewinding, ResumingMakesABranchAndKeepsTheOldFuture)
{
    playTo(400);
    const std::uint64_t oldEnd = simulation->hash();
    machine().seek(120);
    EXPECT_EQ(score(), 1);
    machine().resume();
    while (machine().tick() < 300)
        machine().advance({});
    EXPECT_EQ(score(), 1);
    EXPECT_EQ(machine().branch().forkedAt, 120);
    const std::uint64_t newEnd = simulation->hash();

    machine().visit(1);
    EXPECT_EQ(score(), 3);
    machine().seek(400);
    EXPECT_EQ(simulation->hash(), oldEnd);
    EXPECT_FALSE(machine().isPresent());
    machine().returnToPresent();
    EXPECT_EQ(simulation->hash(), newEnd);
}

TEST_F(Rewinding, NothingIsSavedOrEarnedUntilThePlayerResumesAndThenOnlySaved)
{
    struct : KeyframeSink {
        void keep(Keyframe keyframe) override { ticks.push_back(keyframe.globals.tick); }
        std::vector<std::uint64_t> ticks;
    } sink;
    playTo(400);
    simulation->setSink(&sink);
    const auto count = [&] { return machine().snapshot()->achievementProgress->records()[0][1].value; };
    EXPECT_EQ(count(), 4);
    for (int round = 0; round < 3; ++round) {
        machine().seek(160);
        EXPECT_EQ(count(), 2) << "the facets show that tick";
        EXPECT_EQ(machine().snapshot()->achievementProgress->bar, AchievementProgress::Bar::Past);
        simulation->save();
        while (machine().stepOn()) {
        }
    }
    EXPECT_EQ(count(), 4);
    EXPECT_THAT(sink.ticks, testing::IsEmpty());

    machine().seek(160);
    machine().resume();
    playTo(600);
    EXPECT_THAT(sink.ticks, ElementsAre(600));
    EXPECT_EQ(score(), 6);
    EXPECT_EQ(machine().snapshot()->achievementProgress->records()[0].earnedAt, 0);
}

TEST_F(Rewinding, AnActionThatIsSwitchedOffAndOnAgainGivesTheFirstFuture)
{
    playTo(400);
    const std::uint64_t end = simulation->hash();
    playhead->switchAction(150, 0);
    settle();
    EXPECT_EQ(std::pair(machine().tick(), score()), std::pair(400UL, 3L));
    playhead->switchAction(150, 0);
    settle();
    EXPECT_EQ(simulation->hash(), end);
    EXPECT_EQ(machine().history().branches().size(), 3);
}

TEST_F(Rewinding, AnEditedRuleHoldsFromItsTickOn)
{
    playTo(400);
    std::vector files = world().game->rules;
    files[0].text = "on('action', 'bump', function() vars.score = vars.score + 10 end)";
    machine().seek(200);
    playhead->setRules(rulesToValue(files));
    settle();
    EXPECT_EQ(score(), 22);
    machine().seek(190);
    EXPECT_EQ(score(), 2);
    machine().seek(399);
    EXPECT_EQ(score(), 22);
    machine().returnToPresent();
    EXPECT_EQ(score(), 4);
    playTo(500);
    EXPECT_EQ(score(), 14) << "the present takes them up too";
    EXPECT_FALSE(machine().divergence());
}

TEST_F(Rewinding, TheOldestTicksGiveWayToTheBudget)
{
    playhead.reset();
    TimeMachine small(*simulation, 200'000);
    std::vector hashes{simulation->hash()};
    for (int tick = 0; tick < 6000; ++tick) {
        small.advance(std::vector{bump()});
        hashes.push_back(simulation->hash());
        ASSERT_LE(small.history().bytes(), 200'000);
    }
    EXPECT_THAT(small.branch().first(), testing::AllOf(testing::Gt(0), testing::Lt(5800)));
    small.seek(0);
    EXPECT_EQ(simulation->hash(), hashes[small.branch().first()]);
}

TEST_F(Rewinding, OldKeyframesAreThinnedOutBeforeAnyTickIsForgotten)
{
    constexpr int ticks = 20'000;
    playTo(ticks);
    const Branch whole = machine().branch();
    const std::size_t budget = machine().history().bytes() * 9 / 10;
    playhead.reset();
    simulation->restore(whole[0].start);
    simulation->track(AchievementProgress(world().game));

    TimeMachine thinned(*simulation, budget);
    while (thinned.tick() < ticks) {
        thinned.advance(whole.segmentAt(thinned.tick()).actionsAt(thinned.tick()));
        // A second branch shares the first half.
        if (thinned.tick() == 15'000) {
            thinned.switchAction(10'050, 0);
            thinned.returnToPresent();
        }
        ASSERT_LE(thinned.history().bytes(), budget);
    }
    const Branch& branch = thinned.branch();
    EXPECT_EQ(branch.first(), 0);
    EXPECT_LT(branch.size(), whole.size() * 9 / 10);
    for (const auto& segment : branch.closed)
        EXPECT_LE(segment->last() - segment->first(),
                  segment->last() > ticks - 1900 ? ticksBetweenKeyframes : History::maxKeyframeGap);
    EXPECT_EQ(thinned.history().branches().back().closed.front(), branch.closed.front());
    EXPECT_EQ(readJournal(branch, {}, 0, 999), readJournal(whole, {}, 0, 999));
    for (std::uint64_t tick = 1; tick < ticks; tick += 997) {
        thinned.seek(tick);
        EXPECT_EQ(simulation->hash(), whole.segmentAt(tick).fingerprints[tick % ticksBetweenKeyframes].hash)
            << tick;
    }
    const auto progressAt = [&](std::uint64_t tick) { return branch.segmentAt(tick).achievementsAt(tick); };
    EXPECT_EQ(progressAt(251), progressAt(299));
    EXPECT_NE(progressAt(250), progressAt(251));
    EXPECT_FALSE(thinned.divergence());
}

TEST_F(Rewinding, TheLogTellsWhichRulesFiredAndWhatTheyChanged)
{
    playTo(400);
    const std::vector actions = readJournal(machine().branch(), {{false, true, false, false}, "BUMP"}, 0, 99);
    ASSERT_EQ(actions.size(), 4);
    ReplayAnalyzer analyzer;
    const Explanation third = analyzer.explainAction(machine().branch(), actions[2].tick, actions[2].index);
    ASSERT_EQ(third.rules.size(), 2);
    EXPECT_EQ(third.rules[1].line, 3);
    EXPECT_THAT(third.differences, Contains(Difference{"variables.score", "2", "3"}));

    const std::vector messages = readJournal(machine().branch(), {.words = "three -bump"}, 0, 99);
    ASSERT_EQ(messages.size(), 1);
    EXPECT_THAT(analyzer.explainEvent(machine().branch(), messages[0].tick, messages[0].index).differences,
                ElementsAre(Difference{"variables.said", R"("")", R"("three")"}));
    EXPECT_EQ(machine().tick(), 400);
}

TEST_F(Rewinding, TheLastChangeOfAValueIsFoundFromAnyTick)
{
    playTo(400);
    ReplayAnalyzer analyzer;
    Task task;
    const std::vector found = searchState(simulation->state(), "SCORE", 9);
    ASSERT_THAT(found, ElementsAre(StatePath{"variables", "score"}));
    for (std::uint64_t tick = 0; tick <= 400; tick += 17)
        EXPECT_EQ(analyzer.lastChange(machine().branch(), tick, found[0], task),
                  tick <= 50 ? std::nullopt : std::optional((tick - 51) / 100 * 100 + 51))
            << tick;
}

TEST(StateText, VectorsInAListAreToldApart)
{
    const Value vector = Value::Record{{"x", 1}, {"y", 2}, {"z", 3}};
    EXPECT_EQ(valueText(vector), "1, 2, 3");
    EXPECT_EQ(valueText(Value::List{vector, vector}), "[(1, 2, 3), (1, 2, 3)]");
}

TEST_F(Rewinding, ItPausesAtTheTickInWhichAnExpressionTurnsTrueAndAskingChangesNothing)
{
    playTo(400);
    playhead->goTo(0);
    settle();
    playhead->watch("score >= 2 and math.random() >= 0");
    playhead->setSpeed(8);
    playhead->hold(false);
    while (!playhead->status().isHeld)
        playhead->update(true);
    EXPECT_EQ(machine().tick(), 151);
    EXPECT_FALSE(machine().divergence());
    playhead->watch("score +");
    EXPECT_TRUE(playhead->inspect().watchFailed);
}

TEST_F(Rewinding, CommandsDoWhatTheySayAndReplay)
{
    const auto place = [&] { return world().entities.get<Transform>(world().player).position; };
    for (const char* line : {"teleport 100.5 10 ~2", "GIVE coin 3", "spawn crate", "time 18", "set score 7",
                             "set said two words", "invulnerable", "system walking off", "teleport ~ 50 ~"})
        EXPECT_EQ(command(line), "") << line;
    playTo(40);
    EXPECT_EQ(place(), Vec3(100.5, 50, 2.5)) << "it does not fall";
    EXPECT_EQ(world().entities.get<Inventory>(world().player).stacks[0].count, 3);
    EXPECT_EQ(world().entities.with<Hitbox>().size(), 1);
    EXPECT_NEAR(std::fmod(world().days(), 1), 0.75, 0.01);
    EXPECT_EQ(score(), 7);
    EXPECT_EQ(variable("said").text(), "two words");
    EXPECT_TRUE(world().cheated);

    EXPECT_EQ(command("system walking on"), "");
    playTo(240);
    EXPECT_EQ(place().y, 10);
    EXPECT_EQ(world().entities.get<Health>(world().player).points,
              world().entities.get<Health>(world().player).most);
    EXPECT_EQ(command("phase gameOver"), "");
    EXPECT_EQ(world().phase, "gameOver");

    const std::uint64_t end = simulation->hash();
    machine().seek(0);
    while (machine().stepOn()) {
    }
    EXPECT_EQ(simulation->hash(), end);
}

TEST_F(Rewinding, ABadCommandSaysWhyAndWordsAreCompleted)
{
    for (const auto& [line, cause] :
         std::map<std::string, std::string>{{"telport 1 2 3", "teleport"},
                                            {"teleport 1 2", "Z is missing"},
                                            {"teleport 1,5 2 3", "X must be a number"},
                                            {"time nan", "HOUR must be"},
                                            {"give coin 1 2", "too much"},
                                            {"give coin 500", "480 did not fit"},
                                            {"set score many", "VALUE"},
                                            {"system gravity off", "gravity"},
                                            {std::string(5000, 'x'), "at most 4096"}})
        EXPECT_THAT(command(line), HasSubstr(cause));
    EXPECT_THAT(completeCommand(*world().game, "s"), ElementsAre("set", "spawn", "system"));
    EXPECT_THAT(completeCommand(*world().game, "set S"), ElementsAre("said", "score"));
    EXPECT_THAT(completeCommand(*world().game, "system physics "), ElementsAre("off", "on"));
}

} // namespace
} // namespace lapidary::test
