#include "scene/Instances.h"

#include "scene/Bytes.h"

#include <cstring>

namespace lapidary {

void makeSquare(QQuick3DGeometry& geometry)
{
    using Attribute = QQuick3DGeometry::Attribute;
    const std::array<QVector3D, 4> corners{{{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}}};
    geometry.setStride(sizeof(QVector3D));
    geometry.addAttribute(Attribute::PositionSemantic, 0, Attribute::F32Type);
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    geometry.setVertexData(bytesOf(corners));
    geometry.setIndexData(bytesOf(std::array<std::uint16_t, 6>{0, 1, 2, 0, 2, 3}));
    geometry.setBounds(-wholeScene, wholeScene);
}

bool Instances::commit()
{
    m_count = static_cast<int>(m_next.size());
    if (m_next.empty())
        return false;
    if (!m_table.isDetached())
        m_table.swap(m_spare);
    m_table.resize(std::ssize(m_next) * qsizetype{sizeof(Entry)});
    std::memcpy(m_table.data(), m_next.data(), m_table.size());
    m_next.clear();
    markDirty();
    return true;
}

QByteArray Instances::getInstanceBuffer(int* count)
{
    *count = static_cast<int>(m_table.size() / static_cast<qsizetype>(sizeof(Entry)));
    return m_table;
}

} // namespace lapidary
