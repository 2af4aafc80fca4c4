#include "scene/Instances.h"

#include "scene/Bytes.h"
#include "scene/QuadIndices.h"

namespace lapidary {

void makeSquare(QQuick3DGeometry& geometry)
{
    using Attribute = QQuick3DGeometry::Attribute;
    const std::array<QVector3D, 4> corners{{{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}};
    geometry.setStride(sizeof(QVector3D));
    geometry.addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    geometry.setVertexData(bytesOf(corners));
    addQuadIndices(geometry, 1);
    geometry.setBounds(-wholeScene, wholeScene);
}

void Instances::makeRoom()
{
    constexpr qsizetype entry = sizeof(Entry);
    const qsizetype filled = m_room.data() ? m_next.size() : 0;
    m_next.resize(std::max({m_next.capacity() / entry * entry, 2 * filled, 16 * entry}));
    m_room = std::span(m_next.data(), m_next.size()).subspan(filled);
}

bool Instances::commit()
{
    const bool hadAny = std::exchange(m_count, 0) > 0;
    if (!m_room.data()) {
        // A hidden table is still drawn once, to compile its shader.
        if (hadAny) {
            m_table.fill(0, sizeof(Entry));
            markDirty();
        }
        return false;
    }
    m_next.chop(std::ssize(std::exchange(m_room, {})));
    m_count = static_cast<int>(m_next.size() / qsizetype{sizeof(Entry)});
    m_table.swap(m_next);
    markDirty();
    return true;
}

QByteArray Instances::getInstanceBuffer(int* count)
{
    *count = static_cast<int>(m_table.size() / static_cast<qsizetype>(sizeof(Entry)));
    return m_table;
}

void BackToFront::flushInto(Instances& instances)
{
    std::ranges::sort(m_entries, {},
                      [](const Placed& placed) { return std::pair(-placed.distance, placed.order); });
    for (const Placed& placed : m_entries)
        instances.add(placed.entry);
    m_entries.clear();
}

} // namespace lapidary
