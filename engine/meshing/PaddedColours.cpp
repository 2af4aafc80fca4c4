#include "meshing/PaddedColours.h"

#include "meshing/BlockModels.h"

namespace lapidary {
namespace {

QuadDetail mixCorners(QuadLight& light, const std::array<QuadLight, 3>& colours)
{
    QuadDetail tints{};
    for (std::size_t corner = 0; corner < light.size(); ++corner) {
        const auto levelIn = [corner](const QuadLight& channel) {
            return static_cast<float>(blockOf(channel[corner])) / 4;
        };
        const BlockLight mixed =
            mixBlockLight(levelIn(light), {levelIn(colours[0]), levelIn(colours[1]), levelIn(colours[2])});
        light[corner] =
            cornerLight(skyOf(light[corner]), static_cast<int>(mixed.level * 4), occlusionOf(light[corner]));
        tints[corner] = mixed.tint;
    }
    return tints;
}

} // namespace

bool PaddedColours::reset(const Neighbourhood& around, int y)
{
    bool any = false;
    for (int i = 0; i < 27 && !any; ++i) {
        for (const LightChannel channel : colourChannels)
            any = any ||
                  &around.light(channel, {i % 3 - 1, y + i / 9 - 1, i / 3 % 3 - 1}) != &LightLevels::allDark;
    }
    for (std::size_t part = 0; any && part < m_channels.size(); ++part)
        m_channels[part].reset(around, y, colourChannels[part]);
    return any;
}

QuadDetail PaddedColours::mixOnFace(QuadLight& light, int cell, Face face, bool inFront, const Quad* part)
{
    std::array<QuadLight, 3> colours{};
    std::ranges::transform(m_channels, colours.begin(), [&](PaddedLight& channel) {
        channel.prepare(cell >> 8);
        const QuadLight whole = channel.faceLight(cell, face, inFront);
        return part ? interpolateLight(*part, whole) : whole;
    });
    return mixCorners(light, colours);
}

QuadDetail PaddedColours::mixInCell(QuadLight& light, int cell)
{
    std::array<QuadLight, 3> colours{};
    for (std::size_t part = 0; part < colours.size(); ++part) {
        m_channels[part].prepare(cell >> 8);
        colours[part].fill(cornerLight(0, 4 * blockOf(m_channels[part].levels(cell)), 0));
    }
    return mixCorners(light, colours);
}

} // namespace lapidary
