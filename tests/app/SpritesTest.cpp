#include "app/Quick.h"
#include "authoring/PreviewBuilder.h"
#include "content/MapLevel.h"
#include "core/Files.h"
#include "counting/Allocations.h"
#include "gameplay/bullets/Volleys.h"
#include "gameplay/character/Figure.h"
#include "gameplay/combat/Health.h"
#include "gameplay/sprites/Sprite.h"
#include "scene/WorldScene.h"
#include "support/EditorHarness.h"
#include "support/TinyGame.h"

#include <QQuickWindow>
#include <QSignalSpy>

#include <gtest/gtest.h>

namespace lapidary::test {

namespace {

/// A map with one hole at cell 1,1, seen flat at 64 pixels to a block, with that cell's middle in the middle
/// of the window.
class SpriteView : public testing::Test {
protected:
    SpriteView()
    {
        Image strip(32, 16);
        for (int pixel = 0; pixel < 32 * 16; ++pixel) // a white frame, and one whose right half is red
            strip.pixels[pixel] = pixel % 32 < 16 ? Rgba{255, 255, 255, 255}
                                                  : (pixel % 32 < 24 ? Rgba{} : Rgba{255, 0, 0, 255});
        makeFolder(tiny.path / "assets/sprites");
        writePng(tiny.path / "assets/sprites/strip.png", strip);
        writePlainTileset(tiny.path);
        tiny.write("levels/map.tmx", plainMap(4, 3, "1,1,1,1, 1,0,1,1, 1,1,1,1"));
        const std::string white = R"("image": "strip", "frames": 2, "rate": 0, )";
        tiny.write("sprites.json", R"({"sprites": {"far": {)" + white +
                                       R"("layer": "far", "tint": [1, 0, 0], "width": 3},
            "near": {)" + white + R"("layer": "near", "tint": [0, 1, 0], "width": 0.5},
            "below": {)" + white + R"("layer": "below", "tint": [0, 0, 1], "width": 2},
            "above": {)" + white + R"("layer": "above", "tint": [1, 1, 0], "width": 0.125},
            "light": {)" + white + R"("shines": true, "tint": [0, 0.2, 0]},
            "arrow": {"image": "strip", "frames": 2, "rate": 60, "turns": true}}})");
        tiny.write("patterns.json", R"({"patterns": {"arrow": {"sprite": "arrow"}}})");
        snapshot.game = tiny.load();
        snapshot.columns = std::make_shared<ColumnMap>();
        scene = std::make_unique<WorldScene>(std::make_shared<GameModels>(snapshot.game), workers, 2);
        view = createQml(engine, R"(import QtQuick; import Lapidary.Viewport
            Window { id: view; required property var world; width: 320; height: 320; visible: true
                     PlayView { camera: node.camera; WorldNode { id: node; world: view.world } } })",
                         {{QStringLiteral("world"), QVariant::fromValue(scene.get())}});
    }

    Entity add(const char* sprite, const Vec3& position)
    {
        const Entity entity = entities.create();
        entities.add(entity, Transform{position});
        entities.add(entity, Sprite{{numberIn(Catalog::Sprite, sprite, *snapshot.game)}});
        return entity;
    }

    void update()
    {
        scene->update(snapshot, MapViewport{snapshot.game->findLevel("map")->map->map(),
                                            {{24, 24}, 4, false, {320, 320}}});
    }

    /// So many blocks to the right of the middle, and down.
    QColor colourAt(double right, double down)
    {
        snapshot.entities = entities.freeze();
        update();
        auto& window = dynamic_cast<QQuickWindow&>(*view);
        const QSignalSpy drawn(&window, &QQuickWindow::frameSwapped);
        window.update();
        EXPECT_TRUE(eventually([&] { return !drawn.isEmpty(); }));
        return window.grabWindow().pixelColor(160 + static_cast<int>(right * 64),
                                              160 + static_cast<int>(down * 64));
    }

    TinyGame tiny;
    WorkerPool workers{0};
    Entities entities;
    Snapshot snapshot;
    std::unique_ptr<WorldScene> scene;
    QQmlEngine engine;
    std::unique_ptr<QObject> view;
};

TEST_F(SpriteView, TheLayersHideEachOtherInTheirOrderWhateverTheOrderOfTheEntities)
{
    const QColor ground = colourAt(1, 0);
    add("near", {1.5, 1, 1.5});
    add("far", {1.5, 1, 1.5});
    EXPECT_EQ(colourAt(0, 0), Qt::green);
    EXPECT_EQ(colourAt(0.4, 0), Qt::red);
    EXPECT_EQ(colourAt(1, 0), ground);

    // A cube stands for the models: its front reaches a block up the screen from its base.
    add("above", {1.5, 1, 1.5});
    add("below", {1.5, 1, 1.5});
    const Entity cube = entities.create();
    entities.add(cube, Transform{{1.5, 1, 1.5}});
    entities.add(cube, Figure{static_cast<ItemId>(snapshot.game->items.require("rock", "item")), 0.5});
    EXPECT_EQ(colourAt(0, 0), Qt::yellow);
    EXPECT_NEAR(colourAt(0.15, 0).blue(), colourAt(0.15, 0).red(), 20) << "the grey cube";
    EXPECT_EQ(colourAt(0.9, 0), Qt::blue);
    EXPECT_EQ(colourAt(1.1, 0), ground);

    add("light", {2.2, 1, 1.5});
    EXPECT_EQ(colourAt(0.9, 0), QColor(0, 51, 255));
}

TEST_F(SpriteView, ABulletShowsItsFrameAndPointsItsWayAndABarShowsTheHealth)
{
    const auto bullets = std::make_shared<Bullets>(Bullets{std::vector<BulletBatch>(1)});
    snapshot.views.set<const Bullets>(bullets);
    for (const double yaw : {0, 90, 225}) {
        const Vec2 way = aheadOf(yaw);
        bullets->batches[0].clear();
        bullets->batches[0].add({1.5, 1, 1.5}, way, 0, {.source = {}, .age = 3});
        EXPECT_EQ(colourAt(way.x * 0.3, way.y * 0.3), Qt::red) << yaw;
        EXPECT_NE(colourAt(way.x * -0.3, way.y * -0.3), Qt::red) << yaw;
    }
    snapshot.views = {};
    const Entity hurt = entities.create();
    entities.add(hurt, Transform{{1.5, 1, 1.5}});
    entities.add(hurt, Health{1, 4});
    entities.add(hurt, HealthBar{2, 0, {0, 1, 1}});
    EXPECT_EQ(colourAt(-0.55, 0), Qt::cyan);
    EXPECT_LT(colourAt(-0.45, 0).green(), 80);
}

TEST_F(SpriteView, SpritesComeAndGoWithoutAnAllocationOrAnObject)
{
    std::vector<FrozenEntities> states;
    for (int state = 0; state < 2; ++state) {
        for (const Entity entity : entities.all())
            entities.destroy(entity);
        for (int count = 0; count < 2000 - 700 * state; ++count)
            add(count % 2 == 0 ? "above" : "below", {count * 0.001, 1, 1});
        states.push_back(entities.freeze());
    }
    auto& window = dynamic_cast<QQuickWindow&>(*view);
    const auto allocationsOver = [&](int frames) {
        std::int64_t sum = 0;
        for (int frame = 0; frame < frames; ++frame) {
            snapshot.entities = states[frame % 2];
            sum += allocationsIn([&] {
                scene->sprites()->draw({snapshot, snapshot.entities, {}, {}, 100}, nullptr);
            });
            static_cast<void>(window.grabWindow());
        }
        return sum;
    };
    update();
    static_cast<void>(allocationsOver(4));
    const qsizetype objects = view->findChildren<QObject*>().size();
    EXPECT_EQ(allocationsOver(6), 0);
    EXPECT_EQ(scene->sprites()->layer(3)->count(), 650);
    EXPECT_EQ(view->findChildren<QObject*>().size(), objects);
}

} // namespace

} // namespace lapidary::test
