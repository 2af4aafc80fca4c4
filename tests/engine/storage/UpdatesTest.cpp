#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "gameplay/character/Walker.h"
#include "storage/updates/UpdateReport.h"

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Updates : public Saved {
protected:
    /// Opens the world under the game as it is now, runs some ticks, and saves it.
    Session& play(int ticks = 1)
    {
        session.reset();
        session.emplace(file, load());
        session->wait(ticks);
        EXPECT_EQ(session->save(), "");
        return *session;
    }

    void onStart(const std::string& lua) const
    {
        write("rules/a.lua", "on('start', function() local me = game.player() " + lua + " end)");
    }
    void yard(const std::string& entities, int top = 9, const std::string& more = {}) const
    {
        write("levels/yard.json",
              R"({"start": [0.5, 10, 0.5], "entities": [)" + entities +
                  R"(], "blocks": [{"block": "rock", "from": [-99, 0, -99], "to": [99, )" +
                  std::to_string(top) + ", 99]}" + more + "]}");
    }
    /// A tile map of 12 by 12 cells of 16 pixels.
    void map(const std::string& name, const std::string& objects) const
    {
        write(
            "levels/" + name + ".tmx",
            R"(<map version="1.10" orientation="orthogonal" width="12" height="12" tilewidth="16" tileheight="16">
                 <objectgroup id="1" name="things"><object id="1" type="spawn" x="40" y="40"><point/></object>)" +
                objects + "</objectgroup></map>");
    }
    void startIn(const std::string& level, const std::string& members) const
    {
        write("game.json",
              R"({"format": 1, "name": "Tiny", "firstLevel": ")" + level + "\", " + members + "}");
    }
    Vec3 placeOf(const char* name)
    {
        return session->world().entities.get<Transform>(session->named(name)).position;
    }

    std::optional<Session> session;
};

TEST_F(Updates, AFieldFollowsItsPrefabUnlessPlayHasChangedIt)
{
    write("prefabs/player.json", R"({"components": {"health": {}, "figure": {}, "breath": {}}})");
    onStart("me.walker.jumpSpeed = 3 me.breath = nil game.spawn('crate', {4, 10, 4}, {name = 'hurt', health "
            "= {points = 1}})"
            "game.spawn('crate', {6, 10, 6}, {name = 'whole'})");
    play(5);
    declare(R"("components": {"mana": {"points": {"type": "integer", "initial": 10}}})");
    write("prefabs/player.json", R"({"components": {"walker": {"walkSpeed": 8, "jumpSpeed": 12}, "health": {},
        "mana": {}, "breath": {"most": 5}, "respawn": {}}})");
    write("prefabs/crate.json", R"({"components": {"health": {"most": 9}}})");
    Session& now = play();
    const Entity player = now.world().player;
    EXPECT_THAT(now.open.notices, IsEmpty());
    EXPECT_EQ(now.component(player, "walker")["walkSpeed"], 8.0);
    EXPECT_EQ(now.component(player, "walker")["jumpSpeed"], 3.0);
    EXPECT_EQ(now.component(player, "mana")["points"], 10);
    EXPECT_EQ(now.component(player, "respawn")["position"]["y"], 10.0);
    EXPECT_TRUE(now.component(player, "figure").isNothing());
    EXPECT_TRUE(now.component(player, "breath").isNothing());
    EXPECT_EQ(now.component(now.named("hurt"), "health")["points"], 1);
    EXPECT_EQ(now.component(now.named("hurt"), "health")["most"], 9);
    EXPECT_EQ(now.component(now.named("whole"), "health")["points"], 9);
}

TEST_F(Updates, WhatPlayHasChangedStaysEvenIfOneReleaseAgreesWithIt)
{
    onStart("me.walker.walkSpeed = 8");
    play();
    for (const char* speed : {"8", "5"}) {
        write("prefabs/player.json",
              std::string(R"({"components": {"walker": {"walkSpeed": )") + speed + "}}}");
        EXPECT_EQ(play(3).world().entities.get<Walker>(session->world().player).walkSpeed, 8);
    }
}

TEST_F(Updates, ALevelsEntitiesComeGoAndMoveButWhatWasTakenStaysTaken)
{
    declare(R"("variables": {"pet": "entity", "spawned": "integer"})");
    write("rules/a.lua",
          R"(on('start', function() game.remove(game.find('taken')) vars.pet = game.find('dropped')
        game.find('pushed').transform.position = {9, 10, 9} game.damage(game.find('dropped'), 1) end)
        on('spawn', 'zone', function() vars.spawned = vars.spawned + 1 end))");
    const auto crate = [](const std::string& name, int x, const std::string& more = {}) {
        return R"({"prefab": "crate", "name": ")" + name + R"(", "at": [)" + std::to_string(x) + ", 10, 5]" +
               more + "},";
    };
    const std::string first =
        crate("taken", 1) + crate("moved", 2) + crate("pushed", 3) + crate("dropped", 4);
    yard(first);
    play(3);
    yard(R"({"prefab": "zone", "name": "new", "at": [20, 10, 20]},)" + crate("pushed", 13) +
         crate("taken", 11) + crate("moved", 12, R"(, "components": {"health": {"most": 7}})"));
    // It arrives once, however often the world is opened first.
    play(0);
    write("rules/b.lua", "");
    play(0);
    play(30);
    EXPECT_EQ(play().variable("spawned"), 1);
    EXPECT_EQ(placeOf("new").x, 20);
    EXPECT_EQ(placeOf("moved").x, 12);
    EXPECT_EQ(placeOf("pushed").x, 9);
    EXPECT_EQ(session->component(session->named("moved"), "health")["points"], 7);
    EXPECT_EQ(session->world().entities.count(), 4);

    yard(first);
    EXPECT_EQ(play().world().entities.count(), 4);
    EXPECT_EQ(session->variable("pet"), session->named("dropped"));
    EXPECT_EQ(session->component(session->named("dropped"), "health")["points"], 2);
    EXPECT_EQ(session->named("taken"), Entity{});
}

TEST_F(Updates, ALinkBetweenObjectsFollowsTheMapUnlessPlayHasChangedIt)
{
    startIn("a", R"("components": {"opens": {"door": "entity"}})");
    write("rules/a.lua", "on('start', function() game.find('rewired').opens.door = game.player() end)");
    const auto thing = [](int id, const std::string& name, int door = 0) {
        const std::string link =
            R"(<property name="opens.door" type="object" value=")" + std::to_string(door) + "\"/>";
        return "<object id=\"" + std::to_string(id) + "\" name=\"" + name + "\" x=\"" +
               std::to_string(16 * id) +
               R"(" y="90"><point/><properties><property name="prefab" value="crate"/>)" +
               (door > 0 ? link : "") + "</properties></object>";
    };
    const auto doorOf = [&](const char* name) {
        return session->component(session->named(name), "opens")["door"].entity();
    };
    const std::string first = thing(2, "east") + thing(3, "west") + thing(4, "old", 2) +
                              thing(5, "fresh", 2) + thing(6, "rewired", 2) + thing(7, "same", 2);
    map("a", first);
    play(3);
    map("a", thing(8, "north") + thing(2, "east") + thing(3, "west") + thing(4, "old", 3) +
                 thing(5, "fresh", 8) + thing(6, "rewired", 3) + thing(7, "same", 2));
    play(0);
    write("rules/b.lua", "");
    play();
    EXPECT_EQ(doorOf("old"), session->named("west"));
    EXPECT_EQ(doorOf("fresh"), session->named("north"));
    EXPECT_EQ(doorOf("rewired"), session->world().player);
    EXPECT_EQ(doorOf("same"), session->named("east"));
    map("a", first);
    play();
    for (const char* name : {"old", "fresh", "same"})
        EXPECT_EQ(doorOf(name), session->named("east")) << name;
}

TEST_F(Updates, AJointTakesHoldAnewWhenItsEndOrItsAnchorChanges)
{
    write("prefabs/plank.json", R"({"components": {"body": {"gravity": 0}}})");
    const auto plank = [](const std::string& name, int x, const std::string& joint = {}) {
        return R"({"prefab": "plank", "name": ")" + name + R"(", "at": [)" + std::to_string(x) + ", 14, 5]" +
               (joint.empty() ? "" : R"(, "components": {"joint": {)" + joint + "}}") + "},";
    };
    const auto jointOf = [&](const char* name) { return session->component(session->named(name), "joint"); };
    yard(plank("a", 2) + plank("last", 6, R"("to": "a")") + plank("door", 12, R"("at": [1, 0, 0])"));
    play(3);
    yard(plank("a", 2) + plank("b", 4) + plank("last", 6, R"("to": "b")") +
         plank("door", 12, R"("at": [-1, 0, 0])"));
    play(60);
    EXPECT_EQ(jointOf("last")["to"], session->named("b"));
    EXPECT_NEAR(placeOf("last").x, 6, 0.01);
    EXPECT_NEAR(placeOf("b").x, 4, 0.01);
    EXPECT_NEAR(jointOf("door")["anchor"]["x"].number(), 11, 0.01);
    EXPECT_NEAR(placeOf("door").x, 12, 0.01);
}

TEST_F(Updates, ANudgedEntityIsNotTakenForAnEarlierOneThatIsGone)
{
    yard(R"({"prefab": "crate", "at": [5, 10, 5]}, {"prefab": "crate", "at": [20, 10, 5]})");
    onStart("for _, crate in ipairs(game.query {prefab = 'crate'}) do "
            "if crate.transform.position.x == 20 then game.remove(crate) end end");
    ASSERT_EQ(play(2).world().entities.count(), 2);
    yard(R"({"prefab": "crate", "at": [21, 10, 5]})");
    EXPECT_EQ(play().world().entities.count(), 1);
}

TEST_F(Updates, NewGroundKeepsWhatWasBuiltAndLiftsWhomItBuries)
{
    write("prefabs/sheep.json", R"({"components": {"walker": {}}})");
    yard("");
    onStart("game.spawn('sheep', {5.5, 10, 5.5}, {name = 'sheep'}) game.setBlock({2, 12, 2}, 'glass') "
            "game.setBlock({3, 9, 3}, 'air')");
    play(5);
    yard("", 14);
    Session& now = play(30);
    EXPECT_EQ(now.blockAt({2, 12, 2}), "glass[open=false]");
    EXPECT_EQ(now.blockAt({3, 9, 3}), "air");
    EXPECT_EQ(now.blockAt({2, 13, 2}), "rock");
    EXPECT_EQ(placeOf("player"), Vec3(0.5, 15, 0.5));
    EXPECT_EQ(placeOf("sheep"), Vec3(5.5, 15, 5.5));
    EXPECT_EQ(now.component(now.world().player, "health")["points"], 20);
}

TEST_F(Updates, ANewWallOnAMapPutsThePlayerBesideIt)
{
    startIn("a", "");
    map("a", "");
    play(5);
    const Vec3 before = placeOf("player");
    map("a", R"(<object id="2" x="16" y="16" width="48" height="48"><properties>
        <property name="solid" type="bool" value="true"/></properties></object>)");
    play(5);
    EXPECT_EQ(placeOf("player").y, before.y);
    EXPECT_NEAR(std::max(std::abs(placeOf("player").x - before.x), std::abs(placeOf("player").z - before.z)),
                2, 0.2);
}

TEST_F(Updates, RenamesFollowChainsReachTypedValuesAndApplyOnce)
{
    declare(R"("variables": {"gold": "integer", "home": "level", "kinds": {"type": "list", "of": "prefab"}},
        "components": {"mark": {"of": "item"}}, "phases": {"shop": {}})");
    onStart("vars.gold = 5 vars.home = 'yard' vars.kinds = {'crate', 'zone'} me.mark = {of = 'coin'} "
            "game.give(me, 'coin')"
            "game.spawn('crate', {4, 10, 4}, {name = 'old'}) game.setBlock({2, 12, 2}, 'glass[open=true]') "
            "game.setPhase('shop')");
    play(3);
    fs::rename(path / "levels/yard.json", path / "levels/court.json");
    fs::copy(path / "prefabs/crate.json", path / "prefabs/box.json");
    write(
        "blocks.json",
        R"({"blocks": {"rock": {"texture": "rock"}, "pane": {"texture": "rock", "states": ["open"]}, "glass": {"texture": "rock"}}})");
    write("items.json", R"({"items": {"penny": {"texture": "rock"}}})");
    write("rules/a.lua", "on('tick', function() if not game.find('new') then game.spawn('crate', {4, 10, 4}, "
                         "{name = 'new'}) end end)");
    startIn("court",
            R"("variables": {"coins": "integer", "home": "level", "kinds": {"type": "list", "of": "prefab"}},
        "components": {"badge": {"of": "item"}}, "phases": {"store": {}},
        "renamed": {"levels": {"yard": "garden", "garden": "court"}, "variables": {"gold": "coins"}, "prefabs": {"crate": "box"},
            "blocks": {"glass": "pane"}, "items": {"coin": "penny"}, "components": {"mark": "badge"}, "phases": {"shop": "store"}})");
    for (const char* edit : {"", "-- another release"}) {
        write("rules/b.lua", edit);
        Session& now = play();
        EXPECT_THAT(now.open.notices, IsEmpty());
        EXPECT_EQ(now.world().level, "court");
        EXPECT_EQ(now.world().phase, "store");
        EXPECT_EQ(now.variable("coins"), 5);
        EXPECT_EQ(now.variable("home"), "court");
        EXPECT_EQ(now.variable("kinds"), (Value::List{"box", "zone"}));
        EXPECT_EQ(now.component(now.world().player, "badge")["of"], "penny");
        EXPECT_EQ(now.component(now.world().player, "inventory")["stacks"].list()[0]["item"], "penny");
        EXPECT_EQ(now.world().entities.get<Identity>(now.named("old")).prefab, "box");
        EXPECT_EQ(now.world().entities.get<Identity>(now.named("new")).prefab, "crate");
        EXPECT_EQ(now.blockAt({2, 12, 2}), "pane[open=true]");
    }
}

TEST_F(Updates, ARunningTweenFollowsRenames)
{
    declare(R"("components": {"mark": {"n": "number", "of": "item"}})");
    onStart("game.tween(me, {mark = {n = 60, of = 'coin'}}, 1)");
    play(30);
    write("rules/a.lua", "");
    write("items.json", R"({"items": {"penny": {"texture": "rock"}}})");
    declare(R"("components": {"badge": {"n": "number", "of": "item"}},
        "renamed": {"items": {"coin": "penny"}, "components": {"mark": "badge"}})");
    Session& now = play(40);
    EXPECT_EQ(now.component(now.world().player, "badge")["n"].number(), 60);
    EXPECT_EQ(now.component(now.world().player, "badge")["of"], "penny");
}

TEST_F(Updates, TheNamesOfTheNewTypesAndOfRenamedAreChecked)
{
    declare(
        R"("variables": {"home": {"type": "level", "initial": "yrad"}}, "renamed": {"components": {"walker": "x"}})");
    EXPECT_THAT(errorOf([&] { return load(); }),
                testing::AllOf(HasSubstr(R"(no level "yrad")"), HasSubstr("is the engine's")));
    declare(R"("renamed": {"prefabs": {"box": "carte", "a": "b", "b": "a"}})");
    EXPECT_EQ(load()->warnings.size(), 3);
}

TEST_F(Updates, AMapRenamedByHandIsToldOfAndFoundAgainOnceItIsInRenamed)
{
    const std::string variables = R"("variables": {"gold": "integer", "pet": "entity",
        "begun": {"type": "integer", "scope": "level"}})";
    const std::string crate =
        R"(<object id="2" name="pet" x="99" y="99"><properties><property name="prefab" value="crate"/></properties></object>)";
    startIn("a", variables);
    map("a", crate);
    write("rules/a.lua",
          R"(on('start', function() vars.gold = vars.gold + 1 vars.begun = vars.gold if game.tick() == 0 then
        vars.pet = game.find('pet') game.damage(vars.pet, 1) game.player().transform.position = {7, 2, 3} end end))");
    play(5);
    fs::rename(path / "levels/a.tmx", path / "levels/b.tmx");
    startIn("yard", variables);
    EXPECT_THAT(play(5).open.notices, ElementsAre(HasSubstr(R"(no longer has the level "a")")));
    EXPECT_EQ(session->world().level, "yard");
    EXPECT_EQ(placeOf("player"), Vec3(0.5, 10, 0.5));
    EXPECT_THAT(play(5).open.notices, IsEmpty());

    startIn("yard", variables + R"(, "renamed": {"levels": {"a": "b"}})");
    EXPECT_EQ(play(5).world().level, "b");
    EXPECT_EQ(placeOf("player").x, 7);
    EXPECT_EQ(session->variable("gold"), 2);
    EXPECT_EQ(session->variable("begun"), 1);
    EXPECT_EQ(session->component(session->variable("pet").entity(), "health")["points"], 2);
}

TEST_F(Updates, APrefabRenamedByHandIsToldOf)
{
    yard(R"({"prefab": "crate", "at": [5, 10, 5]})");
    play();
    fs::rename(path / "prefabs/crate.json", path / "prefabs/box.json");
    yard(R"({"prefab": "box", "at": [5, 10, 5]})");
    EXPECT_THAT(play().open.notices, ElementsAre(HasSubstr(R"(no longer has the prefab "crate")")));
    EXPECT_EQ(session->world().entities.count(), 2);
}

TEST_F(Updates, AValueIsConvertedOrKeptUnseenUntilItsTypeIsBack)
{
    struct Change {
        const char* from;
        const char* lua;
        const char* to;
        Value converted;
    };
    for (const Change& change :
         std::vector<Change>{{R"({"type": "list", "of": "integer"})", "{1, 2, 3}",
                              R"({"type": "list", "of": "integer", "max": 2})", Value::List{1, 2}},
                             {R"("number")", "2.6", R"("integer")", 3},
                             {R"("integer")", "50", R"({"type": "integer", "max": 9})", 9},
                             {R"("integer")", "7", R"("text")", "7"},
                             {R"("text")", "'12'", R"("integer")", 12},
                             {R"("boolean")", "true", R"("integer")", 1},
                             {R"("integer")", "7", R"({"type": "list", "of": "number"})", Value::List{7.0}},
                             {R"("text")", "'crate'", R"("prefab")", "crate"},
                             {R"("text")", "'abc'", R"({"type": "integer", "initial": 4})", 4},
                             {R"("vector")", "{1, 2, 3}", R"("boolean")", false}}) {
        SCOPED_TRACE(change.to);
        session.reset();
        fs::remove(file);
        const auto typed = [&](const char* type) {
            declare(std::string(R"("variables": {"v": )") + type + '}');
        };
        typed(change.from);
        onStart(std::string("vars.v = ") + change.lua);
        const Value original = play().variable("v");
        typed(change.to);
        EXPECT_EQ(play(3).variable("v"), change.converted);
        typed(change.from);
        EXPECT_EQ(play().variable("v"), original);
    }
}

TEST_F(Updates, TheLastSecondIsNotPlayedAgainUnderNewRules)
{
    declare(R"("variables": {"coins": {"type": "integer", "initial": 100}})");
    write("prefabs/ball.json", R"({"components": {"body": {}}})");
    yard(R"({"prefab": "ball", "at": [3, 12, 3]})");
    write("rules/a.lua", "on('tick', function() if game.tick() == 30 then vars.coins = 70 game.setBlock({1, "
                         "20, 1}, 'rock') end end)");
    const std::uint64_t hash = play(55).open.simulation->hash();
    ASSERT_GT(session->open.simulation->keyframe().inputTail.ticks, 25);

    // Another build may simulate otherwise with the same files.
    const auto sameFiles = std::make_shared<Game>(*load());
    sameFiles->rules.clear();
    session.emplace(file, sameFiles);
    EXPECT_EQ(session->open.simulation->hash(), hash);
    write("rules/a.lua", "");
    EXPECT_EQ(play(0).open.simulation->hash(), hash);
    EXPECT_EQ(play().variable("coins"), 70);
    EXPECT_EQ(session->blockAt({1, 20, 1}), "rock");
}

TEST_F(Updates, HoweverATimelineIsRetimedEachCueIsRaisedOnce)
{
    declare(R"("variables": {"heard": "text"})");
    write("rules/a.lua", "on('start', function() game.playTimeline('t') end) on('cue', function(event) "
                         "vars.heard = vars.heard .. event.name end)");
    checkProperty(12, 1, [&](Random& random, int) -> std::string {
        session.reset();
        fs::remove(file);
        for (const int ticks : {random.between(1, 50), random.between(0, 3), random.between(0, 10), 200}) {
            const int tenths = random.between(11, 20);
            std::string cues;
            for (const char* name : {"a", "b", "b", "c"})
                cues += std::string(R"({"name": ")") + name + R"(", "at": )" +
                        numberText(random.between(0, tenths) / 10.0) + "},";
            write("timelines/t.json",
                  R"({"seconds": )" + numberText(tenths / 10.0) + R"(, "cues": [)" + cues + "]}");
            play(ticks);
        }
        std::string heard = session->variable("heard").text();
        std::ranges::sort(heard);
        return heard == "abbc" ? "" : heard;
    });
}

TEST_F(Updates, TheReportPartsLossesFromChanges)
{
    declare(R"("variables": {"gold": "integer", "hat": "boolean", "bag": {"type": "list", "of": "item"}})");
    yard(R"({"prefab": "crate", "at": [5, 10, 5]})");
    const auto before = load();
    EXPECT_THAT(compareReleases(*before, *before).changes, IsEmpty());
    EXPECT_THAT(compareReleases(*barrage(), *barrage()).changes, IsEmpty());

    declare(
        R"("variables": {"coins": "integer", "cap": "boolean", "bag": {"type": "list", "of": "item", "max": 4}},
        "renamed": {"variables": {"gold": "coins"}})");
    write("prefabs/crate.json", R"({"components": {"health": {"most": 3, "rest": 2}}})");
    yard(R"({"prefab": "crate", "at": [6, 12, 5], "components": {"health": {"most": 7}}},
        {"prefab": "zone", "at": [6, 12, 5]})",
         11);
    const UpdateReport report = compareReleases(*before, *load());
    EXPECT_THAT(report.losses, ElementsAre(HasSubstr(R"("renamed": {"variables": {"hat": "cap"}})"),
                                           HasSubstr(R"("bag" is cut to 4)")));
    EXPECT_THAT(report.changes,
                ElementsAre(HasSubstr(R"("gold" is renamed to "coins")"),
                            HasSubstr(R"("crate" loses "hitbox")"), HasSubstr("health.rest from 0 to 2"),
                            HasSubstr(R"("crate" at 6, 12, 5 that changes health.points from 3 to 7)"),
                            HasSubstr("changes health.most from 3 to 7"), HasSubstr("changes health.rest"),
                            HasSubstr(R"(gains 1 of "zone")"), HasSubstr(R"(moves 1 of "crate")"),
                            HasSubstr("has other ground")));
    EXPECT_THAT(compareReleases(*before, *barrage()).losses, Contains(HasSubstr("no save will be found")));
}

} // namespace
} // namespace lapidary::test
