#include "scene/Atmosphere.h"

#include "scene/SunPath.h"
#include "voxel/LightLevels.h"
#include <numbers>

namespace lapidary {
namespace {

struct Palette {
    QVector3D zenith;
    QVector3D horizon;
    QVector3D glow;
    QVector3D daylight;
};

constexpr float underwaterDistance = 36;
constexpr double cloudPictureWidth = 2560;
constexpr double cloudSpeed = 1.5;

QVector3D colourOf(const Vec3& colour)
{
    return {static_cast<float>(colour.x), static_cast<float>(colour.y), static_cast<float>(colour.z)};
}

QVector3D mixed(const QVector3D& from, const QVector3D& to, float share)
{
    return from + (to - from) * share;
}

QVector3D greyOf(const QVector3D& colour)
{
    return QVector3D(0.95F, 1, 1.08F) * QVector3D::dotProduct(colour, {0.3F, 0.55F, 0.15F});
}

float sunHeightOf(const Sky& sky)
{
    return static_cast<float>(wayToLight(sunDegrees(sky.hour)).y);
}

Palette paletteOf(const Sky& sky)
{
    const Palette day{
        colourOf(sky.zenith), colourOf(sky.horizon), {0.20F, 0.12F, 0}, colourOf(sky.sunlight) * 1.04F};
    const QVector3D dusk = colourOf(sky.dusk);
    const QVector3D moon = colourOf(sky.moonlight);
    const Palette night{
        moon * QVector3D(0.075F, 0.104F, 0.197F), moon * QVector3D(0.275F, 0.31F, 0.42F), {}, moon};
    const QVector3D ember = dusk * dusk * dusk;
    // By the height of the sun at which each holds.
    const std::array<std::pair<float, Palette>, 5> palettes{{
        {-0.28F, night},
        {-0.10F,
         {night.zenith + day.zenith * 0.2F, night.horizon + day.horizon * 0.14F + dusk * 0.09F,
          ember * 0.5F - day.horizon * 0.05F, moon + day.daylight * 0.11F + dusk * 0.04F}},
        {0.03F,
         {day.zenith * 0.6F + dusk * 0.06F, day.horizon * 0.5F + dusk * 0.4F,
          dusk * 0.72F - day.horizon * 0.44F, day.daylight * 0.44F + dusk * 0.42F}},
        {0.24F,
         {day.zenith * 0.92F + dusk * 0.03F, day.horizon * 0.74F + dusk * 0.33F,
          dusk * 0.56F - day.horizon * 0.36F, day.daylight * 0.78F + dusk * 0.21F}},
        {0.55F, day},
    }};
    const float height = sunHeightOf(sky);
    std::size_t upper = 1;
    while (upper + 1 < palettes.size() && palettes[upper].first < height)
        ++upper;
    const float share = smoothStep(palettes[upper - 1].first, palettes[upper].first, height);
    const auto mix = [&](QVector3D Palette::*colour) {
        return mixed(palettes[upper - 1].second.*colour, palettes[upper].second.*colour, share);
    };

    const auto overcast = static_cast<float>(sky.overcast);
    const QVector3D horizon = mixed(mix(&Palette::horizon), greyOf(mix(&Palette::horizon)) * 0.76F, overcast);
    // Thick haze fills the whole sky.
    const QVector3D zenith =
        mixed(mixed(mix(&Palette::zenith), horizon * 0.72F, std::min(1.0F, 1.2F * overcast)), horizon,
              smoothStep(0.4F, 0.9F, static_cast<float>(sky.haze)));
    return {zenith, horizon, mix(&Palette::glow) * (1 - overcast),
            mixed(mix(&Palette::daylight), greyOf(mix(&Palette::daylight)) * 0.7F, overcast)};
}

} // namespace

QVector3D Atmosphere::daylightOf(const Sky& sky)
{
    return paletteOf(sky).daylight;
}

QVector3D Atmosphere::wrapped(const Vec3& point)
{
    constexpr double period = 4096;
    return colourOf({std::remainder(point.x, period), point.y, std::remainder(point.z, period)});
}

float Atmosphere::wrapped(double seconds)
{
    return static_cast<float>(std::fmod(seconds, 200 * std::numbers::pi));
}

void Atmosphere::update(const Moment& moment)
{
    const Sky& sky = moment.sky;
    const Palette palette = paletteOf(sky);
    m_sunDirection = colourOf(wayToLight(sunDegrees(sky.hour)));
    m_zenith = palette.zenith;
    m_horizon = palette.horizon;
    m_glow = palette.glow;
    m_daylight = palette.daylight;
    m_stars = 1 - smoothStep(-0.25F, -0.02F, m_sunDirection.y());
    const auto haze = static_cast<float>(sky.haze);
    m_fog = {0.62F * moment.viewDistance, moment.viewDistance, 0.06F * std::pow(haze, 2.1F),
             0.5F + 0.5F * smoothStep(0.15F, 0.5F, haze)};
    m_clearness = 1;
    const float light = static_cast<float>(moment.skyLight) / maxLight;
    m_openness = smoothStep(0, 0.6F, light);
    const float throughHaze = 1 - smoothStep(0.4F, 0.9F, haze);
    m_skyShown =
        QVector2D(1 - smoothStep(0.3F, 0.8F, static_cast<float>(sky.overcast)), sky.cloudCover > 0 ? 1 : 0) *
        throughHaze;

    // Clouds that lie level with the eye would fill no part of the sky, so they keep their distance.
    const double above = sky.cloudHeight - moment.eye.y;
    m_cloudPlace =
        colourOf(Vec3(std::fmod(moment.eye.x + moment.seconds * cloudSpeed, cloudPictureWidth),
                      std::fmod(moment.eye.z, cloudPictureWidth),
                      sky.cloudHeight > worldHeight ? std::max(above, sky.cloudHeight / 4)
                                                    : std::copysign(std::abs(above) + 150, above)) /
                 cloudPictureWidth);
    const QVector4D ambient(colourOf(sky.ambient),
                            sky.cloudHeight > worldHeight || moment.liquid
                                ? 0
                                : 0.55F * smoothStep(0, 16, static_cast<float>(-above)));
    if (std::exchange(m_ambient, ambient) != ambient)
        Q_EMIT ambientChanged();
    if (moment.isEnclosed) {
        m_zenith = m_horizon = colourOf(sky.ambient) * 0.3F;
        m_glow = {};
        m_fog.setX(0);
        m_openness = 1;
        m_stars = 0;
        m_skyShown = {};
    }
    if (moment.liquid) {
        m_zenith = m_horizon = *moment.liquid * m_daylight * (0.2F + 0.55F * light);
        m_zenith *= moment.quality == Quality::Low ? 1 : 1.7F;
        m_openness = 1;
        m_glow = {};
        m_fog.setX(-0.35F * underwaterDistance);
        m_fog.setY(std::min(underwaterDistance, moment.viewDistance));
        m_stars = m_clearness = 0;
        m_skyShown = {};
    }
    if (std::exchange(m_rich, moment.quality != Quality::Low) != (moment.quality != Quality::Low))
        Q_EMIT variantChanged();
    Q_EMIT changed();
    if (m_rich)
        updateWeather(moment);
}

void Atmosphere::updateWeather(const Moment& moment)
{
    const Sky& sky = moment.sky;
    const float height = m_sunDirection.y();
    const QVector3D dusk = colourOf(sky.dusk);
    const float bare = 1 - smoothStep(0.1F, 0.85F, static_cast<float>(sky.overcast));
    const float risen = smoothStep(0.005F, 0.06F, std::abs(height)) * bare;
    // The light of the whole sky parts into that of the sun or the moon, and a cooler rest.
    const float low = 1 - smoothStep(0.08F, 0.62F, height);
    const QVector3D direct = height > 0
                                 ? mixed(colourOf(sky.sunlight) * QVector3D(0.58F, 0.52F, 0.40F),
                                         dusk * 0.98F, low * low * (2 - low))
                                 : colourOf(sky.moonlight) * (0.7F * smoothStep(0.03F, 0.22F, -height));
    const QVector3D shade =
        height > 0 ? mixed(m_daylight * QVector3D(0.54F, 0.60F, 0.72F),
                           mixed(m_daylight, greyOf(m_daylight), 0.5F) * QVector3D(0.68F, 0.68F, 0.80F), low)
                   : m_daylight * (1 - 0.3F * smoothStep(0.03F, 0.22F, -height));
    const QVector3D filter =
        moment.liquid
            ? mixed({1, 1, 1}, *moment.liquid / std::max(0.01F, moment.liquid->length()) * 1.5F, 0.5F)
            : QVector3D(1, 1, 1);

    const auto dawn = static_cast<float>(std::abs(std::remainder(sky.hour - 6, 24)));
    const float mist = moment.liquid ? 0
                                     : static_cast<float>(sky.mist) * 0.035F *
                                           (1 - 0.85F * bare * smoothStep(1, 4.5F, dawn));
    m_weather.setColumn(0, {colourOf(wayToLight(lightDegrees(sky.hour))), 0});
    m_weather.setColumn(1, {direct * filter * risen, static_cast<float>(sky.cloudCover)});
    m_weather.setColumn(2, {mixed(m_daylight, shade, risen) * filter, static_cast<float>(sky.wind)});
    m_weather.setColumn(3, {mist, static_cast<float>(sky.mistHeight - moment.eye.y), wrapped(moment.seconds),
                            static_cast<float>(sky.shadows)});
    m_eye = wrapped(moment.eye);
    Q_EMIT richChanged();
}

void Atmosphere::setGrading(const Sky* sky, bool isMap)
{
    const Sky& wanted = sky ? *sky : Sky();
    const QVector4D grade(static_cast<float>(wanted.bloom) * (isMap ? 1 : 2.2F),
                          static_cast<float>(wanted.contrast), static_cast<float>(wanted.saturation),
                          isMap ? 0 : 1);
    const std::tuple now(sky != nullptr, grade, colourOf(wanted.tint * wanted.exposure));
    if (now == std::tie(m_graded, m_grade, m_gradeTint))
        return;
    std::tie(m_graded, m_grade, m_gradeTint) = now;
    Q_EMIT gradeChanged();
}

void Atmosphere::setShadows(const Shadows& shadows)
{
    const Shadows before = std::exchange(m_shadows, shadows);
    if (before.axes != shadows.axes)
        Q_EMIT shadowMapsChanged();
    Q_EMIT shadowsMoved();
}

void Atmosphere::setLamps(int words, bool isForced)
{
    if (std::exchange(m_lampWords, words) != words)
        Q_EMIT lampsChanged();
    if (const bool hasLamps = words > 0 || isForced; std::exchange(m_hasLamps, hasLamps) != hasLamps)
        Q_EMIT variantChanged();
}

QString Atmosphere::shaders() const
{
    const auto variant = m_rich ? (m_hasLamps ? u"richLamps" : u"rich") : (m_hasLamps ? u"lamps" : u"plain");
    return QStringLiteral("qrc:/lapidary/shaders/%1/").arg(variant);
}

} // namespace lapidary
