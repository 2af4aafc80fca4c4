#include "core/Files.h"
#include "engine/storage/Saved.h"
#include "gameplay/survival/Inventory.h"
#include "storage/Packing.h"
#include "storage/WorldStore.h"

namespace lapidary::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// It uses every kind of state that there is.
constexpr auto busyRules = R"(
    on('start', function() game.startTimer('wave', 0.7, {repeats = true, data = {by = game.player()}}) end)
    on('timer', function(event)
        local at = event.data.by.transform.position
        local crate = game.spawn(math.random(2) == 1 and 'crate' or 'zone', {at.x + math.random(), at.y, at.z})
        crate.mark = {owner = event.data.by, when = game.seconds()}
        table.insert(vars.log, {who = crate, roll = math.random()})
        game.setBlock({math.random(-200, 200), 12, math.random(-9, 9)}, 'glass[open=true]')
        game.give(game.player(), 'coin')
    end)
    on('collision', 'crate', function(event) game.damage(event.entity, 2) end)
    on('triggerLeave', function(event) vars.left = vars.left + 1 game.remove(event.trigger) end)
    on('death', 'crate', function(event) game.remove(event.entity) end)
    on('action', 'hop', function() if math.random(4) == 1 then game.setLevel('yard') end end)
    on('release', 'hop', function() while true do vars.spins = vars.spins + 1 end end)
    on('phaseEnter', 'rest', game.checkpoint))";

TEST_F(Saved, ResumingAtAnyTickEqualsNeverStopping)
{
    declare(R"("actions": {"hop": {}}, "components": {"mark": {"owner": "entity", "when": "number"}},
        "variables": {"left": {"type": "integer", "scope": "level"}, "spins": "integer",
            "log": {"type": "list", "of": {"type": "record", "fields": {"who": "entity", "roll": "number"}}}},
        "phases": {"playing": {"next": [{"to": "rest", "when": "phaseSeconds > 3"}]},
            "rest": {"runs": false, "next": [{"to": "playing", "when": "phaseSeconds > 0.5"}]}})");
    write("rules/busy.lua", busyRules);
    constexpr int lastTick = 900;
    for (const auto& game : {load(), wildlands()}) {
        Session whole({}, game);
        std::vector<std::uint64_t> hashes{whole.open.simulation->hash()};
        while (whole.world().tick < lastTick) {
            whole.playTo(whole.world().tick + 1);
            hashes.push_back(whole.open.simulation->hash());
        }
        ASSERT_NE(whole.world().terrain.editHash(), 0);
        checkProperty(2, 1, [&](Random& random, int) -> std::string {
            std::filesystem::remove(file);
            for (int stop = 0; stop < lastTick; stop += random.between(1, 250)) {
                Session part(file, game);
                part.playTo(stop);
                if (part.open.simulation->hash() != hashes[stop] || !part.open.notices.empty() ||
                    !part.save().empty())
                    return "it differs at tick " + std::to_string(stop);
            }
            return "";
        });
    }
}

TEST_F(Saved, EveryEditComesBackWhetherItsColumnWasLoadedOrNot)
{
    checkProperty(4, 80, [&](Random& random, int steps) -> std::string {
        std::filesystem::remove(file);
        std::map<BlockPos, std::string> edits;
        auto session = std::make_unique<Session>(file, load());
        for (int step = 0; step < steps; ++step) {
            const BlockPos pos{random.between(-3, 3) * 70, random.between(0, 255), random.between(0, 1)};
            session->set(pos, (edits[pos] = random.chance(0.5F) ? "glass[open=true]" : "air").c_str());
            session->world().terrain.stream({random.between(-15, 15), 0}, 2);
            if (random.chance(0.2F))
                session->open.simulation->save();
            if (random.chance(0.1F) || step == steps - 1) {
                session->save();
                const auto game = session->world().game;
                session.reset();
                session = std::make_unique<Session>(file, game);
            }
        }
        return std::ranges::all_of(
                   edits, [&](const auto& edit) { return session->blockAt(edit.first) == edit.second; })
                   ? ""
                   : "an edit was lost";
    });
}

TEST_F(Saved, TheTerrainStaysWhenTheGamesBiomesChange)
{
    const auto surface = [](Session& session) {
        session.world().terrain.require({40, 40}, 1);
        return session.world().terrain.columns().find({40, 40})->hash();
    };
    std::uint64_t before = 0;
    {
        Session first(file, wildlands());
        before = surface(first);
    }
    Session second(file, flatland());
    EXPECT_EQ(surface(second), before);
    Session fresh({}, flatland());
    EXPECT_NE(surface(fresh), before);
}

TEST_F(Saved, WhatTheGameNoLongerDefinesIsKeptUntilItComesBack)
{
    const std::string declarations =
        R"("variables": {"gold": "integer"}, "components": {"mark": {"n": "integer"}})";
    declare(declarations);
    write("rules/a.lua", "on('start', function() vars.gold = 7 game.player().mark = {n = 3} "
                         "game.give(game.player(), 'coin', 4) end)");
    const auto original = load();
    {
        Session session(file, original);
        session.open.simulation->step();
        session.set({3, 10, 3}, "glass[open=true]");
        session.save();
    }

    declare("");
    write("rules/a.lua", "");
    write("blocks.json",
          R"({"blocks": {"aaa": {"texture": "rock"}, "rock": {"texture": "rock", "states": ["axis"]}}})");
    write("items.json", R"({"items": {}})");
    {
        Session session(file, load());
        EXPECT_THAT(session.open.notices,
                    ElementsAre(HasSubstr(R"(the variable "gold")"), HasSubstr(R"(the component "mark")"),
                                HasSubstr(R"(no longer defines "coin", "glass")")));
        EXPECT_EQ(session.blockAt({3, 9, 3}), "rock[axis=y]");
        EXPECT_TRUE(session.world().blocks()[session.world().terrain.block({3, 10, 3})].solid);
        session.set({3, 11, 3}, "rock[axis=x]");
        session.save();
    }

    Session session(file, original);
    EXPECT_THAT(session.open.notices, IsEmpty());
    EXPECT_EQ(session.blockAt({3, 10, 3}), "glass[open=true]");
    EXPECT_EQ(session.blockAt({3, 11, 3}), "rock");
    EXPECT_EQ(session.world().variables[0], 7);
    const Entities& entities = session.world().entities;
    EXPECT_EQ(Value(ownComponentsOf(entities, session.world().player, *original))["mark"]["n"], 3);
    EXPECT_EQ(original->items[entities.get<Inventory>(session.world().player).stacks[0].item].name, "coin");
}

TEST_F(Saved, WhatIsNotOursToOpenIsRefusedAndLeftUntouched)
{
    const auto refusal = [&](const std::shared_ptr<const Game>& game) {
        const std::string before = readFile(file, 1);
        std::string message = errorOf([&] { return Session(file, game).save(); });
        EXPECT_EQ(readFile(file, 1), before);
        return message;
    };
    {
        const Session holder(file, load());
        EXPECT_THAT(errorOf([&] { return WorldFile(file); }), HasSubstr(".world: is already open elsewhere"));
        EXPECT_THAT(errorOf([&] { return WorldStore::remove(file), 0; }), HasSubstr("already open"));
    }
    EXPECT_THAT(refusal(wildlands()), HasSubstr(R"(is a world of the game "tiny", not of "wildlands")"));
    tamper("PRAGMA user_version = 3");
    EXPECT_THAT(refusal(load()), HasSubstr("has format 3, and this version of Lapidary reads up to 2"));
    tamper("PRAGMA application_id = 7");
    EXPECT_THAT(refusal(load()), HasSubstr("is not a world of Lapidary"));
    writeFileAtomically(file, std::string(5000, 'x'));
    EXPECT_THAT(refusal(load()), HasSubstr("is not a world of Lapidary"));
}

TEST_F(Saved, GoingBackToACheckpointRestoresItsTickWhateverWasSavedSince)
{
    write("rules/a.lua", R"(on('tick', function()
        game.setBlock({game.tick() * 3, 20, 0}, 'glass')
        if game.tick() == 9 then game.checkpoint() end
    end))");
    std::uint64_t hash = 0;
    {
        Session session(file, load());
        session.playTo(10);
        hash = session.open.simulation->hash();
        session.playTo(40);
        session.save();
        session.file.restoreCheckpoint();
    }
    Session session(file, load());
    EXPECT_EQ(session.open.simulation->hash(), hash);
    EXPECT_EQ(session.blockAt({27, 20, 0}), "glass[open=false]");
    EXPECT_EQ(session.blockAt({30, 20, 0}), "air");
}

TEST_F(Saved, TheProfileOutlastsWorldsAndWinsOverWhatAnOldOneRemembers)
{
    declare(R"("variables": {"runs": {"type": "integer", "scope": "profile"}})");
    write("rules/a.lua", "on('start', function() vars.runs = vars.runs + 1 end)");
    const auto runsIn = [&](const char* name, int ticks) {
        const auto game = load();
        Profile profile(folder.path() / "deep/profile.db", game);
        std::vector<std::string> notices;
        profile.load(notices);
        Session session(folder.path() / name, game, &profile);
        if (ticks > 0)
            session.open.simulation->step(session.open.firstActions);
        session.save();
        return profile.values()[0];
    };
    EXPECT_EQ(runsIn("a", 1), 1);
    EXPECT_EQ(runsIn("b", 1), 2);
    EXPECT_EQ(runsIn("a", 0), 2);
    EXPECT_EQ(runsIn("a", 1), 2);
}

TEST_F(Saved, TheShelfTakesAnyNameAsText)
{
    const WorldStore store(folder.path() / "worlds");
    const std::string name = "../Мир'); DROP TABLE states; --";
    const std::filesystem::path first = store.pathFor(name);
    EXPECT_EQ(first.parent_path(), folder.path() / "worlds");
    Session(first, load()).playTo(ticksBetweenSaves);
    WorldStore::rename(first, name);
    store.duplicate(first, name);
    writeFileAtomically(folder.path() / "worlds/junk.world", std::string(999, 'x'));

    std::vector entries = store.list();
    ASSERT_EQ(entries.size(), 3);
    EXPECT_THAT(entries[2].problem, HasSubstr("is not a world"));
    for (const WorldStore::Entry& entry : entries) {
        EXPECT_TRUE(
            !entry.problem.empty() ||
            (entry.summary.name == name && Session(entry.path, load()).world().tick == ticksBetweenSaves));
        WorldStore::remove(entry.path);
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "worlds"));
}

TEST(Packing, ValuesComeBackAndCutOnesAreRefused)
{
    const Value value =
        Value::Record{{"a", Value::List{-1, 0.1, "ü", Entity{7, 9}, Value(), true}}, {"", Value::Record()}};
    const std::string bytes = packValue(value);
    EXPECT_EQ(unpackValue(bytes), value);
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_EQ(errorOf([&] { return unpackValue(bytes.substr(0, size)); }), "it ends too soon");
    EXPECT_THAT(errorOf([] { return decompress(compress(std::string(1001, 'x')), 1000); }),
                HasSubstr("size"));
}

} // namespace

} // namespace lapidary::test
