#include "content/achievements/Achievements.h"
#include "engine/sim/RulesFixture.h"
#include "gameplay/achievements/AchievementProgress.h"
#include "gameplay/achievements/Rewards.h"
#include "gameplay/survival/Bot.h"

namespace lapidary::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The action `say` sends a message of its value's `name` and `data`, and sets the score to its `score`.
class Earning : public RulesFixture {
protected:
    Earning()
    {
        declare(
            R"("actions": {"say": {}}, "variables": {"score": "integer", "best": {"type": "integer", "scope": "profile"}})");
    }

    void define(const std::string& achievements) const
    {
        write("achievements.json", R"({"achievements": [)" + achievements + "]}");
    }

    void follow(const std::string& criteria)
    {
        define(R"({"id": "a", "criteria": [)" + criteria + "]}");
        start("on('action', 'say', function(e) game.send(e.value.name, e.value.data) vars.score = "
              "e.value.score or vars.score end)");
        simulation->track(AchievementProgress(world().game));
    }

    static Action saying(const std::string& name, const Value& data = {}, const Value& score = {})
    {
        return {.kind = actions::named,
                .x = 1,
                .name = "say",
                .value = Value(Value::Record{{"name", name}}).with("data", data).with("score", score)};
    }

    AchievementRecord record() { return simulation->snapshot()->achievementProgress->records()[0]; }
    bool isEarned() { return record().earnedAt != 0; }
};

TEST_F(Earning, CountsSetsValuesAndGroupsAgreeWithAPlainReckoning)
{
    checkProperty(12, 150, [&](Random& random, int size) -> std::string {
        follow(R"({"on": "message", "of": "x", "when": "event.data > 1", "count": 30, "amount": "event.data"},
                  {"anyOf": [{"on": "message", "collect": ["p", "Q", "r"]},
                             {"allOf": [{"value": "score * 2", "reach": 180}, {"on": "message", "of": "y"}]}]})");
        int sum = 0;
        int best = 0;
        int toasts = 0;
        std::set<std::string> said;
        bool earned = false;
        for (int step = 0; step < size; ++step) {
            const std::string name =
                std::array{"x", "x", "x", "x", "x", "x", "p", "q", "r", "y", "z"}[random.next() % 11];
            const auto data = static_cast<int>(random.next() % 4);
            const auto score = static_cast<int>(random.next() % 100);
            simulation->step(std::array{saying(name, data, score)});
            said.insert(name);
            sum += name == "x" && data > 1 ? data : 0;
            best = std::max(best, score);
            const bool hasSet = said.contains("p") && said.contains("q") && said.contains("r");
            earned = sum >= 30 && (hasSet || (best >= 90 && said.contains("y")));
            toasts += static_cast<int>(
                std::ranges::count(simulation->takeEffects(), Effect::Kind::Achievement, &Effect::kind));
            if (isEarned() != earned || (sum < 30 && record()[1].value != sum) || toasts != (earned ? 1 : 0))
                return "they differ at step " + std::to_string(step);
        }
        return {};
    });
}

TEST_F(Earning, ASnapshotKeepsItsProgressAndVariablesThroughLaterTicks)
{
    follow(R"({"on": "message", "of": "ring", "count": 100})");
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    for (int round = 1; round <= 3; ++round) {
        run(1, {saying("ring", {}, 10 * round - 1), saying("ring", {}, 10 * round)});
        snapshots.push_back(simulation->snapshot());
    }
    for (int round = 1; round <= 3; ++round) {
        const Snapshot& snapshot = *snapshots[round - 1];
        EXPECT_EQ(snapshot.achievementProgress->records()[0][1].value, 2 * round);
        EXPECT_EQ(snapshot.variables[world().game->variables.require("score", "variable")],
                  Value(10 * round));
    }
}

TEST_F(Earning, AnyStretchOfATimeLimitWillDo)
{
    checkProperty(20, 400, [&](Random& random, int size) -> std::string {
        follow(R"({"on": "message", "of": "x", "count": 4, "within": 0.5})");
        std::vector<int> ticks;
        bool earned = false;
        for (int tick = 0; tick < size; ++tick) {
            const bool says = random.next() % 25 == 0;
            says ? run(1, {saying("x")}) : run(1);
            if (says)
                ticks.push_back(tick);
            earned = earned || (says && ticks.size() >= 4 && tick - ticks[ticks.size() - 4] <= 30);
            if (isEarned() != earned)
                return "they differ at tick " + std::to_string(tick);
        }
        return {};
    });
}

TEST_F(Earning, ATimeLimitRunsFromItsLatestStartToTheTick)
{
    for (const int wait : {60, 61}) {
        follow(
            R"({"on": "message", "of": "x", "count": 2, "within": 1, "after": {"on": "message", "of": "go"}})");
        run(5, {saying("x"), saying("x")});
        run(50, {saying("go"), saying("x")});
        EXPECT_EQ(record()[1].value, 1);
        run(1, {saying("go")});
        EXPECT_EQ(record()[1].value, 0);
        run(wait - 1, {saying("x")});
        run(1, {saying("x")});
        EXPECT_EQ(isEarned(), wait == 60);
        EXPECT_EQ(record()[1].value, wait == 60 ? 2 : 0);
    }
}

TEST_F(Earning, ACriterionThatFailsOrRunsAwayIsToldOnceAndChangesNothing)
{
    write("rules/spin.lua", "function spin() while true do end end");
    follow(R"j({"on": "tick", "when": "spin()"}, {"on": "tick", "when": "player.figure.size > 1"},
              {"on": "tick", "when": "game.give(player, 'coin', 1)"}, {"on": "tick", "when": "math.random(9) > 99"})j");
    Simulation plain(load(), {.viewRadius = 2}, workers);
    EXPECT_THAT(run(20), ElementsAre(HasSubstr("budget"), HasSubstr("achievements.json:1"),
                                     HasSubstr("can only read"), HasSubstr("can only read")));
    for (int tick = 0; tick < 20; ++tick)
        plain.step();
    EXPECT_EQ(simulation->hash(), plain.hash());
    EXPECT_FALSE(isEarned());
}

TEST_F(Earning, WhereNothingCanLieOnTheGroundARewardWaitsForRoom)
{
    define(R"({"id": "few", "reward": {"items": {"coin": 5}}, "criteria": [{"on": "death"}]},
              {"id": "many", "reward": {"items": {"coin": 9999}}, "criteria": [{"on": "death"}]})");
    start("");
    simulation->step(std::array{Action{.kind = actions::grant, .name = "many"},
                                Action{.kind = actions::grant, .name = "few"}});
    EXPECT_THAT(world().grants, ElementsAre("few"));
}

TEST_F(Earning, AWorldThatBeganWithCheatsEarnsNothingButInAPlaytest)
{
    define(R"({"id": "a", "criteria": [{"on": "tick"}]})");
    for (const AchievementProgress::Bar bar :
         {AchievementProgress::Bar::None, AchievementProgress::Bar::Playtest}) {
        simulation =
            std::make_unique<Simulation>(load(), StartOptions{.flying = true, .viewRadius = 2}, workers);
        AchievementProgress achievementProgress(world().game);
        achievementProgress.bar = bar;
        simulation->track(achievementProgress);
        run(3);
        EXPECT_EQ(isEarned(), bar == AchievementProgress::Bar::Playtest);
        EXPECT_EQ(simulation->snapshot()->achievementProgress->bar,
                  bar == AchievementProgress::Bar::None ? AchievementProgress::Bar::Cheats : bar);
    }
}

TEST_F(Earning, EachFaultNamesItsLineAndCause)
{
    const std::string tick = R"("criteria": [{"on": "tick"}])";
    const auto criterion = [](const std::string& members) {
        return R"({"id": "a", "criteria": [{)" + members + "}]}";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"id": "a", )" + tick + R"(}, {"id": "A", )" + tick + "}", R"(the id "a" is taken, at line 2)"},
        {R"({"id": "a", "parent": "b", )" + tick + R"(}, {"id": "b", "parent": "a", )" + tick + "}",
         "circle: a → b → a"},
        {R"({"id": "a", "parent": "a", )" + tick + "}", "circle: a → a"},
        {R"({"id": "a", "parent": "zz", )" + tick + "}", R"(no achievement "zz")"},
        {R"({"id": "a b", )" + tick + "}", "an id is made of"},
        {R"({"id": "a", "icon": "coim", )" + tick + "}", R"(did you mean "coin")"},
        {R"({"id": "a", "category": "c", )" + tick + "}", R"(no category "c")"},
        {R"({"id": "a", "reward": {"variables": {"best": 1}}, )" + tick + "}", "belongs to the profile"},
        {R"({"id": "a", "criteria": []})", "at least one criterion"},
        {criterion(R"("on": "blockDugg")"), R"(did you mean "blockDug")"},
        {criterion(R"("on": "blockDug", "of": "rokc")"), "rokc"},
        {criterion(R"("on": "itemGained", "collect": ["coin", "gem"])"), R"(no item "gem")"},
        {criterion(R"("on": "death", "when": "event.sorce")"), R"(did you mean "source")"},
        {criterion(R"("value": "scor", "reach": 3)"), R"(no variable "scor")"},
        {criterion(R"("value": "event.count", "reach": 3)"), "no event here"},
        {criterion(R"("on": "tick", "within": 3)"), R"(needs "after")"},
        {criterion(R"("on": "tick", "count": 2, "collect": ["a"])"), "only one of"}};
    for (const auto& [achievements, cause] : cases) {
        define("\n" + achievements);
        EXPECT_THAT(faults(), testing::AllOf(HasSubstr("achievements.json:2: "), HasSubstr(cause)));
    }
    define(R"({"id": "a", "icon": "assets/gone.png", )" + tick + "}");
    EXPECT_THAT(splitWords(textOf(load()->warnings), "\n"),
                ElementsAre(testing::AllOf(HasSubstr("achievements.json:1: "), HasSubstr("gone.png"))));
}

TEST(BundledAchievements, UseEveryKindOfCriterionAndLeaveTheWorldAsItIs)
{
    WorkerPool workers(0);
    for (const auto& [game, least] : {std::pair(wildlands(), 20U), {barrage(), 12U}}) {
        std::set<Criterion::Kind> kinds;
        bool timed = false;
        for (const Achievement& achievement : achievementsOf(*game).all) {
            EXPECT_TRUE(!achievement.picture.empty() || achievement.item != ItemId::None) << achievement.name;
            for (const Criterion& criterion : std::span(achievement.criteria).subspan(1)) {
                kinds.insert(criterion.kind);
                timed = timed || criterion.within > 0;
            }
        }
        EXPECT_GE(achievementsOf(*game).all.size(), least);
        EXPECT_TRUE(kinds.size() == 6 && timed);

        Simulation followed(game, {.seed = 1, .viewRadius = 2}, workers);
        Simulation plain(game, {.seed = 1, .viewRadius = 2}, workers);
        followed.track(AchievementProgress(game));
        for (std::uint64_t tick = 0; tick < 600; ++tick) {
            followed.step(botActions(*game, 1, tick));
            plain.step(botActions(*game, 1, tick));
        }
        EXPECT_EQ(followed.hash(), plain.hash());
        EXPECT_GT(followed.snapshot()->achievementProgress->begun(), 0);
        EXPECT_EQ(std::ranges::count(followed.takeEffects(), Effect::Kind::Fault, &Effect::kind), 0);
    }
}

} // namespace
} // namespace lapidary::test
