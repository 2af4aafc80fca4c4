#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "storage/WorldStore.h"

#include <csignal>
#include <sys/wait.h>

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;

/// A profile and a world as the shell has them open.
struct Sitting {
    Sitting(const fs::path& world, const TinyGame& files)
        : game(files.load()), profile(files.folder.path() / "profile.db", game)
    {
        profile.load(notices);
        session.emplace(world, game, &profile);
        waiting = session->open.firstActions;
    }

    void step(int ticks = 1)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            session->open.simulation->step(waiting);
            waiting = session->open.saver->takeGrants();
        }
    }
    /// Until whatever is due has been given and saved.
    void settle()
    {
        for (int round = 0; round < 2; ++round) {
            EXPECT_EQ(session->save(), "");
            step(2);
        }
        EXPECT_EQ(session->save(), "");
    }
    std::int64_t purse() { return session->world().variables[0].integer(); }
    [[nodiscard]] const AchievementRecord& record(std::size_t index = 0) const
    {
        return profile.achievementProgress().records()[index];
    }

    std::shared_ptr<const Game> game;
    std::vector<std::string> notices;
    Profile profile;
    std::optional<Session> session;
    std::vector<Action> waiting;
};

class Profiles : public Saved {
protected:
    Profiles() { declare(R"("variables": {"purse": "integer"})"); }

    void define(const std::string& achievements) const
    {
        write("achievements.json", R"({"achievements": [)" + achievements + "]}");
    }
    static std::string counting(const std::string& id, int ticks, const std::string& more = {})
    {
        return R"({"id": ")" + id + R"(", "reward": {"variables": {"purse": 1}}, "criteria": [)" + more +
               R"({"on": "tick", "count": )" + std::to_string(ticks) + "}]},";
    }

    const TinyGame& files = *this;
    fs::path other = folder.path() / "other.world";
};

TEST_F(Profiles, ProgressAddsUpOverWorldsAndARewardGoesToOneOfThem)
{
    define(counting("a", 100));
    write("rules/a.lua", "on('reward', 'a', function() vars.purse = vars.purse + 10 end)");
    {
        Sitting first(file, files);
        first.step(60);
        first.settle();
        EXPECT_EQ(first.record()[1].value, 64);
    }
    std::int64_t date = 0;
    {
        Sitting second(other, files);
        second.step(36);
        second.settle();
        date = second.record().earnedAt;
        EXPECT_NEAR(static_cast<double>(date), static_cast<double>(std::time(nullptr)), 600);
        EXPECT_EQ(second.purse(), 11);
        EXPECT_EQ(second.profile.achievementProgress().ticksPlayed, 104);
    }
    // Going back to before the reward must not lose it, and a copy from before must not get it too.
    WorldFile(other).restoreCheckpoint();
    const fs::path copy = folder.path() / "copy.world";
    WorldFile(other).copyTo(copy);
    for (const fs::path& world : {file, copy, other, other}) {
        Sitting again(world, files);
        again.step(120);
        again.settle();
        EXPECT_EQ(again.purse(), world == other ? 11 : 0) << world;
        EXPECT_EQ(again.record().earnedAt, date);
    }
}

TEST_F(Profiles, TwoWindowsAtOnceLoseNoCount)
{
    define(counting("a", 1000));
    {
        Sitting one(file, files);
        Sitting two(other, files);
        for (Sitting* sitting : {&one, &two, &one}) {
            sitting->step(10);
            EXPECT_EQ(sitting->session->save(), "");
        }
    }
    EXPECT_EQ(Sitting(file, files).record()[1].value, 30);
}

TEST_F(Profiles, ARewardWaitsForAWorldThatIsSaved)
{
    define(counting("a", 1));
    for (const fs::path& world : {fs::path(), file}) {
        Sitting sitting(world, files);
        sitting.settle();
        EXPECT_NE(sitting.record().earnedAt, 0);
        EXPECT_EQ(sitting.purse(), world.empty() ? 0 : 1);
    }
}

TEST_F(Profiles, KilledAtAnyMomentEachRewardIsGivenOnce)
{
    constexpr int count = 60;
    std::string achievements;
    for (int index = 0; index < count; ++index)
        achievements += counting("a" + std::to_string(index), 1 + 3 * index);
    define(achievements);
    Random random(1);
    for (int round = 0; round < 25; ++round) {
        const fs::path world = random.next() % 2 == 0 ? file : other;
        const auto life = std::chrono::microseconds(random.next() % 30'000);
        const pid_t child = fork();
        if (child == 0) {
            Sitting sitting(world, files);
            const std::jthread killer([life] {
                std::this_thread::sleep_for(life);
                kill(getpid(), SIGKILL);
            });
            for (;;) {
                sitting.step(2);
                static_cast<void>(sitting.session->save());
            }
        }
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    }
    std::int64_t given = 0;
    for (const fs::path& world : {file, other}) {
        Sitting sitting(world, files);
        EXPECT_THAT(sitting.notices, testing::IsEmpty());
        sitting.step(3 * count);
        sitting.settle();
        EXPECT_EQ(sitting.profile.achievementProgress().earned(), count);
        given += sitting.purse();
    }
    EXPECT_EQ(given, count);
}

TEST_F(Profiles, EditingTheDefinitionsKeepsWhatWasEarnedAndCounted)
{
    const auto play = [&](int ticks) {
        auto sitting = std::make_unique<Sitting>(file, files);
        sitting->step(ticks);
        EXPECT_EQ(sitting->session->save(), "");
        return sitting;
    };
    define(counting("a", 5) + counting("b", 100) + counting("c", 100));
    play(20);
    define(counting("other", 999));
    play(20);
    // Back in another order: one asks for more, one has another criterion first, and one asks for less.
    define(counting("c", 15) + counting("b", 100, R"({"on": "death"},)") + counting("A", 999));
    const auto sitting = play(1);
    EXPECT_NE(sitting->record(0).earnedAt, 0);
    EXPECT_EQ(sitting->record(1)[2].value, 21);
    EXPECT_NE(sitting->record(2).earnedAt, 0);
}

TEST_F(Profiles, WhateverBefallsTheFileItComesBackFromItsCopyOrFromTheWorlds)
{
    declare(R"("variables": {"purse": "integer", "coins": {"type": "integer", "scope": "profile"}})");
    write("rules/a.lua", "on('start', function() vars.coins = vars.coins + 250 end)");
    define(counting("a", 1));
    const fs::path worlds = folder.path() / "worlds";
    const fs::path profile = folder.path() / "profile.db";
    makeFolder(worlds);
    Sitting(worlds / "old.world", files).settle();
    Sitting(worlds / "new.world", files).settle();
    Database(worlds / "old.world", {"world", 0x4C617057, 99, ""}, Database::Access::Shared)
        .run("UPDATE labels SET value = 1 WHERE name = ?", {"savedAt"});
    const std::vector<std::function<void()>> mishaps{
        [&] { fs::resize_file(profile, fs::file_size(profile) / 2); }, [&] { fs::resize_file(profile, 0); },
        [&] { fs::remove(profile); }, [&] { writeFileAtomically(profile, std::string(9000, 'x')); },
        [&] {
            Database(profile, {"profile", 0x4C617050, 99, ""}, Database::Access::Shared)
                .run("UPDATE achievements SET value = x'0000'");
        }};
    for (const bool hasCopy : {true, false}) {
        for (const auto& mishap : mishaps) {
            SCOPED_TRACE(std::to_string(&mishap - mishaps.data()) + (hasCopy ? " with a copy" : ""));
            mishap();
            if (!hasCopy)
                fs::remove(Backups(profile).lastGood());
            // The world that opens is not the one that knows the latest value.
            Sitting again(worlds / "old.world", files);
            EXPECT_TRUE(!hasCopy || again.notices.size() == 1);
            EXPECT_NE(again.record().earnedAt, 0);
            again.step();
            EXPECT_EQ(again.session->variable("coins"), 500);
            EXPECT_EQ(again.session->variable("purse"), 1);
        }
    }
    EXPECT_EQ(std::ranges::count(Backups(profile).list(), Backups::Reason::Damaged, &Backups::Entry::reason),
              6);
}

TEST_F(Profiles, AWorldFromElsewhereKeepsTheValueThatALostProfileLacks)
{
    declare(R"("variables": {"coins": {"type": "integer", "scope": "profile"}})");
    write("rules/a.lua", "on('start', function() vars.coins = 500 end)");
    Sitting(file, files).settle();
    fs::remove(folder.path() / "profile.db");
    fs::remove_all(Backups(folder.path() / "profile.db").folder());
    Sitting again(file, files);
    again.settle();
    EXPECT_EQ(again.session->variable("coins"), 500);
    EXPECT_EQ(again.profile.values()[0], 500);
}

TEST_F(Profiles, ASecondWindowIsToldBeforeItCouldUndoAVariable)
{
    declare(R"("variables": {"gold": {"type": "integer", "scope": "profile"}})");
    write("rules/a.lua", "on('start', function() vars.gold = vars.gold + 100 end)");
    Profile waiting(folder.path() / "profile.db", load());
    {
        Sitting first(file, files);
        EXPECT_THAT(errorOf([&] { return Sitting(other, files).purse(); }),
                    testing::HasSubstr("another window"));
        Sitting unsaved({}, files);
        EXPECT_THAT(unsaved.session->open.notices,
                    testing::ElementsAre(testing::HasSubstr("another window")));
        first.settle();
        unsaved.session->world().variables.set(0, 7);
        unsaved.settle();
    }
    // It has been at its title screen all the while.
    Session second(other, load(), &waiting);
    second.wait(2);
    second.save();
    EXPECT_EQ(waiting.values()[0], 200);
}

TEST_F(Profiles, AVariableTakesItsValueToItsNewScopeAndBack)
{
    const auto scoped = [&](const std::string& scope) {
        declare(R"("variables": {"gold": {"type": "integer", "scope": ")" + scope + "\"}}");
    };
    write("rules/a.lua", "on('start', function() vars.gold = vars.gold + 100 end)");
    const fs::path first = folder.path() / "worlds/first.world";
    makeFolder(first.parent_path());
    scoped("world");
    Sitting(first, files).settle();
    scoped("profile");
    {
        Sitting second(other, files);
        second.settle();
        EXPECT_EQ(second.purse(), 200);
    }
    Sitting(first, files).settle();
    Sitting(file, files).settle();
    scoped("world");
    EXPECT_EQ(Sitting(first, files).purse(), 300);
}

TEST_F(Profiles, RenamesReachVariablesAchievementsRewardsAndWhatCriteriaCount)
{
    const auto release = [&](const std::string& gold, const std::string& id, const std::string& prefab,
                             const std::string& renamed) {
        declare(R"("variables": {"purse": "integer", ")" + gold +
                R"(": {"type": "prefab", "scope": "profile"}})" + renamed);
        fs::remove(path / "prefabs/gem.json");
        fs::remove(path / "prefabs/ruby.json");
        write("prefabs/" + prefab + ".json", "{}");
        write("rules/a.lua", "on('start', function() vars." + gold + " = '" + prefab + "' game.spawn('" +
                                 prefab + "', {0, 20, 0}) end)");
        define(counting(id, 1) + R"({"id": "z", "criteria": [{"on": "spawn", "of": ")" + prefab +
               R"(", "count": 9}, {"on": "spawn", "collect": ["zone", ")" + prefab + R"("]}]})");
    };
    const auto expectAll = [&](const char* variable, const char* prefab) {
        Sitting sitting(file, files);
        EXPECT_THAT(sitting.notices, testing::IsEmpty());
        EXPECT_THAT(sitting.session->open.notices, testing::IsEmpty());
        EXPECT_NE(sitting.record(0).earnedAt, 0);
        EXPECT_EQ(sitting.record(1)[1].value, 1);
        EXPECT_THAT(sitting.record(1)[2].members, testing::ElementsAre(prefab));
        sitting.settle();
        EXPECT_EQ(sitting.session->variable("purse"), 1) << "the reward is given once";
        EXPECT_EQ(sitting.profile.values()[sitting.game->variables.require(variable, "variable")], prefab);
    };
    release("best", "a", "gem", "");
    Sitting(file, files).settle();
    const std::string before = readFile(folder.path() / "profile.db", 1);
    release(
        "finest", "b", "ruby",
        R"(, "renamed": {"variables": {"best": "finest"}, "achievements": {"a": "b"}, "prefabs": {"gem": "ruby"}})");
    expectAll("finest", "ruby");
    EXPECT_EQ(readFile(Backups(folder.path() / "profile.db").list().back().path, 1), before);
    release("best", "a", "gem", "");
    expectAll("best", "gem");
}

} // namespace
} // namespace lapidary::test
