#include "authoring/renaming/References.h"
#include "content/GameFolder.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "sim/Simulation.h"
#include "sim/rules/Rules.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"
#include "testing/GameTests.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Copied : public testing::Test {
protected:
    void copy(const char* name)
    {
        createGame(wildlandsFolder().parent_path() / name, game, "Copy",
                   wildlandsFolder().parent_path().parent_path());
    }

    TemporaryFolder folder;
    fs::path game = folder.path() / "game";
};

TEST_F(Copied, TheInspectorKeepsCommentsLineEndingsAndTheMark)
{
    copy("blank");
    writeFileAtomically(game / "prefabs/gem.json", "\xEF\xBB\xBF{\r\n  // shiny\r\n  \"components\": { "
                                                   "\"Figure\": { \"size\": 0.8 /* small */ } }\r\n}\r\n");
    EditorHarness harness(game, "prefabs/gem.json");
    harness.set("Size", "2");
    harness.set("Item", "flag");
    EXPECT_EQ(harness.bytes(),
              "\xEF\xBB\xBF{\r\n  // shiny\r\n  \"components\": { \"Figure\": { \"size\": 2, "
              "\"item\": \"flag\" /* small */ } }\r\n}\r\n");
    EXPECT_THAT(errorOf([&] { harness.set("Size", "17"); }), HasSubstr("from 0 to 16"));
}

TEST_F(Copied, TheInspectorGivesAMoverPoints)
{
    copy("blank");
    writeFileAtomically(game / "prefabs/gem.json", R"({"components": {"mover": {}}})");
    EditorHarness harness(game, "prefabs/gem.json");
    harness.set("Use a list", "");
    harness.set("Add", "");
    harness.set("1", "1, 2, 3");
    harness.set("Add", "");
    EXPECT_THAT(harness.bytes(), testing::ContainsRegex(R"(\[1, 2, 3\],\s*\[1, 2, 3\])"));
}

TEST_F(Copied, TheInspectorShowsNoValueThatIsNeitherGivenNorTheDefault)
{
    copy("counterweight");
    std::string text = readFile(game / "game.json", 1);
    writeFileAtomically(game / "game.json", text.insert(text.find("\"scope\""), "\"min\": 0, "));
    std::map<std::string, std::string> shown;
    for (const FormField& field : EditorHarness(game, "game.json").panels().inspector)
        shown.try_emplace(field.label, field.value);
    EXPECT_EQ(shown.at("Min"), "0");
    EXPECT_EQ(shown.at("Max"), "");
    EXPECT_EQ(shown.at("Player"), "player");
}

TEST_F(Copied, TheInitialValueOfANameIsPickedFromTheGamesOwn)
{
    copy("blank");
    std::string text = readFile(game / "game.json", 1);
    writeFileAtomically(game / "game.json",
                        text.insert(text.find("\"score\""), R"("home": {"type": "level"}, )"));
    EditorHarness harness(game, "game.json");
    const Fields fields = harness.panels().inspector;
    const auto initial = std::ranges::find(fields, "Initial", &FormField::label);
    ASSERT_NE(initial, fields.end());
    EXPECT_THAT(initial->choices, testing::Contains("meadow"));
    harness.set("Initial", "meadow");
    EXPECT_THAT(harness.bytes(), HasSubstr(R"({"type": "level", "initial": "meadow"})"));
}

TEST_F(Copied, AVariableGetsAFirstValueAndBecomesAListInTheInspector)
{
    copy("../templates/empty");
    writeFileAtomically(
        game / "game.json",
        R"({"format": 1, "name": "A", "firstLevel": "start", "variables": {"best": "integer"}})");
    EditorHarness harness(game, "game.json");
    const auto has = [&](const char* label) {
        return std::ranges::count(harness.panels().inspector, label, &FormField::label) > 0;
    };
    harness.set("More: first value, range, list…", "");
    EXPECT_TRUE(has("Initial") && has("Min") && !has("Of"));
    harness.set("Scope", "profile");
    harness.set("Type", "list");
    harness.set("Of", "text");
    EXPECT_FALSE(has("Min"));
    EXPECT_THAT(harness.bytes(),
                HasSubstr(R"("best": { "type": "list", "scope": "profile", "of": "text" })"));
}

TEST_F(Copied, RenamingLeavesTheGameWholeAndCanBeTakenBack)
{
    for (const char* name : {"barrage", "blank", "counterweight", "wildlands"}) {
        fs::remove_all(game);
        copy(name);
        const auto before = loadGame(game);
        Random random(5);
        for (const char* subject :
             {"item", "item", "biome", "effect", "prefab", "prefab", "level", "texture", "sound", "model"}) {
            const std::vector names = namesOfSubject(subject, *before);
            const std::string from = names.empty() ? "air" : anyOf(names, random);
            const std::vector files = filesOfGame(game);
            const auto file = std::ranges::find(files, std::pair<std::string, std::string>(subject, from),
                                                [&](const fs::path& one) { return thingOfFile(one, game); });
            if (from == "air" || from == "region")
                continue;
            const FileChanges undoing =
                applyChanges((file == files.end() ? renameThing(*before, subject, from, "fresh")
                                                  : renameFile(*before, *file, "fresh"))
                                 .changes);
            EXPECT_EQ(errorOf([&] { return loadGame(game, checkRules); }), "no error")
                << subject << ' ' << from;
            EXPECT_THAT(namesOfSubject(subject, *loadGame(game)), testing::Not(testing::Contains(from)));
            static_cast<void>(applyChanges(undoing));
            EXPECT_EQ(filesOfGame(game), files);
        }
    }
}

TEST_F(Copied, WithAllThatItDeclaresRenamedAGamePlaysTheSame)
{
    const auto outcome = [&] {
        WorkerPool workers(0);
        Simulation simulation(loadGame(game, checkRules), {.viewRadius = minViewRadius}, workers);
        for (int tick = 0; tick < 900; ++tick)
            simulation.step();
        for (const Effect& effect : simulation.takeEffects())
            EXPECT_NE(effect.kind, Effect::Kind::Fault) << effect.text;
        std::vector<Value> values{static_cast<double>(simulation.snapshot()->phase),
                                  static_cast<double>(simulation.snapshot()->entityCount)};
        for (std::size_t index = 0; index < simulation.world().game->variables.size(); ++index)
            values.push_back(simulation.world().variables[index]);
        return values;
    };
    for (const char* name : {"blank", "barrage"}) {
        fs::remove_all(game);
        copy(name);
        const std::vector before = outcome();
        for (const std::string& subject : splitWords("variable component phase action")) {
            const std::vector names = namesOfSubject(subject, *loadGame(game));
            for (const std::string& from :
                 std::span(names).subspan(subject == "phase" ? Phase::gameOver + 1 : 0))
                static_cast<void>(
                    applyChanges(renameThing(*loadGame(game), subject, from, from + "Anew").changes));
        }
        EXPECT_TRUE(outcome() == before) << name;
    }
    EXPECT_THAT(readFile(game / "screens/Hud.qml", 1),
                testing::AllOf(HasSubstr(R"(id: score; name: "scoreAnew")"),
                               HasSubstr(R"(action: "dashAnew")"), HasSubstr(R"(action: "pause")")));
    const auto after = loadGame(game);
    const auto refusal = [&](const char* subject, const char* from, const char* to) {
        return errorOf([&] { return renameThing(*after, subject, from, to); });
    };
    EXPECT_THAT(refusal("phase", "playing", "busy"), HasSubstr("is the engine's"));
    EXPECT_THAT(refusal("action", "dashAnew", "jump"), HasSubstr("is taken"));
    EXPECT_THAT(refusal("variable", "scoreAnew", "level"), HasSubstr("is taken"));
    EXPECT_THAT(refusal("variable", "scoreAnew", "end"), HasSubstr("cannot be a name"));
}

TEST_F(Copied, RenamingReachesTheGamesTests)
{
    copy("blank");
    static_cast<void>(applyChanges(renameThing(*loadGame(game), "action", "dash", "rush").changes));
    static_cast<void>(applyChanges(renameThing(*loadGame(game), "variable", "gemsLeft", "left").changes));
    static_cast<void>(applyChanges(renameFile(*loadGame(game), game / "prefabs/gem.json", "ruby").changes));
    static_cast<void>(
        applyChanges(renameFile(*loadGame(game), game / "levels/heights.json", "peaks").changes));
    WorkerPool workers(0);
    Task task;
    const std::vector results = runGameTests(loadGame(game), {}, workers, task);
    EXPECT_EQ(results.size(), 4);
    for (const TestResult& result : results)
        EXPECT_EQ(result.failure.value_or(Diagnostic()).message, "") << result.name;
}

TEST_F(Copied, RenamingRecordsTheOldNamesForSaves)
{
    copy("blank");
    const auto rename = [&](const std::string& from, const char* to) {
        static_cast<void>(
            applyChanges(renameFile(*loadGame(game), game / ("prefabs/" + from + ".json"), to).changes));
        std::string all;
        const auto after = loadGame(game);
        for (const Rename& one : after->renamed)
            all += one.from + '>' + one.to + ' ';
        return all;
    };
    EXPECT_EQ(rename("gem", "ruby"), "gem>ruby ");
    EXPECT_EQ(rename("ruby", "opal"), "gem>opal ruby>opal ");
    EXPECT_EQ(rename("opal", "gem"), "opal>gem ruby>gem ");
    static_cast<void>(applyChanges(renameThing(*loadGame(game), "item", "soil", "earth").changes));
    EXPECT_EQ(JsonText(readFile(game / "game.json", 1), {}).find({"renamed", "blocks", "soil"})->text,
              "earth");
}

TEST_F(Copied, RenamingTellsThingsOfOneNameApart)
{
    copy("blank");
    const auto before = loadGame(game);
    static_cast<void>(applyChanges(renameFile(*before, game / "prefabs/gem.json", "ruby").changes));
    EXPECT_THAT(readFile(game / "rules/course.lua", 1),
                testing::AllOf(HasSubstr(R"(on("triggerEnter", "ruby")"), HasSubstr(R"(playSound("gem"))")));
    EXPECT_THAT(readFile(game / "prefabs/ruby.json", 1), HasSubstr(R"("item": "gem")"));
    EXPECT_THAT(readFile(game / "levels/village.tmx", 1), HasSubstr(R"(value="ruby")"));
    static_cast<void>(
        applyChanges(renameFile(*loadGame(game), game / "levels/heights.json", "peaks").changes));
    EXPECT_THAT(readFile(game / "levels/meadow.json", 1), HasSubstr(R"("to": "peaks")"));
    static_cast<void>(
        applyChanges(renameFile(*loadGame(game), game / "assets/tilesets/ground.png", "land").changes));
    static_cast<void>(
        applyChanges(renameFile(*loadGame(game), game / "prefabs/player.json", "hero").changes));
    const auto after = loadGame(game, checkRules);
    EXPECT_EQ(after->prefabs[after->player].name, "hero");
    EXPECT_THAT(after->warnings, testing::IsEmpty());
    EXPECT_THAT(errorOf([&] { return renameThing(*after, "item", "soil", "GEM"); }), HasSubstr("already"));
}

TEST(FileChanges, AFailureLeavesEveryFileAsItWas)
{
    const TemporaryFolder folder;
    writeFileAtomically(folder.path() / "a", "old");
    writeFileAtomically(folder.path() / "z", "a file, and no folder");
    EXPECT_THAT(errorOf([&] {
                    return applyChanges({{folder.path() / "a", "new"},
                                         {folder.path() / "b/c", "new"},
                                         {folder.path() / "z/x", "new"}});
                }),
                HasSubstr("/z"));
    EXPECT_EQ(readFile(folder.path() / "a", 1), "old");
    EXPECT_FALSE(fs::exists(folder.path() / "b"));
}

TEST_F(Copied, EveryEditorKeepsTheWorkbenchsCommandsAndShowsWhatHoldsByDefault)
{
    copy("blank");
    for (const char* file : {"levels/village.tmx", "levels/meadow.json", "prefabs/gem.json", "blocks.json",
                             "rules/course.lua"}) {
        Panels panels;
        panels.commands.push_back({"file.save", "File", "Save", {}, {}, {}});
        EditorHarness(game, file).editor->describe(panels);
        EXPECT_EQ(panels.commands.at(0).title, "Save") << file;
    }
    const Fields block = EditorHarness(game, "blocks.json").panels().inspector;
    EXPECT_EQ(std::ranges::find(block, "Solid", &FormField::label)->value, "true");
}

} // namespace

} // namespace lapidary::test
