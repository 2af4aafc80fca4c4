#pragma once

#include "scene/Bytes.h"

#include <QQuick3DInstancing>

#include <glm/vec4.hpp>

#include <array>
#include <vector>

namespace lapidary {

/// The far corner of bounds that keep Qt from culling a geometry whose parts may lie anywhere.
inline constexpr QVector3D wholeScene(2000, 2000, 2000);

/// A table of instances that is filled anew each frame.
class Instances : public QQuick3DInstancing {
public:
    /// As Qt lays one out.
    struct Entry {
        /// The top three rows of its matrix.
        std::array<glm::vec4, 3> rows;
        glm::vec4 colour;
        glm::vec4 data;
    };
    static_assert(sizeof(Entry) == sizeof(InstanceTableEntry));

    void add(const Entry& entry) { m_next.push_back(entry); }

    /// Shows those that were added since the last call, unless there are none. Returns whether there are any.
    bool commit()
    {
        m_count = static_cast<int>(m_next.size());
        if (m_next.empty())
            return false;
        m_table = bytesOf(m_next);
        m_next.clear();
        markDirty();
        return true;
    }

    [[nodiscard]] int count() const { return m_count; }

private:
    QByteArray getInstanceBuffer(int* count) override
    {
        *count = static_cast<int>(m_table.size() / static_cast<qsizetype>(sizeof(Entry)));
        return m_table;
    }

    std::vector<Entry> m_next;
    QByteArray m_table{sizeof(Entry), 0};
    int m_count = 0;
};

} // namespace lapidary
