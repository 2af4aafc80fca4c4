#include "authoring/tiles/MapEditor.h"
#include "authoring/tilesets/TerrainLayouts.h"
#include "authoring/voxels/LevelEditor.h"
#include "core/Files.h"
#include "e2e/Editing.h"
#include "support/ArtFiles.h"
#include "support/EditorHarness.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

/// Whole jobs of a level designer, with the mouse alone.
class LevelDesign : public Editing {
protected:
    /// Clicks a control, and counts that.
    void tap(const char* name)
    {
        ASSERT_TRUE(eventually([&] { return shows(name); })) << name;
        click(name);
        await();
        ++clicks;
    }

    void stroke(const std::vector<Vec2>& points)
    {
        drag(points);
        await();
        ++clicks;
    }

    /// The middle of a cell of the map or the sheet in front.
    Vec2 cell(int x, int y)
    {
        const CanvasView view = bench().editor()->view(0);
        return view.camera.toView(view.map->grid(), view.map->grid().middleOf({x, y}));
    }

    void dragToCanvas(const char* name, const Vec2& point)
    {
        const QPoint from = item(name).mapToGlobal(item(name).boundingRect().center()).toPoint();
        input(QStringLiteral("mousemove %1 %2 mousedown 1").arg(from.x()).arg(from.y()));
        hover(point + 20.0);
        hover(point);
        input("mouseup 1");
        await();
    }

    int clicks = 0;
};

/// Sixteen tiles of grass on sand, in the usual layout of corners.
Image grassSheet()
{
    Image sheet(64, 64);
    for (int pixel = 0; pixel < 64 * 64; ++pixel) {
        const int x = pixel % 64;
        const int y = pixel / 64;
        const int corner = x % 16 < 8 ? (y % 16 < 8 ? 128 : 32) : (y % 16 < 8 ? 2 : 8);
        sheet.pixels[pixel] = (terrainLayouts()[0].masks[y / 16 * 4 + x / 16] & corner) != 0
                                  ? Rgba{40, 200, 40, 255}
                                  : Rgba{220, 200, 120, 255};
    }
    return sheet;
}

TEST_F(LevelDesign, APictureBecomesATerrainThatTwoLinkedMapsArePaintedWith)
{
    for (const char* name : {"levels/east.tmx", "levels/west.tmx"})
        tiny.write(
            name,
            R"(<map version="1.8" orientation="orthogonal" tilewidth="16" tileheight="16" width="12" height="10" nextlayerid="2">
            <layer id="1" name="Ground" width="12" height="10"/></map>)");
    tiny.write("levels/land.world", R"({"maps": []})");
    writePng(tiny.folder.path() / "grass.png", grassSheet());
    edit(tiny.path, "levels/west.tmx");

    drop(tiny.folder.path() / "grass.png");
    tap("Make");
    tap("Map");
    tap("Edit the tileset");
    tap("Fill a terrain");
    stroke({cell(0, 0)});
    tap("Tab west.tmx");
    tap("Terrain brush");
    tap("grass");
    EXPECT_LT(clicks, 15);
    stroke({cell(2, 5), cell(9, 5)});

    tap("east.tmx");
    tap("Assets");
    dragToCanvas("Asset assets/tilesets/grass.tsx", cell(5, 5));
    tap("Terrain brush");
    tap("grass");
    stroke({cell(6, 2), cell(6, 8)});

    tap("land.world");
    tap("west");
    tap("east");
    tap("View");
    tap("Fit the world");
    tap("Link doors");
    const auto inWorld = [&](std::size_t map, double x, double y) {
        const PixelRect area = bench().overlay().pictures.at(map).area;
        return area.low + area.size() * Vec2(x + 0.5, y + 0.5) / Vec2(12, 10);
    };
    stroke({inWorld(0, 8, 5), inWorld(1, 6, 4)});
    tap("File");
    tap("Save all");
    EXPECT_EQ(bench().state().question, QString());
    for (const char* name : {"levels/east.tmx", "levels/west.tmx"})
        EXPECT_THAT(
            readFile(tiny.path / name, 1),
            testing::AllOf(testing::HasSubstr("../assets/tilesets/grass.tsx"), testing::HasSubstr("portal")));
    EXPECT_THAT(tiny.load()->warnings, testing::IsEmpty());

    tap("Tab west.tmx");
    const QPoint path = item("canvas").mapToScene({cell(4, 5).x, cell(4, 5).y}).toPoint();
    EXPECT_LT(window().grabWindow().pixelColor(path).red(), 100) << "it is grass";
    tap("Spawn point");
    stroke({cell(5, 5)});
    tap("Playtest");
    ASSERT_TRUE(studio->playtest());
    const auto level = [&] { return studio->playtest()->world()->snapshot()->shownLevel()->name; };
    EXPECT_EQ(level(), "west");
    input("keydown d");
    EXPECT_TRUE(eventually(
        [&] { return level() == "east" && studio->playtest()->world()->snapshot()->player.position.x > 5; }));
    input("keyup d");
}

TEST_F(LevelDesign, AHillIsSculptedWithAMirroredHouseAndDuplicatedProps)
{
    edit(tiny.path);
    editor<LevelEditor>().lookFrom({{0.5, 40, 14}, 0, -55});
    const auto heightAt = [&](int x, int z) {
        int y = 40;
        while (editor<LevelEditor>().blockAt({x, y, z}) == BlockState::Air)
            --y;
        return y;
    };
    const auto on = [&](int x, int z) {
        return editor<LevelEditor>()
            .camera()
            .project({x + 0.5, heightAt(x, z) + 1, z + 0.5},
                     {item("canvas").width(), item("canvas").height()})
            .value();
    };
    tap("Raise");
    stroke({on(-4, -8), on(4, -8), on(-4, -8)});
    tap("Flatten");
    for (int pass = 0; pass < 3; ++pass)
        stroke({on(0, -8), on(-6, -8), on(6, -8)});
    const int top = heightAt(0, -8);
    EXPECT_GT(top, 11);
    EXPECT_EQ(heightAt(20, -8), 9);

    tap("Symmetry");
    stroke({on(0, -8)});
    tap("Glass");
    tap("Box");
    for (int storey = 0; storey < 2; ++storey)
        stroke({on(0, -9), on(2, -7)});
    tap("Roof");
    stroke({on(0, -9), on(2, -7)});
    tap("Stop mirroring");
    int glass = 0;
    CellRange{{1, top, -12}, {5, top + 8, -4}}.forEach([&](BlockPos pos) {
        const BlockState wall = bench().context().game->blocks.parse("glass");
        glass += editor<LevelEditor>().blockAt(pos) == wall ? 1 : 0;
        EXPECT_EQ(editor<LevelEditor>().blockAt(pos) == wall,
                  editor<LevelEditor>().blockAt({-pos.x, pos.y, pos.z}) == wall);
    });
    EXPECT_GT(glass, 20);

    tap("Assets");
    dragToCanvas("Asset prefabs/crate.json", on(-9, 0));
    dragToCanvas("Asset prefabs/crate.json", on(-6, 0));
    stroke({on(-12, -3), on(-3, 2)});
    hover(on(-9, 0) - Vec2(0, 3));
    input("click 3");
    tap("Duplicate");
    tap("Save");
    EXPECT_EQ(tiny.load()->findLevel("yard")->entities.size(), 4);
}

} // namespace

} // namespace lapidary::test
