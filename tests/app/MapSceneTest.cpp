#include "app/Stage.h"
#include "authoring/PreviewBuilder.h"
#include "formats/tiled/TiledFile.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

namespace {

class MapView : public testing::Test, protected TinyGame {
protected:
    MapView() { writePlainTileset(path); }

    void lay(const std::string& text)
    {
        write("levels/map.tmx", text);
        sight.map = std::make_shared<const TileMap>(readTiled(path / "levels/map.tmx").root);
    }

    /// How many regions an update builds, and how much it uploads.
    std::pair<std::int64_t, std::int64_t> update()
    {
        const MapScene::Work before = scene.work();
        scene.update(sight, {});
        return {scene.work().regions - before.regions, scene.work().uploads - before.uploads};
    }

    MapScene scene;
    MapViewport sight{{}, {Vec2(1024), 0.5, false, {1024, 1024}}};
};

TEST_F(MapView, AnEditRebuildsOnlyItsRegionAndAnAnimationNone)
{
    using Work = std::pair<std::int64_t, std::int64_t>;
    lay(plainMap(128, 128, ""));
    EXPECT_EQ(update().first, 16);
    EXPECT_EQ(update(), Work(0, 0));
    const NodeRef edited = editNode(sight.map->root(), NodePath{1}, [](TiledNode& layer) {
        CellGrid::Writer(layer.cells).set({63, 64}, 19);
    });
    sight.map = std::make_shared<const TileMap>(edited, sight.map.get());
    EXPECT_EQ(update().first, 1);
    sight.seconds = 0.05;
    EXPECT_EQ(update(), Work(0, 0));
    sight.seconds = 0.15;
    EXPECT_EQ(update(), Work(0, 1)) << "only the table of the atlas";
}

TEST_F(MapView, TheAtlasTakesASecondPageOnlyWhenTheFirstIsFull)
{
    lay(plainMap(1, 1, ""));
    const Tileset& tileset = *sight.map->tilesets()[0].tileset;
    TileAtlas atlas(64);
    std::vector<int> slots;
    // A page holds sixteen, and the placeholder is one of them.
    for (int id = 0; id < 18; ++id) {
        slots.push_back(atlas.slotOf(&tileset, id));
        atlas.update(0);
        EXPECT_EQ(atlas.pages().size(), id < 15 ? 1 : 2) << id;
    }
    for (int id = 0; id < 18; ++id) {
        const glm::ivec4 at(atlas.table()[slots[id]]);
        EXPECT_EQ(
            atlas.pages()[at.x / TileAtlas::pageStride].at(at.x % TileAtlas::pageStride + 15, at.y + 15),
            colourOfPlainTile(id));
    }
}

class MapPixels : public MapView {
protected:
    QImage look(const Level& level = {}, double hour = 12)
    {
        previewBuilder.setEntities(wildlands(), level);
        stage.scene.update(*previewBuilder.snapshot({}, {}, hour), sight);
        if (!view)
            view = createQml(engine, R"(
            import QtQuick; import Lapidary.Viewport
            Window { id: view; required property var world; width: 640; height: 360; visible: true; color: "magenta"
                     WorldView { anchors.fill: parent; camera: node.camera; WorldNode { id: node; world: view.world } } })",
                             {{QStringLiteral("world"), QVariant::fromValue(&stage.scene)}});
        auto* window = qobject_cast<QQuickWindow*>(view.get());
        const QSignalSpy drawn(window, &QQuickWindow::frameSwapped);
        window->update();
        EXPECT_TRUE(eventually([&] { return !drawn.isEmpty(); }));
        return window->grabWindow();
    }

    static QColor colourOf(int tile)
    {
        return {colourOfPlainTile(tile)[0], colourOfPlainTile(tile)[1], colourOfPlainTile(tile)[2]};
    }

    Stage stage;
    PreviewBuilder previewBuilder;
    QQmlEngine engine;
    std::unique_ptr<QObject> view;
};

TEST_F(MapPixels, AMapThatAsksForItHasTheHoursColourAndLampsThatWallsBlock)
{
    // A wall runs down column 14.
    std::vector<std::string> cells(std::size_t{20} * 12, "10");
    for (std::size_t row = 0; row < 12; ++row)
        cells[row * 20 + 14] = "17";
    lay(plainMap(20, 12, joined(cells, ",")));
    sight.camera = {{160, 96}, 2, false, {640, 360}};
    const std::size_t light = wildlands()->components.require("light", "component");
    Level level;
    level.entities.push_back(
        {0, {}, {12, levelOfHeight(0), 3}, {{light, wildlands()->components[light].initial}}});
    const auto at = [](const QImage& image, double x) { return meanColour(image, {qRound(32 * x), 84}, 3); };
    EXPECT_EQ(at(look(level, 0), 1), colourOf(9));
    level.sky = Value::Record{{"lightsMaps", true}};
    EXPECT_EQ(at(look(level, 12), 1), colourOf(9));

    const QImage night = look(level, 0);
    EXPECT_LT(at(night, 1).lightness() * 2, colourOf(9).lightness());
    EXPECT_GT(at(night, 8.5).lightness(), at(night, 1).lightness() * 1.4);
    EXPECT_EQ(at(night, 15.5), at(night, 1));
    EXPECT_LT(meanColour(night, {272, 300}, 3).lightness(), at(night, 8.5).lightness());
}

TEST_F(MapPixels, NoSeamShowsAtAnyZoom)
{
    // The placeholder lies beside this tile in the atlas.
    std::string cells = "10";
    for (int cell = 1; cell < 200 * 200; ++cell)
        cells += ",10";
    lay(plainMap(200, 200, cells));

    for (const double zoom : {0.23, 0.77, 1.31, 9.9}) {
        sight.camera = {Vec2(1536.37, 1536.21), zoom, zoom > 1, {640, 360}};

        const QImage picture = look();
        int wrong = 0;
        for (int pixel = 0; pixel < 640 * 360; ++pixel)
            wrong += picture.pixelColor(pixel % 640, pixel / 640) == colourOf(9) ? 0 : 1;
        EXPECT_EQ(wrong, 0) << zoom;
    }
}

TEST_F(MapPixels, TilesSpritesAndModelsHideEachOtherByWhereTheyStand)
{
    // An upright sprite of 3 by 3 cells stands on the line y = 4, and cell 6,4 is two blocks high.
    lay(plainMap(9, 9, "",
                 R"(<objectgroup><object gid="21" x="16" y="64" width="48" height="48"/></objectgroup>
        <properties><property name="lapidary.heights" value="6,4: 4"/></properties>)"));
    sight.camera = {{64, 48}, 3, true, {640, 360}};
    const auto at = [&](double x, double z, double up) {
        const Vec2 point = sight.camera.toView(sight.map->grid(), Vec2(x, z) * 16.0, 2 * up);
        return QPoint(floorToInt(point.x), floorToInt(point.y));
    };
    const auto with = [&](double x, double z) {
        Level level;
        level.entities.push_back({0, {}, {x, 1, z}, wildlands()->prefabs.find("barrel")->components});
        return look(level);
    };
    const QImage empty = look();
    EXPECT_EQ(empty.pixelColor(at(2.5, 4, 2)), colourOf(20));
    EXPECT_NE(empty.pixelColor(at(6.5, 5, 1)), colourOf(0)) << "the cliff is in shade";
    EXPECT_EQ(with(2.5, 3.4).pixelColor(at(2.5, 3.4, 0.5)), colourOf(20));
    EXPECT_NE(with(2.5, 4.6).pixelColor(at(2.5, 4.6, 1)), colourOf(20));
    EXPECT_EQ(with(6.5, 3.5).pixelColor(at(6.5, 3.5, 0.5)), empty.pixelColor(at(6.5, 3.5, 0.5)));
    EXPECT_NE(with(6.5, 5.5).pixelColor(at(6.5, 5.5, 1)), empty.pixelColor(at(6.5, 5.5, 1)));
}

} // namespace

} // namespace lapidary::test
