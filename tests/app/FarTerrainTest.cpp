#include "app/Stage.h"
#include "sim/Commands.h"
#include "sim/Simulation.h"

#include <QtMath>

namespace lapidary::test {
namespace {

constexpr double fieldOfView = 50;

/// Wildlands from the air, over a background that nothing in it has the colour of.
class FarView {
public:
    FarView(int detail, int whole, const Vec3& position)
        : simulation(creative(),
                     {.seed = 1, .position = position, .flying = true, .hour = 12, .viewRadius = detail},
                     m_workers),
          scene(std::make_shared<GameModels>(creative()), m_workers, detail),
          m_window(createQml(m_engine, R"(
            import QtQuick; import QtQuick3D; import Lapidary.Viewport
            Window {
                id: view; required property var world
                width: 480; height: 270; visible: true; color: "magenta"
                WorldView { anchors.fill: parent; camera: node.camera; WorldNode { id: node; world: view.world } }
            })",
                             {{QStringLiteral("world"), QVariant::fromValue(&scene)}}))
    {
        scene.setRadius(detail, whole);
        scene.setOff({QStringLiteral("sky"), QStringLiteral("figures")});
    }

    /// Returns whether all is there.
    bool frame(double yaw = 0, double pitch = 0)
    {
        simulation.step();
        const auto snapshot = simulation.snapshot();
        scene.update(*snapshot, {snapshot->player.eye, yaw, pitch, fieldOfView});
        return scene.isSettled() && snapshot->pendingColumns == 0;
    }

    void settle(double yaw = 0, double pitch = 0)
    {
        while (!frame(yaw, pitch))
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }

    void command(const std::string& line) { simulation.step(std::array{commandAction(*creative(), line)}); }

    QImage look(double yaw, double pitch)
    {
        settle(yaw, pitch);
        return nextPicture(*m_window);
    }

private:
    WorkerPool m_workers{2};

public:
    Simulation simulation;
    WorldScene scene;

private:
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_window;
};

/// The pixels of background whose line of sight comes down to the sea's level within the view.
int cracksIn(FarView& view, double yaw, double pitch)
{
    const QImage picture = view.look(yaw, pitch);
    const double drop = view.simulation.snapshot()->player.eye.y - 60;
    const double focus = picture.height() / 2.0 / std::tan(qDegreesToRadians(fieldOfView / 2));
    const double sine = std::sin(qDegreesToRadians(pitch));
    const double cosine = std::cos(qDegreesToRadians(pitch));
    int cracks = 0;
    for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
        const QPoint at(pixel % picture.width(), pixel / picture.width());
        const double right = at.x() - picture.width() / 2.0;
        const double up = picture.height() / 2.0 - at.y();
        const double slope = -(up * cosine + focus * sine) / std::hypot(right, focus * cosine - up * sine);
        cracks += slope * view.scene.fogDistance() > drop && picture.pixelColor(at) == Qt::magenta ? 1 : 0;
    }
    return cracks;
}

TEST(FarTerrain, NoLineOfSightGetsThroughAnySeam)
{
    FarView view(3, 48, {250, 150, -150});
    for (const char* place : {"teleport 250 150 -150", "teleport 283.3 250 -128", "teleport 320 125 -97.5"}) {
        view.command(place);
        for (const double yaw : {0, 100, 225, 300}) {
            for (const double pitch : {-20, -55})
                EXPECT_EQ(cracksIn(view, yaw, pitch), 0) << place << ", " << yaw << ", " << pitch;
        }
    }
    EXPECT_EQ(view.scene.fogDistance(), 48 * sectionSize - 4);
    view.scene.setOff({QStringLiteral("sky"), QStringLiteral("terrain/solid")});
    EXPECT_GT(cracksIn(view, 0, -55), 1000) << "it is not drawn where the columns are";
}

TEST(FarTerrain, ItHasTheColoursOfTheGroundThatItStandsFor)
{
    const Vec3 place(250, 250, -150);
    const QImage detailed = FarView(12, 24, place).look(30, -65);
    const QImage simplified = FarView(2, 24, place).look(30, -65);
    int difference = 0;
    int squares = 0;
    for (int y = 15; y < detailed.height(); y += 30) {
        for (int x = 15; x < detailed.width(); x += 30, ++squares) {
            const QColor a = meanColour(detailed, {x, y}, 14);
            const QColor b = meanColour(simplified, {x, y}, 14);
            difference += std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                                    std::abs(a.blue() - b.blue())});
        }
    }
    EXPECT_NE(detailed, simplified);
    EXPECT_LT(difference / squares, 12);
}

TEST(FarTerrain, WhatWasBuiltShowsFromAfarAndNoGroundGoesMissingOnTheWay)
{
    FarView view(2, 24, {0, 200, 0});
    const auto highest = [&] {
        float top = 0;
        for (const auto& batch : view.scene.farTerrain().pool().all())
            top = std::max(top, batch->isShown() ? batch->boundsMax().y() : 0);
        return top;
    };
    view.settle();
    EXPECT_LT(highest(), 240);
    for (int cell = 0; cell < 64; ++cell)
        view.simulation.world().terrain.setBlock({8 + cell % 8, 250, cell / 8}, stateOf("stone"));
    for (int stride = 0; stride < 12; ++stride) {
        view.command("teleport ~20 ~ ~5");
        while (!view.frame())
            ASSERT_EQ(view.scene.fogDistance(), 24 * sectionSize - 4);
    }
    EXPECT_EQ(highest(), 251);

    view.scene.setRadius(2, 2);
    view.settle();
    EXPECT_EQ(highest(), 0);
}

TEST(FarTerrain, TheFogStaysBackWhileTilesAreMadeUnderTheColumnsThatAreLeftBehind)
{
    FarView view(12, 20, {60, 200, 60});
    view.settle();
    for (int stride = 0; stride < 12; ++stride) {
        view.command("teleport ~12 ~ ~5");
        while (!view.frame())
            ASSERT_EQ(view.scene.fogDistance(), 20 * sectionSize - 4) << stride;
    }
}

} // namespace
} // namespace lapidary::test
