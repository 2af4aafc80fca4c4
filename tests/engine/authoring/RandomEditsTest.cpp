#include "content/GameFolder.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "engine/Property.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

namespace fs = std::filesystem;

void changeAnyField(const Fields& fields, Random& random)
{
    static const std::vector values =
        splitWords("0 1 3 -2 0.5 true false 2,3 1,4,2 0.1,0.2,0.7,0.9 #ff8040 gem <&\"\\>");
    const FormField& field = anyOf(fields, random);
    if (field.reset && random.chance(0.3F))
        field.reset();
    else if (field.set && field.kind != FormField::Kind::OpenFile)
        field.set(field.choices.empty() ? anyOf(values, random) : anyOf(field.choices, random));
}

void useAnyRow(const std::vector<ListRow>& rows, Random& random)
{
    const ListRow& row = anyOf(rows, random);
    const int how = random.below(6);
    if (how == 0 && row.toggle)
        row.toggle();
    else if (how == 1 && row.drop)
        row.drop(static_cast<std::size_t>(random.below(static_cast<int>(rows.size()))),
                 random.chance(0.5F) ? ListRow::Landing::Before : ListRow::Landing::After);
    else if (row.pick)
        row.pick();
}

void dragAnywhere(EditorHarness& harness, Random& random)
{
    const auto point = [&] { return Vec2(random.range(250, 550), random.range(200, 450)); };
    const Vec2 from = point();
    harness.drag({from, random.chance(0.2F) ? from : point()},
                 {.button = random.chance(0.1F) ? Pointer::Button::Right : Pointer::Button::Left,
                  .shift = random.chance(0.1F),
                  .control = random.chance(0.25F)});
}

/// Whatever a user could do, without a thought for sense.
void doAnything(EditorHarness& harness, Random& random)
{
    const Panels panels = harness.panels();
    const int kind = random.below(13);
    if (kind < 4 && !panels.commands.empty()) {
        if (const EditorCommand& command = anyOf(panels.commands, random); command.enabled)
            command.run();
    } else if (kind < 6 && !panels.inspector.empty()) {
        changeAnyField(kind == 4 || panels.options.empty() ? panels.inspector : panels.options, random);
    } else if (kind == 6 && !panels.entities.empty()) {
        useAnyRow(panels.layers.empty() || random.chance(0.5F) ? panels.entities : panels.layers, random);
    } else if (kind == 7 && !panels.palette.swatches.empty()) {
        const int first = random.below(static_cast<int>(panels.palette.swatches.size()));
        panels.palette.pick(first, random.between(first / 2, first));
    } else if (kind == 8 && !panels.palette.form.empty()) {
        changeAnyField(panels.palette.footer.empty() || random.chance(0.5F) ? panels.palette.form
                                                                            : panels.palette.footer,
                       random);
    } else {
        dragAnywhere(harness, random);
    }
}

/// Makes steps in a document, and then checks that it can be opened again and that undoing restores it.
std::string editAndUndo(const fs::path& game, const char* file, int steps,
                        const std::function<void(EditorHarness&, int)>& step)
{
    EditorHarness harness(game, file);
    const Revision first = harness.editor->revision();
    const UnsavedFiles original = first->files();
    std::vector<std::pair<Revision, UnsavedFiles>> seen;
    for (int index = 0; index < steps; ++index) {
        try {
            step(harness, index);
        } catch (const Error&) {
            harness.editor->cancel();
        }
        if (seen.empty() || seen.back().first != harness.editor->revision())
            seen.emplace_back(harness.editor->revision(), harness.editor->revision()->files());
    }
    Task task;
    const UnsavedFiles edited = harness.editor->revision()->files();
    for (const auto& [path, bytes] :
         kindOfFile(game / file, game)->read(game / file, GameFolder(game, &edited), task)->files()) {
        if (!edited.contains(path) || edited.at(path) != bytes)
            return "opening and saving changes the bytes of " + pathText(path);
    }
    while (!harness.history.empty())
        harness.undo();
    if (std::ranges::any_of(seen, [](const auto& state) { return state.first->files() != state.second; }))
        return "a later edit has changed an earlier state";
    const bool same =
        harness.editor->revision()->files() == original &&
        std::ranges::all_of(original, [](const auto& one) { return one.second == readFile(one.first, 9); });
    return same ? "" : "undoing all does not give the original bytes";
}

class RandomEdits : public testing::Test {
protected:
    RandomEdits()
    {
        createGame(wildlandsFolder().parent_path() / "blank", game, "Copy",
                   wildlandsFolder().parent_path().parent_path());
        Random random(3);
        writeAutoLayerMap(game, 20, 12, random);
        EditorHarness(game, "levels/auto.tmx").save();
        writeFileAtomically(
            game / "levels/land.world",
            R"({"maps": [{"fileName": "auto.tmx", "x": 0, "y": 0}, {"fileName": "village.tmx", "x": 320, "y": 0}]})");
    }

    void check(const char* file, int cases, int steps)
    {
        checkProperty(cases, steps, [&](Random& random, int size) {
            return editAndUndo(game, file, size,
                               [&](EditorHarness& harness, int) { doAnything(harness, random); });
        });
    }

    /// Takes each tool in turn, and drags with it. Returns the ids of those that have made an edit.
    std::set<std::string> useEachTool(const char* file)
    {
        constexpr int dragsEach = 12;
        std::vector commands = EditorHarness(game, file).panels().commands;
        std::erase_if(commands, [](const EditorCommand& command) {
            return command.menu != "Tools" || !command.checked;
        });
        Random random(1);
        std::set<std::string> used;
        EXPECT_EQ(editAndUndo(game, file, dragsEach * static_cast<int>(commands.size()),
                              [&](EditorHarness& harness, int step) {
                                  const EditorCommand& tool = commands[step / dragsEach];
                                  if (step % dragsEach == 0)
                                      harness.command(tool.title);
                                  const std::size_t before = harness.history.size();
                                  step % dragsEach == 1 ? harness.drag({{400, 300}}, {.control = true})
                                                        : dragAnywhere(harness, random);
                                  if (harness.history.size() > before)
                                      used.insert(tool.id);
                              }),
                  "")
            << file;
        return used;
    }

    TemporaryFolder folder;
    fs::path game = folder.path() / "game";
};

TEST_F(RandomEdits, OfMapsAllUndoneGiveTheOriginalBytes)
{
    check("levels/village.tmx", 12, 160);
    check("levels/auto.tmx", 12, 160);
    check("levels/land.world", 6, 80);
    check("assets/tilesets/plain.tsx", 12, 160);
}

TEST_F(RandomEdits, OfVoxelsAndDefinitionsAllUndoneGiveTheOriginalBytes)
{
    for (const char* file : {"prefabs/goal.json", "blocks.json", "game.json"})
        check(file, 2, 160);
    check("levels/heights.json", 4, 120);
}

TEST_F(RandomEdits, EveryToolIsUsedAndUndone)
{
    using testing::IsSupersetOf;
    EXPECT_THAT(useEachTool("levels/meadow.json"),
                IsSupersetOf({"tools.raise", "tools.lower", "tools.smooth", "tools.flatten", "tools.roughen",
                              "tools.scatter", "tools.extrude", "tools.stairs", "tools.roof"}));
    EXPECT_THAT(useEachTool("assets/tilesets/plain.tsx"),
                IsSupersetOf({"tools.fillTerrain", "tools.markTerrain", "tools.paintProperty",
                              "tools.collision", "tools.animate"}));
    EXPECT_THAT(useEachTool("levels/land.world"), IsSupersetOf({"tools.arrange", "tools.door"}));
    EXPECT_THAT(useEachTool("levels/auto.tmx"), IsSupersetOf({"tools.stamp", "tools.autoRules"}));
}

} // namespace

} // namespace lapidary::test
