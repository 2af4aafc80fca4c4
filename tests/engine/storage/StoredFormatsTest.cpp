#include "authoring/document/Recovery.h"
#include "content/MapLevel.h"
#include "content/achievements/Achievements.h"
#include "content/timelines/Timeline.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "engine/storage/Saved.h"
#include "formats/tiled/TiledFile.h"
#include "gameplay/bodies/BodyVoxels.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/dialogue/Dialogue.h"
#include "gameplay/survival/Inventory.h"
#include "sim/Commands.h"
#include "sim/history/TimeMachine.h"
#include "sim/rules/Rules.h"
#include "storage/Packing.h"

/// tests/formats/README.md tells how the files came about.

namespace lapidary::test {
namespace {

/// A copy of one folder of tests/formats, since opening a file may write to it.
struct StoredCopy {
    explicit StoredCopy(const std::filesystem::path& original)
    {
        std::filesystem::copy(original, folder.path(), std::filesystem::copy_options::recursive);
        game = loadGame(pathOf("game"), checkRules);
    }

    [[nodiscard]] std::filesystem::path pathOf(const char* name) const { return folder.path() / name; }
    [[nodiscard]] std::string bytesOf(const char* name) const { return readFile(pathOf(name), 1); }
    [[nodiscard]] std::size_t variable(const char* name) const
    {
        return game->variables.require(name, "variable");
    }

    TemporaryFolder folder;
    std::shared_ptr<const Game> game;
};

/// Nothing if there is no such entity, or it lacks the component.
Value storedComponent(const World& world, const char* name, const char* component)
{
    for (const Entity entity : world.entities.all()) {
        if (const auto* identity = world.entities.find<Identity>(entity); identity && identity->given == name)
            return readComponent(world.entities, entity,
                                 world.game->components.require(component, "component"), *world.game);
    }
    return {};
}

void expectTwoStoredPeals(const Value& peals)
{
    ASSERT_EQ(peals.list().size(), 2);
    EXPECT_EQ(peals.list()[1]["count"].integer(), 2);
    EXPECT_TRUE(peals.list()[1]["loud"].flag());
    EXPECT_EQ(peals.list()[1]["pitch"].number(), 0.5);
}

/// What the world and the replay both end in.
void expectStoredEnd(const StoredCopy& stored, World& world)
{
    const auto block = [&](BlockPos pos) { return world.blocks().describe(world.terrain.block(pos)); };
    EXPECT_EQ(block({-20, 60, 1}), "ledge[half=top]");
    EXPECT_EQ(block({-20, 60, 2}), "ledge[half=top]");
    EXPECT_EQ(block({0, 49, -2}), "lamp");
    EXPECT_EQ(block({4, 48, 0}), "moss");
    EXPECT_EQ(block({8, 47, 8}), "rock");

    EXPECT_EQ(world.variables[stored.variable("rings")].integer(), 2);
    EXPECT_EQ(world.variables[stored.variable("purse")].integer(), 50);
    EXPECT_EQ(world.variables[stored.variable("motto")].text(), "Ding dong, süße Glocke");
    expectTwoStoredPeals(world.variables[stored.variable("peals")]);

    const auto* bell = world.entities.find<Identity>(world.variables[stored.variable("lastBell")].entity());
    ASSERT_NE(bell, nullptr);
    EXPECT_EQ(bell->given, "bell2");
    EXPECT_EQ(storedComponent(world, "bell2", "chime")["note"].integer(), 3);
    EXPECT_EQ(storedComponent(world, "north", "health")["points"].integer(), 5);
    const auto* inventory = world.entities.find<Inventory>(world.player);
    ASSERT_NE(inventory, nullptr);
    ASSERT_GE(inventory->stacks.size(), 2);
    EXPECT_EQ(inventory->stacks[0].count, 4);
    EXPECT_EQ(world.game->items[inventory->stacks[1].item].name, "coin");
    EXPECT_EQ(inventory->stacks[1].count, 3);

    EXPECT_EQ(world.level, "yard");
    EXPECT_EQ(world.phase, "ringing");
    EXPECT_EQ(bulletsOf(world).count(), 12);
    EXPECT_EQ(world.grants.size(), 1);
    ASSERT_EQ(world.timers.size(), 2);
    EXPECT_EQ(world.timers[1].data["rings"].number(), 2);
    ASSERT_EQ(world.timelines.size(), 1);
    EXPECT_EQ(world.timelines[0].timeline, "banner");
}

TEST(StoredFormats, EachGameLoadsAndEachOfItsLevelsRuns)
{
    for (const std::filesystem::path& original : storedFormatFolders()) {
        SCOPED_TRACE(pathText(original));
        const StoredCopy stored(original);
        const Game& game = *stored.game;
        EXPECT_THAT(game.warnings, testing::IsEmpty());
        EXPECT_EQ(game.id, "relic");
        EXPECT_EQ(game.recipes.size(), 1);
        EXPECT_EQ(game.spawnRules.size(), 1);
        EXPECT_EQ(game.models.size(), 2);
        EXPECT_EQ(game.sounds.size(), 2);
        EXPECT_TRUE(game.structures.indexOf("cairn").has_value());
        EXPECT_EQ(game.translations.at("de").at("The yard").at("other"), "Der Hof");
        EXPECT_EQ(game.timelines[game.timelines.require("banner", "timeline")].timeline->elements.size(), 1);

        const auto noteIn = [&](const char* level, const char* entity) {
            WorkerPool workers(0);
            const StartOptions start{.level = game.levels.require(level, "level"), .viewRadius = 2};
            Simulation simulation(stored.game, start, workers);
            simulation.step();
            return storedComponent(simulation.world(), entity, "chime")["note"].integer();
        };
        EXPECT_EQ(noteIn("garden", "gate"), 4);
        EXPECT_EQ(noteIn("cellar", "alarm"), 1);
    }
}

TEST(StoredFormats, EachWorldOpensAsItWasLeftAndGoesBackToItsCheckpoint)
{
    for (const std::filesystem::path& original : storedFormatFolders()) {
        SCOPED_TRACE(pathText(original));
        const StoredCopy stored(original);
        const std::filesystem::path path = stored.pathOf("yard.world");
        const WorldSummary summary = WorldFile::peek(path);
        EXPECT_EQ(summary.game, "relic");
        EXPECT_EQ(summary.seed, 7);
        EXPECT_THAT(summary.thumbnail, testing::StartsWith("\x89PNG"));
        {
            Session session(path, stored.game);
            EXPECT_TRUE(session.open.resumed);
            EXPECT_THAT(session.open.notices, testing::IsEmpty());
            expectStoredEnd(stored, session.world());
            session.playTo(session.world().tick + 10);
            EXPECT_EQ(session.save(), "");
        }
        WorldFile(path).restoreCheckpoint();
        Session session(path, stored.game);
        EXPECT_EQ(session.world().variables[stored.variable("rings")].integer(), 1);
        EXPECT_EQ(session.blockAt({-20, 60, 1}), "ledge[half=top]");
        EXPECT_EQ(session.blockAt({-20, 60, 2}), "air");
    }
}

TEST(StoredFormats, EachProfileHasItsVariablesAndAchievements)
{
    for (const std::filesystem::path& original : storedFormatFolders()) {
        SCOPED_TRACE(pathText(original));
        const StoredCopy stored(original);
        Profile profile(stored.pathOf("profile.db"), stored.game);
        std::vector<std::string> notices;
        profile.load(notices);
        EXPECT_THAT(notices, testing::IsEmpty());
        expectTwoStoredPeals(profile.values()[stored.variable("peals")]);

        const auto record = [&](const char* id) {
            return profile.achievementProgress()
                .records()[achievementsOf(*stored.game).all.require(id, "achievement")];
        };
        EXPECT_EQ(profile.achievementProgress().earned(), 1);
        EXPECT_EQ(profile.achievementProgress().points(), 15);
        EXPECT_NE(profile.achievementProgress().ticksPlayed, 0);
        EXPECT_NE(record("first_ring").earnedAt, 0);
        EXPECT_EQ(record("ringer")[1].value, 2);
        EXPECT_THAT(record("mason")[1].members, testing::ElementsAre("lamp"));
        // The reward has gone to the stored world.
        EXPECT_TRUE(profile.claimRewards("another").empty());
    }
}

TEST(StoredFormats, EachReplayPlaysAndEndsWhereItsWorldDoesButForItsBodies)
{
    for (const std::filesystem::path& original : storedFormatFolders()) {
        SCOPED_TRACE(pathText(original));
        const StoredCopy stored(original);
        Replay replay = ReplayReader(stored.pathOf("yard.replay")).read(*stored.game);
        EXPECT_TRUE(replay.isWhole);
        EXPECT_THAT(replay.notices, testing::Each(testing::HasSubstr("was made by version")));
        WorkerPool workers(0);
        Simulation simulation(std::move(replay.start), 2, workers);
        TimeMachine machine(simulation);
        machine.follow(replay.script);
        while (machine.stepOn()) {
        }
        const std::optional divergence = machine.divergence();
        // Bodies move a little differently from those that were recorded.
        EXPECT_EQ(divergence ? divergence->describe() : "", "diverges at tick 21, in transform, body");
        expectStoredEnd(stored, simulation.world());
        const Session saved(stored.pathOf("yard.world"), stored.game);
        EXPECT_THAT(splitWords(Fingerprint::of(simulation.world())
                                   .differenceFrom(Fingerprint::of(saved.open.simulation->world())),
                               ", "),
                    testing::IsSubsetOf({"transform", "body", "solver"}));
    }
}

/// Plays on from where the world and the replay of a folder's `features` end, until all that they had begun
/// is done.
void expectFeaturesToGoOn(Simulation& simulation)
{
    World& world = simulation.world();
    const auto variable = [&](const char* name) {
        return world.variables[world.game->variables.require(name, "variable")];
    };
    EXPECT_EQ(variable("friends").entry("Mara"), 3);
    EXPECT_EQ(variable("step"), 1);
    EXPECT_NE(world.playerAt(2), Entity{});
    EXPECT_EQ(world.sounds.size() + world.weathers.size() + world.skyChanges.size(), 3);
    EXPECT_EQ(world.entities.countOf<BodyVoxels>(), 1);
    EXPECT_NE(storedComponent(world, "lamp", "attached")["to"].entity(), Entity{});
    const Value turned = storedComponent(world, "door", "joint")["travel"];
    EXPECT_GT(turned.number(), 10);

    simulation.step(std::vector<Action>{{.kind = actions::advanceDialogue, .x = 1}});
    for (int tick = 0; tick < 30 * ticksPerSecond; ++tick)
        simulation.step();
    EXPECT_EQ(variable("answer"), "paid 7");
    EXPECT_EQ(variable("step"), 2);
    EXPECT_EQ(variable("rung"), true);
    EXPECT_EQ(storedComponent(world, "flag", "figure")["size"].number(), 3);
    EXPECT_NE(storedComponent(world, "door", "joint")["travel"], turned);

    simulation.step(std::vector{commandAction(*world.game, "level shed")});
    simulation.step();
    EXPECT_EQ(storedComponent(world, "hatch", "figure")["size"].number(), 2);
    EXPECT_TRUE(world.entities.isAlive(storedComponent(world, "lever", "opens")["door"].entity()));
    EXPECT_EQ(world.terrain.source()->map()->map()->layers().front().node->cells.at({2, 2}), 2);
}

TEST(StoredFormats, WhatEachFeatureHadBegunGoesOn)
{
    const std::vector folders = storedFormatFolders();
    for (const std::filesystem::path& original : folders | std::views::drop(1)) {
        SCOPED_TRACE(pathText(original));
        const StoredCopy stored(original / "features");
        Session session(stored.pathOf("vault.world"), stored.game);
        EXPECT_THAT(session.open.notices, testing::IsEmpty());
        expectFeaturesToGoOn(*session.open.simulation);

        Replay replay = ReplayReader(stored.pathOf("vault.replay")).read(*stored.game);
        Simulation simulation(std::move(replay.start), 2, session.workers);
        while (simulation.world().tick < replay.script->last)
            simulation.step(replay.script->actionsAt(simulation.world().tick));
        expectFeaturesToGoOn(simulation);
    }
}

TEST(StoredFormats, EachUnsavedDocumentHasItsEditAndKnowsTheFileThatItBeganAs)
{
    for (const std::filesystem::path& original : storedFormatFolders()) {
        SCOPED_TRACE(pathText(original));
        const Unsaved unsaved = readRecovery(original / "bells.unsaved");
        const std::string saved = readFile(original / "game/rules/bells.lua", 1);
        const std::filesystem::path document = "/relic/rules/bells.lua";
        EXPECT_EQ(unsaved.document, document);
        EXPECT_EQ(unsaved.files, (UnsavedFiles{{document, "-- unsaved\n" + saved}}));
        EXPECT_EQ(unsaved.seen, (FileHashes{{document, Hasher::of(saved)}}));
    }
}

/// If this fails, add a folder to tests/formats.
TEST(StoredFormats, TheNewestHasTheVersionsThatAreWrittenNow)
{
    const StoredCopy stored(storedFormatFolders().back());
    EXPECT_THAT(stored.bytesOf("game/game.json"),
                testing::HasSubstr(R"("format": )" + std::to_string(gameFormat) + ","));
    EXPECT_THAT(stored.bytesOf("game/levels/garden.tmx"),
                testing::HasSubstr(R"(format" type="int" value=")" + std::to_string(mapFormat) + '"'));
    EXPECT_EQ(stored.bytesOf("yard.replay").substr(replayMark.size(), 4), littleEndianBytes(replayFormat, 4));
    const Unsaved unsaved = readRecovery(stored.pathOf("bells.unsaved"));
    writeRecovery(stored.folder.path(), unsaved);
    EXPECT_EQ(readFile(recoveryFileOf(stored.folder.path(), unsaved.document), 1),
              stored.bytesOf("bells.unsaved"));

    {
        Profile profile(stored.pathOf("new.db"), stored.game);
        Session session(stored.pathOf("new.world"), stored.game, &profile);
        session.playTo(2);
        ASSERT_EQ(session.save(), "");
    }
    // Where the header of an SQLite file has its `user_version`.
    const auto versionOf = [&](const char* name) { return stored.bytesOf(name).substr(60, 4); };
    EXPECT_EQ(versionOf("yard.world"), versionOf("new.world"));
    EXPECT_EQ(versionOf("profile.db"), versionOf("new.db"));

    Database world(stored.pathOf("yard.world"), {"world", 0x4C617057, 99, ""}, Database::Access::Shared);
    const std::string state = world.run("SELECT data FROM states WHERE slot = 0").at(0).at(0).text();
    EXPECT_EQ(unpackValue(decompress(state, 1 << 20))["generator"].integer(), generatorVersion);
}

} // namespace
} // namespace lapidary::test
