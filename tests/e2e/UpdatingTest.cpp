#include "core/Draft.h"
#include "core/Version.h"
#include "e2e/CommandLine.h"
#include "e2e/Devices.h"
#include "gameplay/character/Walker.h"
#include "storage/Packing.h"
#include "storage/WorldStore.h"

namespace lapidary::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Releasing : public CommandLine {
protected:
    Releasing() { fs::copy(tiny.path, here / "game", fs::copy_options::recursive); }

    void put(const std::string& file, std::string_view text) const
    {
        makeFolder((here / file).parent_path());
        writeFileAtomically(here / file, text);
    }

    const fs::path here = toPath(folder.path());
    TinyGame tiny;
};

TEST_F(Releasing, CheckListsWhatAnUpdateDoesAndWarnsOfCopiedRules)
{
    fs::copy(here / "game", here / "old", fs::copy_options::recursive);
    EXPECT_THAT(run("check game --against old").out, HasSubstr("changes nothing"));
    fs::rename(here / "game/prefabs/zone.json", here / "game/prefabs/area.json");
    put("game/rules/a.lua", "on('start', print)\n");
    put("game/rules/a copy.lua", "\xEF\xBB\xBF-- older\r\non('start',  print)\r\n");
    put("game/rules/b.lua", "-- to do");
    put("game/rules/c.lua", "-- to do");
    const Result result = run("check game --against old");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out,
                AllOf(HasSubstr("What players will lose:"), HasSubstr(R"({"prefabs": {"zone": "area"}})")));
    EXPECT_EQ(result.error,
              "game/rules/a.lua:1: warning: it is a copy of rules/a copy.lua, so their rules run twice\n");
}

TEST_F(Releasing, NoOutputLandsOnAnInputOrOnAnotherOutput)
{
    put("game/levels/cave.tmx",
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"/>)");
    put("game/timelines/t.json",
        R"({"elements": [{"name": "a", "components": {"image": {"file": "assets/f1.png"}}}]})");
    fs::copy(here / "game/assets/textures/rock.png", here / "game/assets/f1.png");
    ASSERT_EQ(run("simulate game --ticks 5 --world a --record r").status, 0);
    fs::create_symlink("a", here / "link");
    const auto contents = [&] {
        std::map<fs::path, std::string> all;
        for (const fs::path& file : fs::recursive_directory_iterator(here))
            all[file] = fs::is_regular_file(file) ? readFile(file, 9) : "";
        return all;
    };
    const auto before = contents();
    for (const char* twice :
         {"simulate game --ticks 5 --world new --record ./new",
          "simulate game --ticks 5 --world a --record link", "play game --world a --screenshot a"})
        expectOneLine(2, twice, "name the same file");
    for (const char* onInput :
         {"export game cave -o game/levels/cave.tmx", "replay r --screenshot r",
          "play game --screenshot game/assets/textures/rock.png",
          "render game/levels/yard.json -o game/assets/textures/rock.png",
          "render game/timelines/t.json -o game/assets/f#.png", "design game --screenshot game/assets/f1.png",
          "edit game --screenshot game/game.json"})
        expectOneLine(1, onInput, "is not written over");
    EXPECT_TRUE(contents() == before);
}

TEST_F(Releasing, AfterAKilledImportTheNextGivesWhatOneAloneWould)
{
    std::string tilesets;
    for (int index = 1; index <= 60; ++index) {
        const std::string name = std::to_string(index);
        put("art/" + name + ".tsx",
            R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="0" columns="0"/>)");
        tilesets += R"(<tileset firstgid=")" + name + R"(" source=")" + name + R"(.tsx"/>)";
    }
    put("art/cave.tmx",
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">)" + tilesets +
            "</map>");
    const auto filesIn = [&](const char* game) {
        std::set<fs::path> files;
        for (const fs::path& file : fs::recursive_directory_iterator(here / game))
            files.insert(file.lexically_relative(here / game));
        return files;
    };
    fs::copy(here / "game", here / "clean", fs::copy_options::recursive);
    ASSERT_EQ(run("import art/cave.tmx --into clean").status, 0);

    QProcess killed;
    start(killed, "import art/cave.tmx --into game");
    while (!fs::exists(here / "game/assets/maps/cave/1.tsx") && !killed.waitForFinished(0))
        std::this_thread::yield();
    killed.kill();
    killed.waitForFinished();
    // On a fast disk it may have finished, and then the second is refused.
    const bool hasFinished = fs::exists(here / "game/levels/cave.tmx");
    EXPECT_EQ(run("import art/cave.tmx --into game").status, hasFinished ? 1 : 0);
    EXPECT_EQ(filesIn("game"), filesIn("clean"));
}

TEST_F(Releasing, AReplayHoldsNoPathFindsItsGameAndFailsToVerifyOnceDamaged)
{
    makeFolder(here / "far/away");
    fs::rename(here / "game", here / "far/away/secret");
    ASSERT_EQ(run("simulate far/away/secret --ticks 200 --record r").status, 0);
    EXPECT_EQ(run("replay r --verify").status, 0);
    expectOneLine(1, "replay r --verify", "name its folder with --game", "XDG_DATA_HOME=/nowhere");

    const std::string bytes = readFile(here / "r", 1);
    const std::string name = "r";
    ByteReader rest(bytes, name);
    for (rest.take(replayMark.size() + 4); !rest.isAtEnd();) {
        const std::uint64_t size = rest.littleEndian(4);
        rest.take(8);
        EXPECT_THAT(decompress(rest.take(size), 1 << 20), Not(HasSubstr("secret")));
    }
    const auto game = tiny.load();
    const Value rules = Value::List{Value::Record{{"file", pathText(tiny.path / "rules/a.lua")}}};
    EXPECT_EQ(rulesForReplay(rules, *game).list()[0]["file"], "rules/a.lua");
    EXPECT_EQ(rulesFromReplay(rulesForReplay(rules, *game), *game), rules);

    std::string flipped = bytes;
    flipped[flipped.size() - 60] ^= 1;
    for (const std::string& damaged : {flipped, bytes.substr(0, bytes.size() - 60)}) {
        put("r", damaged);
        const Result result = run("replay r --verify --json");
        EXPECT_EQ(result.status, 1);
        EXPECT_EQ(result.json()[u"complete"], false);
    }
}

TEST_F(Releasing, PackShipsWhatTheGameUsesAsAmendedAndListsTheRest)
{
    const std::string png = readFile(tiny.path / "assets/textures/rock.png", 1);
    put("game/screens/Hud.qml", R"(import QtQuick
        import "../parts"
        Item { property int n; Part {} Image { source: "game:/flags/" + n + ".png" } Image { source: "../my%20logo.png" }
               property url table: "table.csv" } // "notes.txt")");
    const std::vector<std::string> shipped{"flags/1.png",         "my logo.png",    "assets/ui/a.png",
                                           "screens/table.csv",   "parts/Part.qml", "CREDITS.txt",
                                           "docs/deep/manual.pdf"};
    const std::vector<std::string> leftOut{
        "notes.txt",     "assets/hero.blend",     "levels/yard.json.bak", "mine.world",  "concept.png",
        "flags/all.xcf", "assets/ui/a-draft.png", "docs/secret.txt",      "source/a.png"};
    for (const std::vector<std::string>& files : {shipped, leftOut}) {
        for (const std::string& file : files)
            put("game/" + file, file.ends_with(".qml") ? "import QtQuick\nItem {}" : png);
    }
    put("game/.packignore", "\xEF\xBB\xBF# ours\r\n*-draft.*\r\n!CREDITS.txt \r\n!/docs/\r\nsecret.*\r\n");
    // As a killed run leaves it.
    put("out/.lapidary-draft-1/new/game/game.json", "");
    const Result result = run("pack game -o out");
    ASSERT_EQ(result.status, 0) << result.error;
    for (const std::string& file : shipped)
        EXPECT_TRUE(fs::exists(here / "out/game" / file)) << file;
    for (const std::string& file : leftOut) {
        EXPECT_FALSE(fs::exists(here / "out/game" / file)) << file;
        EXPECT_THAT(result.out, HasSubstr("  " + (file == "source/a.png" ? "source/" : file) + '\n'));
    }
    EXPECT_THAT(result.error, HasSubstr(R"(leaves out "assets/ui/a-draft.png", which the game may use)"));
    EXPECT_FALSE(clearLeftovers(here / "out"));
    EXPECT_THAT(readFile(here / "out/licences/README.txt", 1),
                AllOf(HasSubstr(programVersion()), HasSubstr(programCommit()), Not(HasSubstr("apt-get"))));

    put("game/.packignore", "textures/");
    expectOneLine(1, "pack game -o out", "needs a file that is left out");
}

TEST_F(ShellFixture, TheWorldListRestoresAWorldAndTheProfileAsTheyWereBeforeAnUpdate)
{
    tiny.declare(R"("variables": {"gold": "integer", "best": {"type": "integer", "scope": "profile"}})");
    const auto release = [&](const std::string& gold, const char* button) {
        tiny.write("rules/a.lua",
                   "on('tick', function() vars.gold = " + gold + " vars.best = vars.gold end)");
        open(tiny.path);
        click(button);
        ASSERT_TRUE(reaches("Hud"));
        input("key Escape");
        click("Save and leave");
    };
    release("500", "Play");
    release("1", "Continue");
    for (const char* name : {"Saved games", "Options for Game 1", "Restore a backup", "Before an update",
                             "Profile backups", "Before an update"})
        click(name);
    shell.reset();
    const fs::path world = WorldStore(userFolderOf("tiny") / "worlds").list().at(0).path;
    EXPECT_EQ(WorldFile::peekState(world)["variables"]["gold"], 500);
    EXPECT_EQ(WorldStore::backupsOf(world).size(), 3);
    Profile profile(profileFileOf("tiny"), tiny.load());
    std::vector<std::string> notices;
    profile.load(notices);
    EXPECT_EQ(profile.values()[0], 500);
}

TEST_F(ShellFixture, AChangedPrefabReachesTheRunningWorld)
{
    open(tiny.path, StartOptions());
    tiny.write("prefabs/player.json", R"({"components": {"walker": {"walkSpeed": 8}}})");
    EXPECT_TRUE(
        eventually([&] { return snapshot().entities.find<Walker>(player().entity)->walkSpeed == 8; }));
}

TEST_F(Gamepad, LosingTheFocusPausesAndThenThePadDoesNothing)
{
    open(tiny.path, StartOptions());
    plug();
    press("A");
    QWindow other;
    other.setGeometry(1500, 900, 50, 50);
    other.show();
    other.requestActivate();
    ASSERT_TRUE(reaches("Pause"));
    press("Start");
    EXPECT_EQ(shell->route().screen, u"Pause");
    window().requestActivate();
    ASSERT_TRUE(eventually([&] { return window().isActive(); }));
    press("Start");
    EXPECT_TRUE(reaches("Hud"));
}

TEST_F(ShellFixture, ALabelWithAPlaceholderInItStaysAsWritten)
{
    tiny.write("items.json", R"({"items": {"coin": {"texture": "rock", "label": "Iksir %2 $&"}}})");
    tiny.write("recipes.json", R"({"recipes": [{"item": "coin", "count": 3, "needs": [{"item": "rock"}]}]})");
    tiny.write(
        "rules/a.lua",
        "on('start', function() game.give(game.player(), 'coin', 4) game.give(game.player(), 'rock') end)");
    open({.game = openGame(tiny.path), .start = StartOptions(), .screen = QStringLiteral("Inventory")});
    EXPECT_TRUE(eventually([&] { return shows("Iksir %2 $& × 3") && shows("Iksir %2 $&, 4"); }));
}

TEST_F(Releasing, WithWaylandAskedForTheWindowOpensOnX11WhereMouseLookWorks)
{
    const Result result = run("play game --level yard --size 64x64 --frames 1", "QT_QPA_PLATFORM=wayland");
    EXPECT_EQ(result.status, 0) << result.error;
}

} // namespace
} // namespace lapidary::test
