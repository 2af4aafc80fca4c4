#include "scene/QuadIndices.h"

#include <array>
#include <span>

namespace lapidary {
namespace {

template <typename Index>
QByteArray makeIndices(std::size_t quads)
{
    constexpr std::array<std::size_t, 6> corners{0, 1, 2, 0, 2, 3};
    QByteArray bytes(static_cast<qsizetype>(quads * corners.size() * sizeof(Index)), Qt::Uninitialized);
    const std::span indices(reinterpret_cast<Index*>(bytes.data()), quads * corners.size());
    for (std::size_t i = 0; i < indices.size(); ++i)
        indices[i] = static_cast<Index>(i / corners.size() * 4 + corners[i % corners.size()]);
    return bytes;
}

/// One short of 65,536 vertices, since the last index restarts a primitive on some systems.
constexpr std::size_t maxShortQuads = 16383;

/// All geometries with 16-bit indices share the start of one array.
QByteArray shortIndices(std::size_t quads)
{
    static const QByteArray all = makeIndices<std::uint16_t>(maxShortQuads);
    const std::size_t size = all.size() / maxShortQuads * quads;
    return QByteArray::fromRawData(all.constData(), static_cast<qsizetype>(size));
}

} // namespace

void addQuadIndices(QQuick3DGeometry& geometry, std::size_t quads)
{
    using Attribute = QQuick3DGeometry::Attribute;
    const bool isShort = quads <= maxShortQuads;
    geometry.addAttribute(Attribute::IndexSemantic, 0, isShort ? Attribute::U16Type : Attribute::U32Type);
    geometry.setIndexData(isShort ? shortIndices(quads) : makeIndices<std::uint32_t>(quads));
}

} // namespace lapidary
