#include "authoring/tiles/MapEditor.h"
#include "authoring/voxels/LevelEditor.h"
#include "core/Files.h"
#include "e2e/Editing.h"
#include "platform/GameLocation.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

using testing::HasSubstr;

TEST_F(Editing, AMapIsPaintedSavedReopenedAndPlayed)
{
    writePlainTileset(tiny.path);
    edit(tiny.path);
    click("File");
    click("New tile map…");
    fill("Name", QStringLiteral("garden"));
    ASSERT_TRUE(eventually([&] { return shows("Tile 16"); }));
    await();
    const auto at = [&](int x, int y) {
        return editor<MapEditor>().camera().toView(editor<MapEditor>().map().grid(),
                                                   Vec2(x + 0.5, y + 0.5) * 16.0);
    };
    click("Bucket");
    drag({at(3, 3)});
    click("Terrain brush");
    click("Sand");
    drag({at(4, 15), at(9, 15)});
    input("key b");
    click("Props");
    click("Tile 16");
    drag({at(12, 2), at(12, 6), at(12, 9)});
    click("Eraser");
    drag({at(12, 2), at(12, 9)});
    input("key ctrl+z");
    click("Spawn point");
    drag({at(20, 20)});
    click("Save");
    const std::string saved = readFile(tiny.path / "levels/garden.tmx", 1);

    edit(tiny.path, "levels/garden.tmx");
    const std::vector<MapLayer>& layers = editor<MapEditor>().map().layers();
    EXPECT_EQ(layers[0].node->cells.count(), 32 * 24);
    EXPECT_EQ(layers[1].node->cells.bounds(), (TileRect{{12, 2}, {12, 9}}));
    EXPECT_EQ(layers[2].objects->size(), 1);
    const QPoint wall = item("canvas").mapToScene({at(12, 5).x, at(12, 5).y}).toPoint();
    EXPECT_EQ(window().grabWindow().pixelColor(wall).blue(), colourOfPlainTile(16)[2]);

    hover(at(9, 5));
    input("key F5");
    ASSERT_TRUE(eventually([&] { return studio->playtest() != nullptr; }));
    await();
    const auto place = [&] { return studio->playtest()->world()->snapshot()->player.position; };
    EXPECT_NEAR(place().z, 5.5, 0.1) << "it begins at the cursor";
    input("keydown d");
    EXPECT_TRUE(eventually([&] { return place().x == 12 - 0.3125; }));
    input("keyup d");
    input("key F5");
    ASSERT_TRUE(eventually([&] { return studio->playtest() == nullptr; }));
    await();
    input("key ctrl+s");
    EXPECT_FALSE(bench().document()->isModified());
    EXPECT_EQ(readFile(tiny.path / "levels/garden.tmx", 1), saved);
    EXPECT_FALSE(std::filesystem::exists(home.path() / "data/lapidary/saves")) << "a playtest keeps nothing";
}

TEST_F(Editing, AHutIsBuiltSavedReopenedAndPlayed)
{
    edit(tiny.path);
    const auto on = [&](const Vec3& point) {
        return editor<LevelEditor>()
            .camera()
            .project(point, {item("canvas").width(), item("canvas").height()})
            .value();
    };
    const auto isSolid = [&](BlockPos pos) { return editor<LevelEditor>().blockAt(pos) != BlockState::Air; };
    click("Rock");
    click("Box");
    click("Body");
    click("Walls");
    fill("Depth", QStringLiteral("3"));
    drag({on({-2.5, 10, -9.5}), on({0.5, 10, -7.5}), on({2.5, 10, -5.5})});
    click("Body");
    click("Solid");
    fill("Depth", QStringLiteral("1"));
    drag({on({-2.5, 13, -9.5}), on({2.5, 13, -5.5})});
    click("Erase");
    drag({on({0.5, 11.5, -5}), on({0.5, 10.5, -5})});
    input("key ctrl+s");

    edit(tiny.path);
    int blocks = 0;
    CellRange{{-9, 10, -15}, {9, 15, 0}}.forEach([&](BlockPos pos) { blocks += isSolid(pos) ? 1 : 0; });
    EXPECT_EQ(blocks, 18 * 3 + 30 - 2);
    EXPECT_FALSE(isSolid({0, 10, -6}));

    // From before the door, with the camera turned to face it.
    editor<LevelEditor>().lookFrom({{0.5, 16, 4}, 0, -40});
    hover(on({0.5, 10, -2.5}));
    await();
    input("key F5");
    ASSERT_TRUE(eventually([&] { return studio->playtest() != nullptr; }));
    await();
    input("keydown w");
    EXPECT_TRUE(eventually([&] {
        return studio->playtest()->world()->snapshot()->player.position == Vec3(0.5, 10, -9 + 0.3125);
    })) << "through the door to the back wall";
}

TEST_F(Editing, AShortcutReachesTheOneCommandThatApplies)
{
    const std::filesystem::path game = home.path() / "blank";
    std::filesystem::copy(wildlandsFolder().parent_path() / "blank", game,
                          std::filesystem::copy_options::recursive);
    writeFileAtomically(game / "achievements.json", R"({"achievements": []})");
    writeFileAtomically(game / "levels/post.json",
                        R"({"voxels": [{"at": [0, 0, 0], "palette": ["wall"], "runs": "1 0 1"}]})");
    for (const char* file : {"items.json", "achievements.json", "screens/Hud.qml", "timelines/title.json",
                             "levels/village.tmx", "levels/post.json"}) {
        edit(game, file);
        bench().press(Qt::Key_A, Qt::ControlModifier);
        QStringList shortcuts;
        for (const QString& menu : bench().state().menus) {
            for (const QVariant& entry : bench().menu(menu)) {
                if (entry.toMap()[QStringLiteral("enabled")].toBool())
                    shortcuts << entry.toMap()[QStringLiteral("shortcut")].toString();
            }
        }
        shortcuts.removeAll(QString());
        EXPECT_TRUE(shortcuts.contains(u"F5")) << file;
        const QString all = shortcuts.join(u' ');
        EXPECT_EQ(shortcuts.removeDuplicates(), 0) << file << ": " << all.toStdString();
    }
    const Revision before = bench().editor()->revision();
    // In a text, this finds.
    input("key ctrl+f");
    EXPECT_TRUE(eventually([&] { return bench().editor()->revision() != before; }));
}

TEST_F(Editing, ClosingAsksAndUnsavedWorkOutlivesTheEditor)
{
    edit(tiny.path, "prefabs/crate.json");
    const std::string before = readFile(tiny.path / "prefabs/crate.json", 1);
    fill("Most", QStringLiteral("12"));
    window().close();
    click("Cancel");
    EXPECT_FALSE(studio->isClosed());
    const auto kept = [&] {
        return std::ranges::count(filesOfGame(recoveryFolder()), ".unsaved",
                                  &std::filesystem::path::extension);
    };
    ASSERT_TRUE(eventually([&] { return kept() == 1; }));

    edit(tiny.path);
    EXPECT_THAT(bench().editor()->text(), HasSubstr("\"most\": 12"));
    EXPECT_EQ(readFile(tiny.path / "prefabs/crate.json", 1), before);
    input("key ctrl+z");
    EXPECT_EQ(bench().editor()->text(), before);
    input("key ctrl+y");
    bench().close();
    click("Save");
    EXPECT_TRUE(studio->isClosed());
    EXPECT_EQ(kept(), 0);
    EXPECT_THAT(readFile(tiny.path / "prefabs/crate.json", 1), HasSubstr("\"most\": 12"));
}

TEST_F(Editing, AChangeOnDiskIsReloadedOrAskedAbout)
{
    tiny.write("rules/main.lua", "-- one\n");
    edit(tiny.path, "rules/main.lua");
    tiny.write("rules/main.lua", "-- two, from elsewhere\n");
    ASSERT_TRUE(eventually([&] { return text("text") == u"-- two, from elsewhere\n"; }));
    click("text");
    input("key ctrl+End");
    input("type )");
    ASSERT_TRUE(eventually([&] { return bench().rows(QStringLiteral("problems"))->count() > 0; }));
    EXPECT_THAT(
        bench().rows(QStringLiteral("problems"))->all()[0][QStringLiteral("text")].toString().toStdString(),
        HasSubstr("rules/main.lua:2:"));
    tiny.write("rules/main.lua", "-- three\n");
    click("Load from disk");
    EXPECT_EQ(text("text"), QStringLiteral("-- three\n"));
    input("key ctrl+z");
    EXPECT_EQ(text("text"), QStringLiteral("-- two, from elsewhere\n)"));
    EXPECT_EQ(readFile(tiny.path / "rules/main.lua", 1), "-- three\n");
}

/// No event is handled between the steps, as when keys come faster than frames.
TEST_F(Editing, AQuestionHasTheKeysAtOnceAndNoLongerThanItShows)
{
    edit(tiny.path, "blocks.json");
    const QVariantMap rename = bench().search(QStringLiteral("rename chosen")).value(0).toMap();
    bench().run(rename[QStringLiteral("key")].toString());
    EXPECT_EQ(focused(), QStringLiteral("Name"));
    bench().fail("Another", "It waits behind the first.");
    bench().answer(-1);
    EXPECT_NE(focused(), QStringLiteral("Name"));
    bench().answer(-1);
    settle();
    EXPECT_TRUE(window().activeFocusItem()->isVisible());
    input("key ctrl+shift+p");
    EXPECT_EQ(focused(), QStringLiteral("Type a command or a file"));
}

TEST_F(Editing, TwoMapsWithOneTilesetKeepEachOthersWork)
{
    writePlainTileset(tiny.path);
    for (const char* file : {"levels/a.tmx", "levels/b.tmx"})
        tiny.write(file, plainMap(4, 4, ""));
    edit(tiny.path, "levels/a.tmx");
    click("Tile 1");
    fill("Blocks up to", QStringLiteral("9"));
    click("b.tmx");
    await();
    click("Tile 2");
    // No command comes between the two ends of a stroke.
    hover({item("canvas").width() / 2 + 9, item("canvas").height() / 2 + 9});
    input("mousedown 1 key ctrl+shift+l mouseup 1");
    EXPECT_EQ(editor<MapEditor>().map().layers().size(), 1);
    bench().close();
    click("Save");
    EXPECT_TRUE(studio->isClosed());
    EXPECT_THAT(readFile(tiny.path / "assets/tilesets/plain.tsx", 1),
                HasSubstr(R"(name="tall" type="int" value="9")"));
    EXPECT_THAT(readFile(tiny.path / "levels/b.tmx", 1), HasSubstr("1,1,3,1"));
}

TEST_F(Editing, NeitherClosingNorRecoveringWritesOverANewerFileUnasked)
{
    edit(tiny.path, "prefabs/crate.json");
    fill("Most", QStringLiteral("12"));
    bench().syncWithDisk();
    studio.reset();
    tiny.write("prefabs/crate.json", "{} // newer");
    edit(tiny.path);
    click("Keep mine");
    bench().close();
    tiny.write("prefabs/crate.json", "{} // newest");
    click("Save");
    EXPECT_TRUE(shows("Load from disk"));
    EXPECT_FALSE(studio->isClosed());
    EXPECT_EQ(readFile(tiny.path / "prefabs/crate.json", 1), "{} // newest");
}

TEST_F(Editing, ABundledGameIsCopiedFirst)
{
    edit(locateGame(QStringLiteral("blank")));
    click("Copy and edit");
    await();
    EXPECT_EQ(bench().context().folder, home.path() / "my-blank");
    EXPECT_EQ(bench().editor()->path(), home.path() / "my-blank/levels/meadow.json");
}

TEST_F(Editing, ThePaletteRenamesAndTheFileMenuTakesItBack)
{
    edit(tiny.path, "blocks.json");
    input("key ctrl+shift+p");
    input("type \"rename chosen\"");
    input("key Return");
    fill("Name", QStringLiteral("granite"));
    ASSERT_TRUE(eventually([&] { return shows("granite"); }));
    EXPECT_THAT(readFile(tiny.path / "levels/yard.json", 1), HasSubstr(R"("block": "granite")"));
    EXPECT_THAT(bench().editor()->text(), HasSubstr(R"("granite": {"texture": "rock"})"));
    click("File");
    click("Take back: Rename rock to granite");
    EXPECT_THAT(readFile(tiny.path / "levels/yard.json", 1), HasSubstr(R"("block": "rock")"));
}

TEST_F(Editing, AVariableIsRenamedInTheRulesToo)
{
    tiny.declare(R"("variables": {"gold": "integer"})");
    tiny.write("rules/a.lua", "on('start', function() vars.gold = 1; game.toast('gold') end)");
    edit(tiny.path, "game.json");
    // Its row is the second. The inspector has a field of that name too.
    const QPoint row = item("The game").mapToGlobal({50, 1.5 * item("The game").height()}).toPoint();
    input(QStringLiteral("mousemove %1 %2 click 1").arg(row.x()).arg(row.y()));
    click("Rename…");
    fill("Name", QStringLiteral("purse"));
    ASSERT_TRUE(eventually([&] { return shows("purse"); }));
    EXPECT_THAT(readFile(tiny.path / "rules/a.lua", 1), HasSubstr("vars.purse = 1; game.toast('gold')"));
}

TEST_F(Editing, ADroppedModelOrSpriteOpensInItsPreviewWhichMakesAPrefab)
{
    edit(tiny.path);
    for (const auto& [name, bytes] :
         {std::pair("slider.gltf", morphingGltf()), {"dot.aseprite", threeColourAseprite()}}) {
        writeFileAtomically(home.path() / name, bytes);
        drop(home.path() / name, {100, 200});
        click("Import");
        await();
        click("Make a prefab…");
        click("Make");
    }
    EXPECT_TRUE(
        eventually([&] { return tiny.load()->prefabs.find("slider") && tiny.load()->prefabs.find("dot"); }));
}

TEST_F(Editing, ADroppedMapIsImportedAndItsMissingImageLocated)
{
    writePlainTileset(home.path());
    makeFolder(home.path() / "maps");
    writeFileAtomically(home.path() / "maps/field.tmx", plainMap(4, 4, ""));
    std::filesystem::rename(home.path() / "assets/tilesets/plain.png", home.path() / "moved.png");
    edit(tiny.path);
    drop(home.path() / "maps/field.tmx");
    click("Import");
    click("OK");
    await();
    const auto middle = [&] {
        return window().grabWindow().pixelColor(
            item("canvas").mapToScene(item("canvas").boundingRect().center() + QPointF(10, 10)).toPoint());
    };
    EXPECT_NE(middle().green(), colourOfPlainTile(0)[1]);
    click("Locate the file…");
    fill("Found at", fromPath(home.path() / "moved.png"));
    ASSERT_TRUE(eventually([&] { return shows("Problems"); }));
    await();
    EXPECT_EQ(middle().green(), colourOfPlainTile(0)[1]);
}

TEST_F(ShellFixture, OneKeyAsksForTheEditorAtThePlayersLevel)
{
    open(tiny.path, StartOptions());
    input("key F5");
    ASSERT_TRUE(eventually([&] { return shell->editRequest().has_value(); }));
    EXPECT_EQ(shell->editRequest()->level, "yard");
}

TEST_F(Editing, AMistypedFieldHoldsItsDialogOpenAndIsTypedOverWithoutAClick)
{
    edit(tiny.path);
    input("key ctrl+n");
    fill("Name", QStringLiteral("a/b"));
    item("fault");
    input("type good");
    EXPECT_EQ(text("Name"), u"good");
    fill("Rows", QStringLiteral("many"));
    input("type 12");
    EXPECT_EQ(text("Rows"), u"12");
    input("type x");
    click("Create");
    EXPECT_TRUE(shows("fault"));
    fill("Rows", QStringLiteral("12"));
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(tiny.path / "levels/good.tmx"); }));
    EXPECT_THAT(readFile(tiny.path / "levels/good.tmx", 1), HasSubstr(R"( height="12")"));
}

} // namespace

} // namespace lapidary::test
