#include "scene/MapLight.h"

#include "content/MapLevel.h"
#include "scene/Atmosphere.h"
#include "scene/Instances.h"
#include "sim/ColumnSource.h"
#include "tiles/MapPlaces.h"
#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

namespace lapidary {
namespace {

constexpr int wallSquares = 160;
constexpr int wallStride = 16;
constexpr int texelsPerSquare = 4;

} // namespace

MapLight::MapLight()
{
    setStride(sizeof(glm::vec3));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    setBounds(-wholeScene, wholeScene);
    makeGrid(2, 2);
}

void MapLight::makeGrid(int across, int down)
{
    std::vector<glm::vec3> vertices;
    std::vector<std::uint16_t> indices;
    for (int index = 0; index < across * down; ++index) {
        const glm::ivec2 place(index % across, index / across);
        vertices.emplace_back(glm::vec2(place) / glm::vec2(across - 1, down - 1) * 2.0F - 1.0F, 0);
        for (const int corner : {0, 1, across + 1, 0, across + 1, across}) {
            if (place.x + 1 < across && place.y + 1 < down)
                indices.push_back(static_cast<std::uint16_t>(index + corner));
        }
    }
    setVertexData(bytesOf(vertices));
    setIndexData(bytesOf(indices));
    update();
}

void MapLight::follow(const Frame& frame, const Sky* sky, const QMatrix4x4& projection)
{
    const bool wasShown = m_shown;
    const QVector3D daylight = sky ? Atmosphere::daylightOf(*sky) : QVector3D(1, 1, 1);
    // Full daylight leaves the tiles their own colours.
    const glm::vec3 least(sky ? sky->ambient : Vec3(1));
    for (int channel = 0; channel < 3; ++channel)
        m_ambient[channel] = std::min(1.0F, least[channel] + 0.94F * daylight[channel]);
    m_shown = m_ambient != QVector3D(1, 1, 1);
    if (m_shown) {
        if (!std::exchange(m_hasGrid, true))
            makeGrid(193, 109);
        const glm::mat2 toGround =
            glm::inverse(glm::mat2(projection(0, 0), projection(1, 0), projection(0, 2), projection(1, 2)));
        m_ground = {toGround[0].x, toGround[0].y, toGround[1].x, toGround[1].y};
        m_lift = frame.flat ? Vec2(0) : Vec2(toGround[1] * projection(1, 1));
    }
    if (wasShown || m_shown)
        Q_EMIT changed();
}

Vec3 MapLight::drawnAt(const Frame& frame, const Vec3& point) const
{
    const Vec3 level = frame.levelled(point);
    const Vec2 shift = frame.flat ? Vec2(0) : m_lift * (frame.groundUnder(point) - levelOfHeight(0));
    return {level.x + shift.x, frame.camera.eye.y, level.z + shift.y};
}

void MapLight::drawWalls(const Frame& frame, const Footprints& footprints)
{
    constexpr int side = wallSquares * texelsPerSquare;
    constexpr int bits = Footprint::side / texelsPerSquare;
    QByteArray bytes(qsizetype{side} * side, 0);
    footprints.squares.forEachIn(
        {m_corner, m_corner + TilePos{wallSquares - 1, wallSquares - 1}},
        [&](TilePos square, std::uint32_t kind) {
            const Footprint& footprint = footprints.kinds[kind];
            if (footprint.tall < Footprints::defaultHeight || footprint.surface.oneWay)
                return;
            const Vec3 middle(square.x + 0.5, 0, square.y + 0.5);
            const Vec3 drawn = frame.flat ? middle : drawnAt(frame, middle);
            const glm::ivec2 first(glm::round((Vec2(drawn.x - m_corner.x, drawn.z - m_corner.y) - 0.5) *
                                              double{texelsPerSquare}));
            for (int row = 0; row < Footprint::side; ++row) {
                for (int part = 0; part < texelsPerSquare; ++part) {
                    const glm::ivec2 texel = first + glm::ivec2(part, row / bits);
                    if (std::min(texel.x, texel.y) < 0 || std::max(texel.x, texel.y) >= side)
                        continue;
                    char& cover = bytes[qsizetype{texel.y} * side + texel.x];
                    cover = static_cast<char>(std::min(
                        255,
                        static_cast<std::uint8_t>(cover) +
                            16 * std::popcount(static_cast<unsigned>(footprint.rows[row]) >> (part * bits) &
                                               15U)));
                }
            }
        });
    m_walls.set({side, side}, bytes);
}

void MapLight::followLamps(int words, const Frame& frame, const MapViewport& sight)
{
    if (std::exchange(m_lampWords, words) == 0 && words == 0)
        return;
    const Vec3& eye = frame.camera.eye;
    const TilePos corner{floorToInt(eye.x / wallStride + 0.5) * wallStride - wallSquares / 2,
                         floorToInt(eye.z / wallStride + 0.5) * wallStride - wallSquares / 2};
    const bool isOtherMap = std::exchange(m_map, sight.map) != sight.map;
    const MapLevel* level = frame.snapshot.source ? frame.snapshot.source->map() : nullptr;
    try {
        if (isOtherMap && !level)
            m_ownFootprints.emplace(*sight.map);
    } catch (const Error&) {
        // The editor lists that fault.
        m_ownFootprints.reset();
    }
    const Footprints* footprints = level             ? &level->footprints()
                                   : m_ownFootprints ? &*m_ownFootprints
                                                     : nullptr;
    if ((std::exchange(m_corner, corner) != corner || isOtherMap) && footprints)
        drawWalls(frame, *footprints);
    m_wallPlace = QVector3D(static_cast<float>(eye.x - corner.x), static_cast<float>(eye.z - corner.y), 1) /
                  wallSquares;
    Q_EMIT changed();
}

} // namespace lapidary
