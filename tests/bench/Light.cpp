#include "bench/Bench.h"

#include "platform/ProcessUsage.h"
#include "support/ReferenceLight.h"
#include "support/Sandbox.h"

#include <chrono>

namespace lapidary::bench {
namespace {

using test::Sandbox;

struct Toggle {
    BlockPos pos;
    BlockState state;
    LightChannel channel;
    BlockPos probe;
    /// The light at the probe with the block, and without it.
    std::array<int, 2> expected;
};

/// The median microseconds to place the block and to remove it.
std::array<double, 2> time(Sandbox& world, const Toggle& toggle)
{
    constexpr int repeats = 1001;
    std::array<std::vector<double>, 2> times;
    std::shared_ptr<const ColumnMap> shown;
    for (int step = 0; step < 2 * repeats; ++step) {
        // As in a running game, a snapshot shares all sections, so each one that is written must be copied.
        shown = world.columns.snapshot();
        const auto start = std::chrono::steady_clock::now();
        world.set(toggle.pos, step % 2 == 0 ? toggle.state : BlockState::Air);
        times[step % 2].push_back(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());

        require(world.columns.light(toggle.channel, toggle.probe) == toggle.expected[step % 2],
                "the probe has the right light");
        if (step >= 2 * repeats - 2)
            require(test::findWrongLight(world.columns, world.blocks).empty(),
                    "the light equals a relight from scratch");
    }
    return {percentile(times[0], 0.5), percentile(times[1], 0.5)};
}

} // namespace

/// The scenes of the Luanti benchmark, raised by 112 blocks so that they lie the same way in their sections.
QJsonObject light(int& /*argc*/, char** /*argv*/)
{
    BlockTable blocks;
    BlockType type;
    type.name = "solid";
    const BlockState solid = blocks.defaultState(blocks.add(type));
    type.name = "lamp";
    type.form = Form::None;
    type.light = 14;
    const BlockState lamp = blocks.defaultState(blocks.add(type));
    // All three channels reach nearly as far.
    type.name = "lilac";
    type.lightColour = {0.9F, 0.8F, 1};
    const BlockState lilac = blocks.defaultState(blocks.add(type));

    Sandbox room({-2, -2}, {1, 1}, blocks);
    room.fill({-17, 15, -17}, {17, 49, 17}, solid);
    room.fill({-16, 16, -16}, {16, 48, 16}, BlockState::Air);
    const auto [place, remove] = time(room, {{0, 32, 0}, lamp, LightChannel::Block, {5, 32, 0}, {9, 0}});

    const auto [placeColoured, removeColoured] =
        time(room, {{0, 32, 0}, lilac, LightChannel::Blue, {5, 32, 0}, {9, 0}});

    Sandbox hall({3, 3}, {6, 6}, blocks);
    hall.fill({63, 11, 63}, {97, 213, 97}, solid);
    hall.fill({64, 12, 64}, {96, 212, 96}, BlockState::Air);
    hall.set({80, 213, 80}, BlockState::Air);
    const auto [close, open] = time(hall, {{80, 213, 80}, solid, LightChannel::Sky, {80, 12, 80}, {0, 15}});

    return {{QStringLiteral("lamp_place_us"), rounded(place)},
            {QStringLiteral("lamp_remove_us"), rounded(remove)},
            {QStringLiteral("coloured_place_us"), rounded(placeColoured)},
            {QStringLiteral("coloured_remove_us"), rounded(removeColoured)},
            {QStringLiteral("sky_close_us"), rounded(close)},
            {QStringLiteral("sky_open_us"), rounded(open)}};
}

} // namespace lapidary::bench
