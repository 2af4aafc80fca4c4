#include "scene/Batch.h"

#include "scene/QuadIndices.h"
#include <limits>

namespace lapidary {
namespace {

constexpr qsizetype bytesPerQuad = 4 * sizeof(PackedVertex);

template <typename T>
std::span<T> asSpan(QByteArray& bytes)
{
    return {reinterpret_cast<T*>(bytes.data()), static_cast<std::size_t>(bytes.size()) / sizeof(T)};
}

} // namespace

Batch::Batch(bool translucent) : m_translucent(translucent)
{
    setParts({});
}

void Batch::setParts(std::span<const BatchPart> parts)
{
    std::size_t quads = 0;
    for (const BatchPart& part : parts)
        quads += part.quads.size();
    QByteArray bytes(static_cast<qsizetype>(quads) * bytesPerQuad, Qt::Uninitialized);
    std::span vertices = asSpan<PackedVertex>(bytes);
    std::array<int, 3> low{};
    std::array<int, 3> high{};
    low.fill(std::numeric_limits<int>::max());
    for (const BatchPart& part : parts) {
        packQuads(part.quads, part.section, vertices);
        vertices = vertices.subspan(part.quads.size() * 4);
        const BlockPos corner = originOf(part.section);
        const std::array offset{corner.x * unitsPerBlock, corner.y * unitsPerBlock, corner.z * unitsPerBlock};
        const auto isWithin = [&](int axis) {
            return low[axis] <= offset[axis] && offset[axis] + sectionSize * unitsPerBlock <= high[axis];
        };
        if (isWithin(0) && isWithin(1) && isWithin(2))
            continue;
        for (const Quad& quad : part.quads) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], offset[axis] + quad.from[axis]);
                high[axis] = std::max(high[axis], offset[axis] + quad.to[axis]);
            }
        }
    }

    const auto inBlocks = [](const std::array<int, 3>& units) {
        return QVector3D(static_cast<float>(units[0]), static_cast<float>(units[1]),
                         static_cast<float>(units[2])) /
               unitsPerBlock;
    };
    setQuads(bytes, inBlocks(quads > 0 ? low : high), inBlocks(high));
}

void Batch::setQuads(const QByteArray& vertices, const QVector3D& low, const QVector3D& high)
{
    const bool wasShown = isShown();
    m_quadCount = static_cast<std::size_t>(vertices.size() / bytesPerQuad);
    // Qt cannot load a geometry without vertices, even for a hidden model; so an empty batch has a quad of no
    // size.
    const std::size_t quads = std::max<std::size_t>(m_quadCount, 1);
    clear();
    setStride(sizeof(PackedVertex));
    addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    addQuadIndices(*this, quads);
    setVertexData(isShown() ? vertices : QByteArray(bytesPerQuad, '\0'));
    setBounds(low, high);
    update();
    if (wasShown != isShown())
        Q_EMIT shownChanged();
}

void Batch::setPlace(const QVector3D& offset, int rank)
{
    if (offset == m_offset && (rank == m_rank || !m_translucent))
        return;
    m_offset = offset;
    m_rank = rank;
    Q_EMIT placeChanged();
}

void Batch::setDistant(const QVector3D& eye, float reach)
{
    QVector3D gap;
    for (int axis = 0; axis < 3; ++axis)
        gap[axis] = std::max({m_offset[axis] + boundsMin()[axis] - eye[axis],
                              eye[axis] - m_offset[axis] - boundsMax()[axis], 0.0F});
    if (const bool distant = gap.length() > reach; std::exchange(m_distant, distant) != distant)
        Q_EMIT distantChanged();
}

float Batch::depthBias() const
{
    // Qt sorts models by their depth plus this bias, so a step that is larger than any depth decides alone.
    constexpr int step = 2000;
    return m_translucent ? static_cast<float>(m_rank * step) : 0;
}

} // namespace lapidary
