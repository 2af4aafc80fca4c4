#include "scene/Atmosphere.h"

#include "core/Maths.h"
#include "voxel/LightLevels.h"

namespace lapidary {
namespace {

struct Palette {
    /// The height of the sun at which it holds, from -1 to 1.
    float sun;
    QVector3D zenith;
    QVector3D horizon;
    QVector3D glow;
    QVector3D daylight;
};

constexpr std::array palettes{
    Palette{-0.28F, {0.015F, 0.025F, 0.075F}, {0.055F, 0.075F, 0.16F}, {0, 0, 0}, {0.20F, 0.24F, 0.38F}},
    Palette{
        -0.10F, {0.07F, 0.10F, 0.27F}, {0.27F, 0.23F, 0.40F}, {0.50F, 0.13F, -0.08F}, {0.36F, 0.35F, 0.50F}},
    Palette{
        0.03F, {0.22F, 0.33F, 0.62F}, {0.76F, 0.60F, 0.62F}, {0.45F, 0.03F, -0.36F}, {0.88F, 0.68F, 0.58F}},
    Palette{
        0.20F, {0.26F, 0.48F, 0.84F}, {0.78F, 0.81F, 0.86F}, {0.28F, 0.11F, -0.17F}, {1.02F, 0.93F, 0.82F}},
    Palette{0.48F, {0.24F, 0.50F, 0.91F}, {0.71F, 0.84F, 0.96F}, {0.20F, 0.12F, 0.0F}, {1.04F, 1.02F, 0.97F}},
};

constexpr float underwaterDistance = 36;

} // namespace

void Atmosphere::update(double days, float viewDistance, int skyLight, const std::optional<QVector3D>& liquid)
{
    // The sun rises in the east at six, and passes a little to the south.
    const SineCosine turn = sineCosine((days - 0.25) * 360);
    m_sunDirection = QVector3D(static_cast<float>(turn.cosine), static_cast<float>(turn.sine) * 0.92F,
                               static_cast<float>(turn.sine) * 0.39F)
                         .normalized();

    std::size_t upper = 1;
    while (upper + 1 < palettes.size() && palettes[upper].sun < m_sunDirection.y())
        ++upper;
    const Palette& low = palettes[upper - 1];
    const Palette& high = palettes[upper];
    const float share = smoothStep(low.sun, high.sun, m_sunDirection.y());
    const auto mix = [&](QVector3D Palette::*colour) {
        return low.*colour + (high.*colour - low.*colour) * share;
    };
    m_zenith = mix(&Palette::zenith);
    m_horizon = mix(&Palette::horizon);
    m_glow = mix(&Palette::glow);
    m_daylight = mix(&Palette::daylight);
    m_stars = 1 - smoothStep(-0.25F, -0.02F, m_sunDirection.y());
    m_fog = {0.62F * viewDistance, viewDistance};
    m_clearness = 1;
    const float light = static_cast<float>(skyLight) / maxLight;
    m_openness = smoothStep(0, 0.6F, light);

    if (liquid) {
        m_zenith = m_horizon = *liquid * m_daylight * (0.2F + 0.55F * light);
        m_openness = 1;
        m_glow = {};
        m_fog = {-0.35F * underwaterDistance, std::min(underwaterDistance, viewDistance)};
        m_stars = m_clearness = 0;
    }
    Q_EMIT changed();
}

} // namespace lapidary
