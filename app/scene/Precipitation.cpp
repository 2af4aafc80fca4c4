#include "scene/Precipitation.h"

#include "core/Random.h"
#include "meshing/FarColumn.h"
#include "scene/Atmosphere.h"
#include "scene/Instances.h"
#include "scene/QuadIndices.h"

namespace lapidary {
namespace {

struct DropVertex {
    glm::vec3 start;
    glm::vec2 corner;
    glm::vec2 chances;
};

} // namespace

Precipitation::Precipitation()
{
    makeDrops(1);
}

void Precipitation::makeDrops(int count)
{
    std::vector<DropVertex> vertices;
    Random random(11);
    for (int drop = 0; drop < count; ++drop) {
        const glm::vec3 start{random.unit(), random.unit(), random.unit()};
        const glm::vec2 chances{random.unit(), random.unit()};
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}})
            vertices.push_back({start, corner, chances});
    }
    clear();
    setStride(sizeof(DropVertex));
    addAttribute(Attribute::PositionSemantic, offsetof(DropVertex, start), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(DropVertex, corner), Attribute::F32Type);
    addAttribute(Attribute::TexCoord1Semantic, offsetof(DropVertex, chances), Attribute::F32Type);
    addQuadIndices(*this, static_cast<std::size_t>(count));
    setBounds(-wholeScene, wholeScene);
    setVertexData(bytesOf(vertices));
    update();
}

void Precipitation::followRoofs(const Frame& frame)
{
    constexpr int side = columnsAcross * sectionSize;
    bool isChanged = m_heights.empty();
    m_heights.resize(std::size_t{side} * side);
    const BlockTable& blocks = frame.snapshot.game->blocks;
    const ColumnPos first = blockAt(frame.camera.eye - 1.5 * sectionSize).column();
    for (int index = 0; index < std::ssize(m_columns); ++index) {
        const ColumnPos pos = first.offset(index % columnsAcross, index / columnsAcross);
        const ColumnPos slot{pos.x & (columnsAcross - 1), pos.z & (columnsAcross - 1)};
        const std::shared_ptr column = frame.snapshot.columns->share(pos);
        if (std::exchange(m_columns[slot.z * columnsAcross + slot.x], column) == column)
            continue;
        isChanged = true;
        const PillarHeights heights = column ? roofHeightsOf(*column, blocks) : PillarHeights();
        for (int pillar = 0; pillar < cellsPerLayer; ++pillar)
            m_heights[(slot.z * sectionSize + pillar / sectionSize) * side + slot.x * sectionSize +
                      pillar % sectionSize] = static_cast<std::uint16_t>(heights[pillar]);
    }
    if (isChanged)
        m_roofs.set({side, side}, bytesOf(m_heights));
}

void Precipitation::follow(const Frame& frame, const Sky* sky, double aspect)
{
    const bool wasShown = isShown();
    m_falling = sky ? QVector4D(static_cast<float>(sky->precipitation), static_cast<float>(sky->snow),
                                static_cast<float>(sky->wind), Atmosphere::wrapped(frame.seconds()))
                    : QVector4D();
    if (sky && isShown()) {
        if (!std::exchange(m_hasDrops, true))
            makeDrops(drops);
        if (!frame.map)
            followRoofs(frame);
        const Vec3& eye = frame.camera.eye;
        m_eye = Atmosphere::wrapped(frame.map ? Vec3(eye.x, -std::remainder(eye.z, 4096), 0) : eye);
        m_daylight = Atmosphere::daylightOf(*sky);
        m_aspect = frame.map ? static_cast<float>(aspect) : 0;
    }
    if (wasShown || isShown())
        Q_EMIT changed();
}

} // namespace lapidary
