#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "sim/history/TimeMachine.h"
#include "storage/Recorder.h"
#include "storage/updates/UpdateReport.h"
#include "support/EditorHarness.h"

#include <regex>

namespace lapidary::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

/// `mark` leaves traces of every kind in a level, and `found` counts them there.
constexpr auto travelRules = R"(
    local function isMap() return game.level() == 'field' end
    on('action', 'go', function(e) game.setLevel(e.value) end)
    on('action', 'checkpoint', game.checkpoint)
    on('action', 'talk', function() if game.talking() then game.advance(1) else game.talk('Start') end end)
    on('action', 'mark', function()
        local cell = vec(vars.marks % 6 + 1, 10, vars.marks // 6 % 6 + 1)
        vars.marks = vars.marks + 1
        vars.last = game.spawn('crate', cell + vec(0, 2, 0), {body = {}, link = {to = vars.last}})
        game.startTimer('later', 0.4, {data = vars.last})
        if isMap() then return game.setTile('Ground', cell, 'plain:16') end
        game.setBlock(cell, 'glass')
        game.startBlockTimer(cell, 0.7)
    end)
    on('timer', function(e) e.data.health.points = 2 end)
    on('blockTick', function(e) vars.ticks = vars.ticks + 1 end)
    on('blockTimer', function(e) game.blockEntity(e.position).link = {to = vars.last} end)
    on('tick', function()
        local cells, chain, link = 0, 0, vars.last
        for x = 1, 6 do for z = 1, 6 do
            if isMap() and game.getTile('Ground', {x, 0, z}) == 'plain:16' or game.block({x, 10, z}) == 'glass' then cells = cells + 1 end
        end end
        while link do chain, link = chain + 1, link.link.to end
        vars.found = string.format('%d %d %d', vars.marks, chain, cells)
    end))";

Action named(const char* name, Value value = {})
{
    return {.kind = actions::named, .x = 1, .name = name, .value = std::move(value)};
}

class KeptLevelSaves : public Saved {
protected:
    KeptLevelSaves()
    {
        declareWith("");
        write(
            "blocks.json",
            R"({"blocks": {"rock": {"texture": "rock"}, "glass": {"texture": "rock", "ticksEvery": 0.5}}})");
        write("levels/cave.json", readFile(path / "levels/yard.json", 1));
        writePlainTileset(path);
        write("levels/field.tmx", plainMap(8, 8, ""));
        write("dialogues/a.yarn",
              "title: Start\n---\nOne {dice(6)}\n<<wait 0.2>>\n-> A\n    <<detour Aside>>\nTwo\n===\n"
              "title: Aside\n---\n=> X\n=> Y\n<<set $n += 1>>\n===\n");
        write("rules/a.lua", travelRules);
    }

    void declareWith(const std::string& more) const
    {
        declare(
            R"("keeps": true, "actions": {"go": {}, "mark": {}, "checkpoint": {}, "talk": {}}, "components": {"link": {"to": "entity"}},
            "variables": {"marks": {"type": "integer", "scope": "level"}, "last": {"type": "entity", "scope": "level"},
                          "ticks": "integer", "found": "text"})" +
            more);
    }

    static void act(Session& session, const Action& action)
    {
        session.open.simulation->step(std::vector{action});
        session.wait(2);
    }

    /// What it finds in a level, and then so many marks there.
    static std::string visit(Session& session, const char* level, int marks = 0)
    {
        act(session, named("go", level));
        std::string found = session.variable("found").text();
        for (int mark = 0; mark < marks; ++mark)
            act(session, named("mark"));
        return found;
    }

    /// Leaves a save in `yard`, with three marks in `cave` and two in `field`.
    void travel()
    {
        Session session(file, load());
        visit(session, "cave", 3);
        visit(session, "field", 2);
        visit(session, "yard");
        ASSERT_EQ(session.save(), "");
    }

    /// Returns where a world that is closed and opened on the way first has another hash, or nothing.
    std::string resumeAtRandom(const std::shared_ptr<const Game>& game,
                               std::span<const std::vector<Action>> journey,
                               std::span<const std::uint64_t> hashes, Random& random)
    {
        std::filesystem::remove(file);
        for (std::size_t tick = 0; tick < journey.size();) {
            Session part(file, game);
            for (int left = random.between(1, 60); left > 0 && tick < journey.size(); --left, ++tick) {
                if (part.open.simulation->hash() != hashes[tick])
                    return "a resumed world differs at " + std::to_string(tick);
                part.open.simulation->step(journey[tick]);
            }
            part.save();
        }
        return "";
    }

    static std::vector<std::vector<Action>> anyJourney(Random& random, int ticks)
    {
        std::vector<std::vector<Action>> journey(ticks);
        for (std::vector<Action>& actions : journey) {
            if (const int kind = random.below(40); kind < 2)
                actions = {named("go", std::array{"yard", "cave", "field"}[random.below(3)])};
            else if (kind < 8)
                actions = {named(kind < 5 ? "mark" : "talk")};
        }
        return journey;
    }
};

TEST_F(KeptLevelSaves, EachLevelHasAllThatWasDoneInItAndNothingElse)
{
    checkProperty(5, 30, [&, game = load()](Random& random, int visits) -> std::string {
        std::filesystem::remove(file);
        auto session = std::make_unique<Session>(file, game);
        std::map<std::string, int> marks;
        for (int turn = 0; turn < visits; ++turn) {
            const char* level = std::array{"yard", "cave", "field"}[random.below(3)];
            const int more = random.below(3);
            const std::string count = std::to_string(marks[level]);
            if (const std::string found = visit(*session, level, more);
                found != joined(std::vector(3, count), " "))
                return level + (" has " + found);
            marks[level] += more;
            if (random.chance(0.3F) && session->save().empty()) {
                session.reset();
                session = std::make_unique<Session>(file, game);
            }
        }
        return "";
    });
}

TEST_F(KeptLevelSaves, ResumingRewindingAndReplayingEqualNeverStopping)
{
    checkProperty(3, 1, [&, game = load()](Random& random, int) -> std::string {
        const std::vector journey = anyJourney(random, 500);
        Session whole({}, game);
        TimeMachine machine(*whole.open.simulation);
        std::vector hashes{whole.open.simulation->hash()};
        for (const std::vector<Action>& actions : journey) {
            machine.advance(actions);
            hashes.push_back(whole.open.simulation->hash());
        }
        if (whole.world().kept.size() != 2 || whole.variable("ticks") == 0)
            return "the journey is too tame";

        saveReplay(folder.path() / "a.replay", machine.branch(), 250);
        Replay replay = ReplayReader(folder.path() / "a.replay").read(*game);
        Simulation replayed(std::move(replay.start), 2, whole.workers);
        TimeMachine follower(replayed);
        for (follower.follow(replay.script); follower.stepOn();) {
        }
        if (follower.divergence() || replayed.hash() != hashes.back())
            return "the replay differs: " + (follower.divergence() ? follower.divergence()->describe() : "");

        for (int seek = 0; seek < 30; ++seek) {
            machine.seek(random.below(500));
            if (whole.open.simulation->hash() != hashes[machine.tick()])
                return "a seek differs at " + std::to_string(machine.tick());
        }
        return resumeAtRandom(game, journey, hashes, random);
    });
}

TEST_F(KeptLevelSaves, ACheckpointHasTheLevelsAsTheyWereThen)
{
    {
        Session session(file, load());
        visit(session, "cave", 2);
        visit(session, "yard");
        session.save();
        session.open.simulation->step(std::vector{named("mark")});
        session.save();
        session.file.restoreCheckpoint();
    }
    Session session(file, load());
    session.wait(2);
    EXPECT_EQ(session.variable("found"), "0 0 0");
    EXPECT_EQ(visit(session, "cave"), "2 2 2");
}

TEST_F(KeptLevelSaves, TheFileHoldsNoMoreOfThemThanItsSavesUse)
{
    {
        Session session(file, load());
        for (int turn = 0; turn < 30; ++turn) {
            visit(session, turn % 2 == 0 ? "cave" : "field", 1);
            session.save();
        }
    }
    EXPECT_THAT(tamper("SELECT slot FROM states WHERE slot < 0"),
                testing::SizeIs(testing::AllOf(testing::Ge(2), testing::Le(6))));
}

TEST_F(KeptLevelSaves, AnUpdateReachesThemThoughTheyAreRenamedOrGoneForAWhile)
{
    travel();
    const std::string cave = readFile(path / "levels/cave.json", 1);
    std::filesystem::remove(path / "levels/cave.json");
    {
        Session session(file, load());
        EXPECT_EQ(visit(session, "field"), "2 2 2");
        ASSERT_EQ(session.save(), "");
    }
    write("levels/grotto.json",
          R"({"entities": [{"prefab": "zone", "name": "new", "at": [9, 10, 9]}], )" + cave.substr(1));
    write("prefabs/crate.json", R"({"components": {"hitbox": {"size": [2, 2, 2]}, "health": {"most": 3}}})");
    declareWith(R"(, "renamed": {"levels": {"cave": "grotto"}})");
    Session session(file, load());
    EXPECT_EQ(visit(session, "grotto"), "3 3 3");
    EXPECT_NE(session.named("new"), Entity());
    EXPECT_EQ(session.component(session.variable("last").entity(), "hitbox")["size"]["x"], 2.0);
}

TEST_F(KeptLevelSaves, OneThatNoLongerKeepsIsReportedAndComesBackWhenItDoes)
{
    travel();
    const auto before = load();
    const std::string cave = readFile(path / "levels/cave.json", 1);
    write("levels/cave.json", R"({"keeps": false, )" + cave.substr(1));
    EXPECT_THAT(compareReleases(*before, *load()).losses, Contains(HasSubstr(R"("cave" no longer keeps)")));
    {
        Session session(file, load());
        EXPECT_EQ(visit(session, "cave", 1), "0 0 0");
        visit(session, "yard");
        session.save();
    }
    write("levels/cave.json", cave);
    Session session(file, load());
    EXPECT_EQ(visit(session, "cave"), "3 3 3");
}

TEST_F(KeptLevelSaves, WhatABrokenUpdateTookFromThemIsBackWithTheHotfix)
{
    const std::string cave = readFile(path / "levels/cave.json", 1);
    write("levels/cave.json",
          R"({"entities": [{"prefab": "crate", "name": "old", "at": [9, 10, 9]}], )" + cave.substr(1));
    write("rules/b.lua",
          "on('start', 'cave', function(e) if e.first then game.find('old').health.points = 1 end end)");
    travel();
    checkProperty(8, 12, [&](Random& random, int visits) -> std::string {
        const std::vector<const char*> broken{"game.json", "levels/cave.json", "assets/tilesets/plain.tsx",
                                              "rules/a.lua", "rules/b.lua"};
        std::map<std::string, std::string> whole;
        for (const char* name : broken)
            whole[name] = readFile(path / name, 1);
        write("game.json", std::regex_replace(whole["game.json"], std::regex("marks|link"), "other_$&"));
        write("levels/cave.json", cave);
        std::filesystem::copy(path / "assets/tilesets/plain.png", path / "assets/tilesets/other.png",
                              std::filesystem::copy_options::skip_existing);
        write("assets/tilesets/plain.tsx",
              std::regex_replace(whole["assets/tilesets/plain.tsx"], std::regex("plain"), "other"));
        write("rules/a.lua", "on('action', 'go', function(e) game.setLevel(e.value) end)");
        write("rules/b.lua", "");
        for (int left = visits; left > 0;) {
            Session session(file, load());
            for (int turn = random.between(1, 4); turn > 0; --turn, --left)
                visit(session, std::array{"yard", "cave", "field"}[random.below(3)]);
            session.save();
        }

        for (const auto& [name, text] : whole)
            write(name, text);
        Session session(file, load());
        std::string found = visit(session, "yard") + ", ";
        found += visit(session, "field") + ", ";
        found += visit(session, "cave") + ", ";
        found += session.component(session.named("old"), "health")["points"].describe();
        session.save();
        return found == "0 0 0, 2 2 2, 3 3 3, 1" ? "" : found;
    });
}

TEST_F(KeptLevelSaves, NoneIsLostWhenTheOneThatThePlayersAreInGoesAndComesBack)
{
    for (const auto& [level, name] : {std::pair("field", "levels/field.tmx"), {"cave", "levels/cave.json"}}) {
        for (const bool movesOn : {false, true}) {
            SCOPED_TRACE(std::string(level) + (movesOn ? ", moving on" : ""));
            std::filesystem::remove(file);
            dropBackups();
            {
                Session session(file, load());
                visit(session, "yard", 1);
                visit(session, level, 2);
                session.save();
            }
            const std::string text = readFile(path / name, 1);
            std::filesystem::remove(path / name);
            {
                Session session(file, load());
                session.wait(2);
                if (movesOn)
                    visit(session, "yard");
                ASSERT_EQ(session.save(), "");
            }
            write(name, text);
            Session session(file, load());
            EXPECT_EQ(session.world().level, movesOn ? "yard" : level);
            EXPECT_EQ(session.world().kept.size(), 1);
            EXPECT_EQ(visit(session, "yard"), "1 1 1");
            EXPECT_EQ(visit(session, level), "2 2 2");
        }
    }
}

TEST_F(KeptLevelSaves, TilesFollowARenamedTilesetAndComeBackWithALostOne)
{
    const auto tileWith = [&](const std::string& tileset) {
        write("assets/tilesets/plain.tsx", tileset);
        Session session(file, load());
        if (!session.open.resumed)
            visit(session, "field", 1);
        session.save();
        return session.world().terrain.source()->map()->map()->layers().front().node->cells.at({1, 1});
    };
    const auto before = load();
    const std::string tileset = readFile(path / "assets/tilesets/plain.tsx", 1);
    EXPECT_EQ(tileWith(tileset), 17);
    EXPECT_EQ(tileWith(std::regex_replace(tileset, std::regex(R"(name="plain")"), R"(name="flat")")), 17);
    EXPECT_THAT(compareReleases(*before, *load()).losses, IsEmpty());
    std::filesystem::copy(path / "assets/tilesets/plain.png", path / "assets/tilesets/other.png");
    EXPECT_EQ(tileWith(std::regex_replace(tileset, std::regex("plain"), "other")), 1);
    EXPECT_THAT(compareReleases(*before, *load()).losses,
                Contains(HasSubstr(R"(loses tiles of the tileset "plain")")));
    EXPECT_EQ(tileWith(tileset), 17);
}

TEST_F(Saved, ALevelsBlockThatPlayHasUsedStaysWhenAnUpdateMovesIt)
{
    const auto openWithChestsAt = [&](const std::string& x) {
        write("levels/yard.json",
              R"({"start": [0.5, 10, 0.5], "blocks": [{"block": "rock", "from": [-9, 9, -9], "to": [9, 9, 9]},
            {"block": "chest", "from": [)" +
                  x + ", 10, 3], \"to\": [" + x + ", 10, 4]}]}");
        Session session(file, load());
        session.wait(2);
        session.save();
        return std::vector{session.blockAt({3, 10, 3}), session.blockAt({3, 10, 4}),
                           session.blockAt({6, 10, 3})};
    };
    write("blocks.json",
          R"({"blocks": {"rock": {"texture": "rock"}, "chest": {"texture": "rock", "slots": 3}}})");
    write("rules/a.lua", "on('start', function() game.give(game.blockEntity({3, 10, 3}), 'coin', 5) end)");
    EXPECT_THAT(openWithChestsAt("3"), testing::ElementsAre("chest", "chest", "air"));
    EXPECT_THAT(openWithChestsAt("6"), testing::ElementsAre("chest", "air", "chest"));
    EXPECT_THAT(openWithChestsAt("6"), testing::ElementsAre("chest", "air", "chest"));
}

TEST_F(KeptLevelSaves, ADamagedOneIsNamedAndCostsNoOther)
{
    travel();
    dropBackups();
    tamper("UPDATE states SET data = 'x' WHERE slot = (SELECT slot FROM states WHERE slot < 0 ORDER BY "
           "length(data) DESC)");
    Session session(file, load());
    EXPECT_THAT(session.open.notices, Contains(HasSubstr(R"(the kept level "cave" is damaged)")));
    EXPECT_EQ(visit(session, "cave"), "0 0 0");
    EXPECT_EQ(visit(session, "field"), "2 2 2");
}

TEST_F(KeptLevelSaves, ADamagedOneComesBackFromTheLastGoodCopy)
{
    travel();
    EXPECT_THAT(Session(file, load()).open.notices, IsEmpty());
    tamper("UPDATE states SET data = 'x' WHERE slot < 0");
    Session session(file, load());
    EXPECT_EQ(visit(session, "cave"), "3 3 3");
}

} // namespace
} // namespace lapidary::test
