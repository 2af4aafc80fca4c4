#include "app/Quick.h"
#include "app/Stage.h"
#include "core/Random.h"
#include "gameplay/survival/PlayerStatus.h"

#include <gmock/gmock.h>

namespace lapidary::test {
namespace {

class Pixels : public testing::Test, protected Stage {
protected:
    QImage look(const Vec3& eye, double yaw, double pitch) { return view.look(eye, yaw, pitch); }

    static QColor middleOf(const QImage& image) { return meanColour(image, image.rect().center(), 3); }

    StageView view{*this};
};

TEST_F(Pixels, NoSkyShowsInsideAClosedRoom)
{
    // Odd blocks in the walls cut the merged quads, so that many corners lie on other quads' edges.
    world.fill({-21, 10, -21}, {21, 24, 21}, stateOf("stone"));
    Random random(1);
    for (int odd = 0; odd < 1500; ++odd) {
        const BlockPos pos{random.between(-21, 21), random.between(10, 24), random.between(-21, 21)};
        world.columns.editSection(pos.section()).set(pos.cell(), stateOf("slate"), world.blocks);
    }
    world.fill({-20, 11, -20}, {20, 23, 20}, BlockState::Air);

    int bright = 0;
    for (int shot = 0; shot < 40; ++shot) {
        const Vec3 eye{random.range(-8, 8), random.range(12, 22), random.range(-8, 8)};
        const double yaw = random.range(0, 360);
        const QImage image = look(eye, yaw, random.range(-50, 50));
        for (int pixel = 0; pixel < image.width() * image.height(); ++pixel)
            bright += qBlue(image.pixel(pixel % image.width(), pixel / image.width())) > 200 ? 1 : 0;
    }
    EXPECT_EQ(bright, 0);
    EXPECT_GT(middleOf(look({0, 30, 0}, 0, 10)).blue(), 200) << "the sky is there to be seen";
}

TEST_F(Pixels, TranslucentBlocksShowThroughEachOtherInTheRightOrderFromBothSides)
{
    // Within a section, across two, and across two regions.
    for (const auto& [glassZ, waterZ] : {std::pair{4, 6}, {15, 17}, {-1, 1}}) {
        world.fill({0, 20, -2}, {0, 20, 18}, BlockState::Air);
        // The rim of the glass is nearly opaque, and that is where the camera looks.
        const Vec3 north(0.03, 20.5, glassZ - 0.8);
        const Vec3 south(0.03, 20.5, waterZ + 1.8);
        world.set({0, 20, glassZ}, stateOf("glass"));
        const QColor rim = middleOf(look(north, 180, 0));
        const QColor glassAlone = middleOf(look(north + Vec3(0.5, 0, 0), 180, 0));
        world.set({0, 20, waterZ}, stateOf("water"));

        EXPECT_LT(middleOf(look(north + Vec3(0.5, 0, 0), 180, 0)).red(), glassAlone.red() - 40)
            << "water vanished behind glass";
        EXPECT_NEAR(middleOf(look(north, 180, 0)).red(), rim.red(), 20)
            << "water was drawn over the glass before it";
        EXPECT_LT(middleOf(look(south, 0, 0)).red(), rim.red() - 60)
            << "glass was drawn over the water before it";
    }
}

TEST_F(Pixels, TheSunAndMoonStandWhereTheClockSays)
{
    snapshot.days = 6.8 / 24;
    const QImage morning = look({0, 100, 0}, 94.7, 11);
    EXPECT_GT(middleOf(morning).lightness(), 225);
    snapshot.days = 19.5 / 24;
    const QImage night = look({0, 100, 0}, 99.2, 20.6);
    EXPECT_GT(middleOf(night).lightness(), 150);
    EXPECT_LT(meanColour(night, {100, 300}, 20).lightness(), 50);
}

TEST_F(Pixels, TheBlockAimedAtIsOutlinedAlongItsShape)
{
    world.set({0, 20, 0}, stateOf("stone_slab"));
    const Vec3 eye(0.5, 20.5, 3);
    const int plain = qGray(look(eye, 0, 0).pixel(320, 180));
    snapshot.player.eye = eye;
    const auto status = std::make_shared<PlayerStatus>();
    status->aim = BlockHit{{0, 20, 0}, stateOf("stone_slab"), Face::South, {0.5, 0.5, 1}};
    snapshot.views.set<const PlayerStatus>(status);
    EXPECT_LT(qGray(look(eye, 0, 0).pixel(320, 180)), std::min(40, plain - 20));
}

} // namespace
} // namespace lapidary::test
